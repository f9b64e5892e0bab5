package dev.plyboard.cli;

import dev.plyboard.cli.analyze.AnalyzeCommand;
import dev.plyboard.cli.analyze.SolveCommand;
import dev.plyboard.cli.author.BalanceCommand;
import dev.plyboard.cli.author.CheckCommand;
import dev.plyboard.cli.author.NewCommand;
import dev.plyboard.cli.engine.EngineCommand;
import dev.plyboard.cli.explain.ExplainCommand;
import dev.plyboard.cli.games.GamesCommand;
import dev.plyboard.cli.learn.LearnCommand;
import dev.plyboard.cli.match.MatchCommand;
import dev.plyboard.cli.match.StandingsCommand;
import dev.plyboard.cli.options.GameOperand;
import dev.plyboard.cli.play.PlayCommand;
import dev.plyboard.cli.records.ConvertCommand;
import dev.plyboard.cli.records.FindCommand;
import dev.plyboard.cli.records.ReplayCommand;
import dev.plyboard.cli.rulebook.RulesCommand;
import dev.plyboard.cli.score.ScoreCommand;
import dev.plyboard.cli.serve.ServeCommand;
import dev.plyboard.cli.show.ShowCommand;
import dev.plyboard.cli.speed.BenchCommand;
import dev.plyboard.cli.speed.PerftCommand;
import dev.plyboard.cli.study.PuzzlesCommand;
import dev.plyboard.cli.study.ReviewCommand;
import dev.plyboard.cli.train.TrainCommand;
import dev.plyboard.cli.workshop.WorkshopCommand;
import dev.plyboard.engine.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The commands. Guice builds only the one that is about to run: a {@code Runnable}, or a {@code Callable} with an exit code. */
final class CommandList {
    /** In the order of the help text. */
    static final List<Class<?>> ALL = List.of(
            PlayCommand.class,
            GamesCommand.class,
            ServeCommand.class,
            ShowCommand.class,
            ScoreCommand.class,
            ReplayCommand.class,
            ConvertCommand.class,
            FindCommand.class,
            LearnCommand.class,
            PuzzlesCommand.class,
            RulesCommand.class,
            ExplainCommand.class,
            NewCommand.class,
            CheckCommand.class,
            WorkshopCommand.class,
            AnalyzeCommand.class,
            ReviewCommand.class,
            SolveCommand.class,
            PerftCommand.class,
            BenchCommand.class,
            BalanceCommand.class,
            TrainCommand.class,
            MatchCommand.class,
            StandingsCommand.class,
            EngineCommand.class);

    /** Those that people type with nothing after them. They are whole as built, so then they need no parser. */
    static final List<Class<?>> BARE =
            List.of(PlayCommand.class, GamesCommand.class, ServeCommand.class, LearnCommand.class, ShowCommand.class);

    private CommandList() {}

    /** The command that these arguments name, if they are no more than its name, and perhaps a {@link GameOperand}. */
    static Optional<Class<?>> bare(String... arguments) {
        for (Class<?> command : BARE) {
            boolean namesGame = arguments.length == 2
                    && !arguments[1].startsWith("-")
                    && GameOperand.class.isAssignableFrom(command);
            if ((arguments.length == 1 || namesGame) && nameOf(command).equals(arguments[0])) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    /** The command of this name, or an error that suggests the nearest. */
    static Class<?> named(String name) {
        for (Class<?> command : ALL) {
            if (nameOf(command).equals(name)) {
                return command;
            }
        }
        throw Spelling.unknown("command", name, names());
    }

    static List<String> names() {
        return ALL.stream().map(CommandList::nameOf).toList();
    }

    /** A command's class is named after it, because reading every command's annotation would slow the start. */
    private static String nameOf(Class<?> command) {
        return command.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT);
    }
}
