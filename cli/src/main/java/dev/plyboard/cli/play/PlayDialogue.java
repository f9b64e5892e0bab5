package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.prompt.MoveChooser;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.cli.prompt.PromptRequest;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.table.Phase;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.BrokenRulesException;
import dev.plyboard.engine.tree.Node;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The dialogue of one game: whose turn it is, and what they are asked. */
final class PlayDialogue<B extends Board, M extends Move> {
    private final TerminalGame<B, M> game;
    private final Programs<B, M> programs;
    private final PlayOutput output;
    private final Prompt prompt;
    private final TypedCommands<B, M> commands;
    private boolean leaving;

    /** A program that has just failed is not asked again before a move, or the word "continue". */
    private boolean programFailed;

    /** The choice that the last line left open. It lasts for one answer. */
    private Optional<MoveChooser> chooser = Optional.empty();

    PlayDialogue(TerminalGame<B, M> game, Programs<B, M> programs, PlayOutput output, Prompt prompt) {
        this.prompt = prompt;
        this.game = game;
        this.programs = programs;
        this.output = output;
        commands = new TypedCommands<>(game, programs, output);
    }

    /** Plays until somebody quits or the input ends, or to the end if only programs play. Gives the exit code. */
    int run() {
        if (game.isPassing() && !output.isHeard()) {
            game.viewer().setSeat(game.mover());
        }
        game.commentary().introduce();
        game.commentary().show();
        try {
            if (!playOn()) {
                return Exit.FAILED;
            }
        } finally {
            // Whoever resumes the game must not find another seat's view in the scrollback.
            if (output.isHeard() && game.viewer().isPrivate() && game.seen().isPartial()) {
                output.clear();
            }
        }
        game.commentary().conclude();
        if (output.isHeard() && game.canResume()) {
            output.say(Style.QUIET, "The game is saved; 'plyboard play --resume' continues it.");
        }
        return Exit.DONE;
    }

    /** Says whether the game got as far as was wanted, which it does not if programs play alone and one fails. */
    private boolean playOn() {
        while (!leaving && !(programs.humans().isEmpty() && game.isOver())) {
            if (isProgramsTurn()) {
                programFailed = !survives(this::letProgramAct);
                if (programFailed && programs.humans().isEmpty()) {
                    return false;
                }
            } else if (game.isPassing() && !output.isHeard()) {
                output.say("Pass the device to " + game.commentary().seat(game.mover()) + ".");
                handOver();
            } else if (!game.tick()) {
                prompt.ask(question()).ifPresentOrElse(typed -> survives(() -> answer(typed)), () -> leaving = true);
            }
        }
        return true;
    }

    private boolean isProgramsTurn() {
        Table<B, M> table = game.shown();
        return !game.isLooking()
                && !programFailed
                && (table.isComputersMove()
                        || (table.phase() == Phase.COUNTING
                                && table.seatsOf(Seat.Kind.PERSON).isEmpty()));
    }

    private void letProgramAct() {
        if (game.shown().isComputersMove()) {
            game.act(table -> programs.answerAt(table, game::now));
        } else {
            commands.agree();
        }
    }

    /** Two presses of Enter pass the device: one by whoever has it, and one by whoever gets it. */
    private void passOn() {
        if (game.viewer().seat() == Hidden.SPECTATOR) {
            handOver();
        } else {
            game.passTo(Hidden.SPECTATOR);
            prompt.forget();
            output.clear();
        }
    }

    private void handOver() {
        game.passTo(game.mover());
        game.commentary().showTo(game.mover());
    }

    private PromptRequest question() {
        if (game.isPassing()) {
            String next = PlainText.line(game.commentary().seat(game.mover()));
            String text = game.viewer().seat() == Hidden.SPECTATOR
                    ? "Pass the device to " + next + ", who then presses Enter"
                    : "Press Enter to clear the screen, and pass the device to " + next;
            return new PromptRequest(text, commands::completions, Optional.empty());
        } else if (game.isLooking() && game.seen().isPartial()) {
            return new PromptRequest("Looking back ('goto end' to play on)", commands::completions, Optional.empty());
        }
        Table<B, M> table = game.shown();
        Commentary<B, M> commentary = game.commentary();
        Optional<Long> untilFlag = table.untilFlag().filter(running -> !game.isLooking());
        String text = switch (table.phase()) {
            case OVER -> output.isHeard() ? "Game over (undo, back, save, quit)" : "";
            case COUNTING -> commentary.seat(commands.awaited().get(0)) + " to agree";
            default ->
                chooser.map(MoveChooser::question).orElseGet(commentary::turn)
                        + (table.isComputersMove() || table.current().isChanceTurn()
                                ? " (or 'continue')"
                                : untilFlag.isPresent() ? faces(table) : "");
        };
        return new PromptRequest(PlainText.line(text), commands::completions, untilFlag);
    }

    /** " [4:58 | White 5:00]": the mover's time, then the others'. */
    private String faces(Table<B, M> table) {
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

    private void answer(String typed) {
        String meant = chooser.map(open -> open.resolve(typed)).orElse(typed);
        chooser = Optional.empty();
        if (game.isPassing() && meant.isBlank()) {
            passOn();
        } else if (!game.tick() && !meant.isBlank()) {
            TypedLine line = commands.read(meant);
            Node<B, M> before = game.shown().current();
            leaving = line.word().equals(Optional.of(Word.QUIT));
            chooser = commands.obey(line);
            programFailed &=
                    before.equals(game.shown().current()) && !line.word().equals(Optional.of(Word.CONTINUE));
        }
    }

    /** Runs a step of the dialogue, and says whether it worked. Only rules that never answer end the game. */
    private boolean survives(Runnable step) {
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
