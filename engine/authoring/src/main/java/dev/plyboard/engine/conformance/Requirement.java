package dev.plyboard.engine.conformance;

import java.util.Locale;

/** What the kit asks of a game, each with the usual way to meet it. */
public enum Requirement {
    DECLARATION("Give the game, its variants, options and themes distinct ids of lower-case letters, digits and"
            + " hyphens, and have with() return a game that keeps the settings it was given."),
    SIDES(
            "List every side in sides(), each with a name and letter of its own, give each side one seat, and rank and score only those sides."),
    IMMUTABILITY("Never change a board: copy what differs and return a new one, and keep no state in the rules."),
    EQUALITY("Make boards, moves and cells records of immutable values (lists, not arrays), or give them an equals and"
            + " a hashCode over all their state."),
    DETERMINISM("Make the rules depend on the board alone: no random numbers, clocks, counters or hash order."),
    HAS_MOVE("Return an outcome for this position, or offer a move such as Pass.PASS."),
    ENDS("Add a rule that ends every game, such as a draw by repetition or by a move count, or offer RandomPlay."),
    CHECK("Make check refuse exactly the moves that legalMoves leaves out, and make legalMoves list each move once."),
    NOTATION("Give each legal move its own text without spaces (its toString, in a SimpleGame), read that text back in"
            + " lower case, and throw IllegalMoveException for text that names no move."),
    PATHS("Give each move a path of cells that the view offers to click and that begins no other, or none for a button."
            + " Make the parts of a Stepwise game add up to just its legal moves."),
    VIEW("Draw each cell once, clear of the others and with a name of its own. Name only cells and art that exist."),
    POSITION_TEXT("Make writePosition give one line with all of the board, and readPosition read every part of it."),
    EDITING("Make put, clear and giveTurn change what they name and nothing else, and offer Positions too."),
    RANDOM_PLAY("Make randomMove pick among the legal moves."),
    CHANCE(
            "Offer Rolls just where luck decides, at least one and with no choice among them, and extend DiceGame or implement Chance."),
    WEIGHTS(
            "Give each legal roll a weight of 1 or more that depends on the board alone, and leave out a roll that cannot come."),
    SEEN_BOARD(
            "Make seenBy keep whose turn it is and all that the seat knows, and make the view and position text work on what it returns."),
    SEEN_MOVES(
            "Let a seat see its own move, and make legalMoves, check and the notation use only what the seat to move knows."),
    SPECTATOR("Treat Hidden.SPECTATOR as a viewer who owns nothing: hide from it all that is hidden from any seat."),
    SAMPLE(
            "Make sample fill in all that is unknown, from the seen board and the given random numbers alone, so that it fits what is known."),
    SECRET(
            "Take the secret, and all that follows from it, out of what seenBy and moveSeenBy return, and keep none in the game's fields. What the rules do tell, have moveSeenBy say or the view draw."),
    CURSOR("The rules are the specification: make the cursor agree with them, and make undo restore all its state."),
    NO_THROW("Mend the line named: the engine may make this call in this position."),
    RETURNS("Look for a loop without an end at the line named.");

    private final String advice;

    Requirement(String advice) {
        this.advice = advice;
    }

    /** The name in reports, such as "has-move". */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A sentence on what to fix. */
    public String advice() {
        return advice;
    }
}
