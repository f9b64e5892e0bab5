package dev.plyboard.cli.match;

import dev.plyboard.cli.console.Console;
import dev.plyboard.engine.match.Scores;
import dev.plyboard.engine.match.Standings;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Sums the folders of a match. */
@Command(name = "standings", description = "Sum the folders that 'match' wrote. Each game counts once.")
public final class StandingsCommand implements Runnable {
    @Parameters(arity = "1..*", paramLabel = "DIR", description = "The folders of one match's shards.")
    List<Path> folders = new ArrayList<>();

    private final Console console;

    @Inject
    StandingsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Standings standings = Standings.of(folders);
        Scores pairs = standings.tallies().get(0).pairs();
        boolean decided = standings
                .plan()
                .sprt()
                .flatMap(sprt -> Scoreboard.verdict(sprt, pairs))
                .isPresent();
        long missing = standings.missing();
        if (missing > 0 && !decided) {
            console.warn("these folders lack " + missing + " of the match's "
                    + (missing + standings.results().size()) + " games");
        }
        new Scoreboard(console, standings.plan()).print(standings, folders);
    }
}
