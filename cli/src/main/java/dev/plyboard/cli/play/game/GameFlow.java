package dev.plyboard.cli.play.game;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.prompt.MoveChooser;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.table.Phase;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.tree.BrokenRulesException;
import dev.plyboard.engine.tree.Node;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Whose turn it is, what they are asked, and what their answer does. The dialogue and the full screen both follow it. */
public final class GameFlow<B extends Board, M extends Move> {
    public static final String SAVED = "The game is saved; 'plyboard play --resume' continues it.";

    private final TerminalGame<B, M> game;
    private final Programs<B, M> programs;
    private final GameOutput output;
    private final TypedCommands<B, M> commands;
    private final Runnable forgetTyping;
    private boolean leaving;

    /** A program that has just failed is not asked again before a move, or the word "continue". */
    private boolean programFailed;

    /** The choice that the last line left open. It lasts for one answer. */
    private Optional<MoveChooser> chooser = Optional.empty();

    public GameFlow(TerminalGame<B, M> game, Runnable forgetTyping) {
        this.game = game;
        this.forgetTyping = forgetTyping;
        programs = game.programs();
        output = game.output();
        commands = new TypedCommands<>(game, programs, output);
    }

    /** Whether somebody has left, or programs that play alone have come to the end. */
    public boolean isDone() {
        return leaving || hasFailed() || (programs.humans().isEmpty() && game.isOver());
    }

    /** Whether programs play alone, and one has failed. */
    public boolean hasFailed() {
        return programFailed && programs.humans().isEmpty();
    }

    public void leave() {
        leaving = true;
    }

    public boolean isProgramsTurn() {
        Table<B, M> table = game.shown();
        return !game.isLooking()
                && !programFailed
                && (table.isComputersMove()
                        || (table.phase() == Phase.COUNTING
                                && table.seatsOf(Seat.Kind.PERSON).isEmpty()));
    }

    /** Whether nothing happens here until somebody moves for a program, or says "continue". */
    public boolean isHalted() {
        return !isProgramsTurn()
                && (game.shown().isComputersMove() || game.shown().current().isChanceTurn());
    }

    /** Gives the table a program's move, or in a count the programs' word. */
    public void letProgramAct(Supplier<Consumer<Table<B, M>>> thought) {
        programFailed = !survives(
                game.shown().isComputersMove()
                        ? () -> game.act(thought.get())
                        : () -> commands.agree(programs.opinionsOn(game.commentary())));
    }

    public void handOver() {
        game.passTo(game.mover());
        game.commentary().showTo(game.mover());
    }

    public List<String> completions() {
        return commands.completions();
    }

    /** Whether a line is meant as a move, and not as a word. */
    public boolean isMove(String typed) {
        try {
            return commands.read(typed).word().isEmpty();
        } catch (BadInputException misusedWord) {
            return false;
        }
    }

    /** What the people are asked, with no clock. */
    public String question() {
        Commentary<B, M> commentary = game.commentary();
        if (game.isPassing()) {
            String next = commentary.seat(game.mover());
            return game.viewer().seat() == Hidden.SPECTATOR
                    ? "Pass the device to " + next + ", who then presses Enter"
                    : "Press Enter to clear the screen, and pass the device to " + next;
        } else if (game.isLooking() && game.seen().isPartial()) {
            return "Looking back ('goto end' to play on)";
        }
        return switch (game.shown().phase()) {
            case OVER -> "Game over (undo, back, save, quit)";
            case COUNTING -> commentary.seat(commands.awaited().get(0)) + " to agree";
            default ->
                chooser.map(MoveChooser::question).orElseGet(commentary::turn) + (isHalted() ? " (or 'continue')" : "");
        };
    }

    /** How long the person who is asked may still take, if their clock is running. */
    public Optional<Long> untilFlag() {
        return game.shown().untilFlag().filter(running -> !game.isLooking() && !game.isPassing());
    }

    /** " [4:58 | White 5:00]": the mover's time, then the others'. */
    public String faces() {
        Table<B, M> table = game.shown();
        int mover = table.current().seatToMove();
        List<Seat> seats = table.seats();
        StringJoiner faces = new StringJoiner(" | ", " [", "]");
        faces.add(seats.get(mover)
                .time()
                .orElseThrow()
                .during(table.millisSpent())
                .face());
        for (int seat : programs.all()) {
            Clock clock = seats.get(seat).clock();
            if (seat != mover && clock != null) {
                faces.add(game.commentary().seat(seat) + " " + clock.face());
            }
        }
        return faces.toString();
    }

    /** Does what a typed line says. */
    public void answer(String typed) {
        String meant = chooser.map(open -> open.resolve(typed)).orElse(typed);
        chooser = Optional.empty();
        if (game.isPassing() && meant.isBlank()) {
            survives(this::passOn);
        } else {
            attempt(() -> {
                if (!meant.isBlank()) {
                    TypedLine line = commands.read(meant);
                    leaving = line.word().equals(Optional.of(Word.QUIT));
                    chooser = commands.obey(line);
                    programFailed &= !line.word().equals(Optional.of(Word.CONTINUE));
                }
            });
        }
    }

    /** Plays a move that was made on the board. */
    public void play(Supplier<M> made) {
        attempt(() -> commands.playMade(made));
    }

    /** Does something for a person, unless their flag has just fallen. */
    public void attempt(Runnable step) {
        chooser = Optional.empty();
        Node<B, M> before = game.shown().current();
        survives(() -> {
            if (!game.tick()) {
                step.run();
            }
        });
        programFailed &= before.equals(game.shown().current());
    }

    /** Two presses of Enter pass the device: one by whoever has it, and one by whoever gets it. */
    private void passOn() {
        if (game.viewer().seat() == Hidden.SPECTATOR) {
            handOver();
        } else {
            game.passTo(Hidden.SPECTATOR);
            forgetTyping.run();
            output.clear();
        }
    }

    /** Runs a step, and says whether it worked. Only rules that never answer end the game. */
    public boolean survives(Runnable step) {
        try {
            step.run();
            return true;
        } catch (BrokenRulesException broken) {
            if (broken.isStuck()) {
                throw broken;
            }
            output.alarm(String.valueOf(broken.getMessage()), broken);
        } catch (BadInputException mistake) {
            output.say(Style.BAD, "Cannot do that: " + mistake.getMessage());
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError fault) {
            Node<B, M> node = game.seen();
            BrokenRulesException broken = BrokenRulesException.on(node.game(), node.board(), Optional.empty(), fault);
            output.alarm(String.valueOf(broken.getMessage()), broken);
        }
        return false;
    }
}
