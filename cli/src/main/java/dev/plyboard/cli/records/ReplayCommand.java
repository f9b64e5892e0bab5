package dev.plyboard.cli.records;

import static dev.plyboard.engine.text.PlainText.count;

import dev.plyboard.api.BadInputException;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.cli.options.RecordOptions;
import dev.plyboard.cli.options.ViewOption;
import dev.plyboard.cli.report.PositionReport;
import dev.plyboard.engine.collection.RecordFile;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.text.PlainText;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays every game in some files by the rules. */
@Command(
        name = "replay",
        description = "Play every game in some files or folders by the rules, and report on each.",
        footer = {"", "Exits with 1 if a game breaks a rule, and with 2 if one cannot be read."})
public final class ReplayCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A record in any format and encoding, an archive or a folder.")
    List<String> names = new ArrayList<>();

    @Mixin
    RecordOptions options;

    @Mixin
    ViewOption view;

    @Option(names = "--strict", description = "Refuse what a record usually gets away with, such as a retaken ko.")
    boolean strict;

    @Option(names = "--legal", description = "List the legal moves at the end of each game.")
    boolean legal;

    @Option(
            names = {"-q", "--quiet"},
            description = "Print only the faults and the summary.")
    boolean quiet;

    private final Records records;
    private final Console console;
    private final ReplayTotals totals = new ReplayTotals();
    private List<String> previousWarnings = List.of();
    private int read;

    @Inject
    ReplayCommand(Records records, Console console) {
        this.records = records;
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Request request = options.request(strict);
        List<RecordFile> files = new ArrayList<>();
        for (String name : names) {
            files.addAll(RecordFile.under(name));
        }
        long total = files.stream().mapToLong(RecordFile::size).sum();
        try (ProgressBar bar = console.progress("replay", total)) {
            long done = 0;
            for (RecordFile file : files) {
                replay(file, request, bar, done);
                done += file.size();
            }
        }
        if (read == 0) {
            throw new BadInputException("found no records in " + String.join(", ", names));
        }
        String others = files.size() == read ? "" : " (passed over " + count(files.size() - read, "other file") + ")";
        console.line("%s in %s: %s%s", count(totals.games(), "game"), count(read, "file"), totals.verdicts(), others);
        return totals.exitCode();
    }

    private void replay(RecordFile file, Request request, ProgressBar bar, long done) {
        previousWarnings = List.of();
        try (Readings games = records.read(file.path(), request)) {
            if (file.found() && !games.isRecord()) {
                return;
            }
            while (games.hasNext()) {
                Reading reading = games.next();
                totals.add(reading);
                if (!quiet || reading.fault().isPresent()) {
                    if (console.screen().outputIsTerminal() || reading.fault().isPresent()) {
                        bar.clear();
                    }
                    print(file, reading);
                }
                bar.update(done + games.bytesRead(), count(totals.games(), "game"));
            }
        }
        read++;
    }

    private void print(RecordFile file, Reading reading) {
        if (console.wantsJson()) {
            console.print(ReplayReport.fields(file.name(), reading, view, legal));
        } else if (reading.fault().isEmpty()) {
            console.line(
                    "%s: %s",
                    Reading.place(file.name(), reading.index(), reading.member()),
                    ReplayReport.line(reading.orElseThrow()));
        }
        reading.problem()
                .ifPresent(problem -> console.error(PlainText.line(
                        problem + " [" + reading.fault().orElseThrow().rule() + "]")));
        if (!console.wantsJson()) {
            printDetails(reading);
        }
    }

    private void printDetails(Reading reading) {
        for (String warning : reading.warnings()) {
            // A collection that does not say what it is would repeat one guess for every game.
            if (!previousWarnings.contains(warning)) {
                console.line("  warning: %s", warning);
            }
        }
        previousWarnings = reading.warnings();
        reading.replay()
                .filter(replay -> legal)
                .ifPresent(replay ->
                        console.say("  legal: " + String.join(" ", PositionReport.legal(view.ofEnd(replay)))));
    }
}
