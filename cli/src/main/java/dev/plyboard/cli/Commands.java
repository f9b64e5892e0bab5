package dev.plyboard.cli;

import dev.plyboard.cli.analyze.AnalyzeCommand;
import dev.plyboard.cli.author.CheckCommand;
import dev.plyboard.cli.author.NewCommand;
import dev.plyboard.cli.engine.EngineCommand;
import dev.plyboard.cli.explain.ExplainCommand;
import dev.plyboard.cli.games.GamesCommand;
import dev.plyboard.cli.learn.LearnCommand;
import dev.plyboard.cli.match.MatchCommand;
import dev.plyboard.cli.match.StandingsCommand;
import dev.plyboard.cli.play.PlayCommand;
import dev.plyboard.cli.records.ConvertCommand;
import dev.plyboard.cli.records.ReplayCommand;
import dev.plyboard.cli.rulebook.RulesCommand;
import dev.plyboard.cli.score.ScoreCommand;
import dev.plyboard.cli.serve.ServeCommand;
import dev.plyboard.cli.show.ShowCommand;
import dev.plyboard.cli.speed.BenchCommand;
import dev.plyboard.cli.speed.PerftCommand;
import dev.plyboard.cli.workshop.WorkshopCommand;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;

/** The commands. Each is a {@code Callable<Integer>} that Guice builds only when it is about to run. */
final class Commands {
    /** In the order of the help text. */
    static final List<Class<?>> ALL = List.of(
            PlayCommand.class,
            GamesCommand.class,
            ServeCommand.class,
            ShowCommand.class,
            ScoreCommand.class,
            ReplayCommand.class,
            ConvertCommand.class,
            LearnCommand.class,
            RulesCommand.class,
            ExplainCommand.class,
            NewCommand.class,
            CheckCommand.class,
            WorkshopCommand.class,
            AnalyzeCommand.class,
            PerftCommand.class,
            BenchCommand.class,
            MatchCommand.class,
            StandingsCommand.class,
            EngineCommand.class);

    private Commands() {}

    static Optional<Class<?>> named(String name) {
        return ALL.stream().filter(command -> nameOf(command).equals(name)).findFirst();
    }

    static List<String> names() {
        return ALL.stream().map(Commands::nameOf).toList();
    }

    private static String nameOf(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }
}
