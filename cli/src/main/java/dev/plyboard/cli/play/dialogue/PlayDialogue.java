package dev.plyboard.cli.play.dialogue;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.play.game.GameFlow;
import dev.plyboard.cli.play.game.TerminalGame;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.cli.prompt.PromptRequest;
import dev.plyboard.engine.table.Phase;
import dev.plyboard.engine.text.PlainText;
import org.jline.utils.ShutdownHooks;

/** One game as a dialogue that scrolls: a board, a question, a typed line. */
public final class PlayDialogue<B extends Board, M extends Move> {
    private final TerminalGame<B, M> game;
    private final Console console;
    private final Prompt prompt;
    private final GameFlow<B, M> flow;

    public PlayDialogue(TerminalGame<B, M> game, Console console, Prompt prompt) {
        this.game = game;
        this.console = console;
        this.prompt = prompt;
        flow = new GameFlow<>(game, prompt::forget);
    }

    /** Plays until somebody quits or the input ends, or to the end if only programs play. Gives the exit code. */
    public int run() {
        if (game.isPassing() && !console.isHeard()) {
            game.viewer().setSeat(game.mover());
        }
        if (console.isHeard()) {
            ShutdownHooks.Task onSignal = ShutdownHooks.add(() -> {
                console.silenceOtherThreads();
                wipeSecrets();
            });
            try {
                playOn();
            } finally {
                wipeSecrets();
                ShutdownHooks.remove(onSignal);
            }
        } else {
            playOn();
        }
        if (flow.hasFailed()) {
            return Exit.FAILED;
        }
        game.commentary().conclude();
        if (console.isHeard() && game.canResume()) {
            console.say(Style.QUIET, GameFlow.SAVED);
        }
        return Exit.DONE;
    }

    private void playOn() {
        game.commentary().introduce();
        game.commentary().show();
        while (!flow.isDone()) {
            if (flow.isProgramsTurn()) {
                flow.letProgramAct(() ->
                        game.programs().questionAt(game.shown(), game::now).get());
            } else if (game.isPassing() && !console.isHeard()) {
                game.output().say("Pass the device to " + game.commentary().seat(game.mover()) + ".");
                flow.handOver();
            } else if (!game.tick()) {
                prompt.ask(question()).ifPresentOrElse(flow::answer, flow::leave);
            }
        }
    }

    /** Whoever comes to the terminal next must not find a seat's view in the scrollback. */
    private void wipeSecrets() {
        if (game.viewer().seat() != Hidden.SPECTATOR && game.seen().isPartial()) {
            game.output().clear();
        }
    }

    private PromptRequest question() {
        boolean silent = !console.isHeard() && game.shown().phase() == Phase.OVER;
        String text = silent ? "" : flow.question() + (flow.untilFlag().isPresent() ? flow.faces() : "");
        return new PromptRequest(PlainText.line(text), flow::completions, flow.untilFlag());
    }
}
