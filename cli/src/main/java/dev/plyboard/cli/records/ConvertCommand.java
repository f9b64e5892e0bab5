package dev.plyboard.cli.records;

import static dev.plyboard.engine.text.PlainText.count;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.cli.options.RecordOptions;
import dev.plyboard.cli.options.ViewOption;
import dev.plyboard.engine.file.AtomicFile;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.Written;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.Node;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Rewrites the games of a file. */
@Command(
        name = "convert",
        description = "Rewrite records in another format, or tidy them in their own, as UTF-8.",
        footer = {
            "",
            "Whatever the format cannot hold is named. A game that breaks a rule is still written whole.",
            "The secrets of an unfinished game are written only with --seat."
        })
public final class ConvertCommand implements Callable<Integer> {
    private static final int MOST_LOSSES = 100;

    @Parameters(paramLabel = "FILE", description = "A record in any format and encoding.")
    Path file = Path.of("");

    @Option(names = "--out", paramLabel = "FILE", description = "The file to write, instead of standard output.")
    @Nullable
    Path out;

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            description = "One of the game's formats, or plyboard. By default the extension of --out, else FILE's own.")
    @Nullable
    String to;

    @Option(names = "--index", paramLabel = "N", description = "Only this game of the file, counted from 1.")
    @Nullable
    Integer index;

    @Mixin
    RecordOptions options;

    @Mixin
    ViewOption view;

    private final Records records;
    private final Console console;
    private final OutputFiles outputFiles;
    private final ReplayTotals totals = new ReplayTotals();
    private final Set<String> losses = new LinkedHashSet<>();
    private List<String> previousWarnings = List.of();
    private boolean gamesLost;
    private int written;

    @Inject
    ConvertCommand(Records records, Console console, OutputFiles outputFiles) {
        this.outputFiles = outputFiles;
        this.records = records;
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Optional<String> format = format();
        if (out == null) {
            convert(format, this::print);
        } else {
            writeTo(out, format);
        }
        return totals.exitCode();
    }

    private Optional<String> format() {
        if (to != null && !records.formats().contains(Spelling.normalise(to))) {
            throw Spelling.unknown("format", to, records.formats());
        } else if (to != null || out == null) {
            return Optional.ofNullable(to);
        }
        return Optional.of(records.formatNamedBy(out)
                .orElseThrow(() -> new BadInputException("the extension of " + out
                        + " names no format; give one with --to: " + String.join(", ", records.formats()))));
    }

    private void writeTo(Path target, Optional<String> format) throws IOException {
        try (AtomicFile atomic = outputFiles.open(target)) {
            convert(format, (reading, game) -> atomic.append((separator() + game.text()).getBytes(UTF_8)));
            if (written == 0) {
                return;
            } else if ((gamesLost || index != null) && Files.exists(target) && Files.isSameFile(file, target)) {
                throw new BadInputException(file + " is left as it is, since not all of it would be written back");
            }
            atomic.commit();
        }
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("file", file)
                    .put("out", target)
                    .put("games", written)
                    .put("losses", losses));
        } else {
            console.line("Wrote %s to %s", count(written, "game"), target);
        }
    }

    private void print(Reading reading, Written game) {
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("file", file)
                    .put("index", reading.index())
                    .put("format", game.format())
                    .put("text", game.text())
                    .put("losses", game.losses()));
        } else {
            String text = console.screen().outputIsTerminal() ? PlainText.lines(game.text()) : game.text();
            console.out().print(separator() + text);
            console.out().flush();
        }
    }

    private void convert(Optional<String> format, BiConsumer<Reading, Written> sink) {
        long size = out == null && console.screen().outputIsTerminal()
                ? 0
                : file.toFile().length();
        try (Readings games = records.read(file, options.request(false));
                ProgressBar bar = console.progress("convert", size)) {
            do {
                Reading reading = index == null ? games.next() : games.skipTo(index);
                report(reading, bar);
                List<String> unread = unread(reading, games);
                unread.forEach(this::lose);
                reading.replay().ifPresent(replay -> write(reading, format.orElse(usualFormat(reading)), unread, sink));
                if (size > 0) {
                    bar.update(games.bytesRead(), count(totals.games(), "game"));
                }
            } while (index == null && games.hasNext());
            skippedText(games).ifPresent(this::lose);
            gamesLost |= games.isPacked();
            if (index == null) {
                games.passedOver().forEach(member -> lose(member + " is left out, since it is no record"));
            }
        }
        losses.forEach(loss -> console.warn(PlainText.line(loss)));
    }

    /** The record's own format, unless that is only read. */
    private static String usualFormat(Reading reading) {
        List<String> formats = Records.formatsOf(reading.orElseThrow().tree().game());
        return formats.contains(reading.format()) ? reading.format() : formats.get(0);
    }

    /** What the file holds, but the reading does not. Moves after an illegal one are kept, and are no loss. */
    private List<String> unread(Reading reading, Readings games) {
        List<String> unread = new ArrayList<>();
        skippedText(games).ifPresent(unread::add);
        reading.fault()
                .filter(fault -> !fault.illegal() && !(reading.format() + reading.member()).isEmpty())
                .ifPresent(fault -> unread.add("game " + reading.index() + lossBy(fault, reading)));
        return unread;
    }

    private static String lossBy(Fault fault, Reading reading) {
        String place = fault.line().isPresent() ? " on line " + fault.line().getAsInt() : "";
        return reading.replay().isEmpty()
                ? " is left out, since it cannot be read"
                : " lacks what could not be read, from the fault" + place;
    }

    private Optional<String> skippedText(Readings games) {
        return games.firstSkippedLine().stream()
                .filter(line -> index == null)
                .mapToObj(line -> "text outside the games is left out, first on line " + line)
                .findFirst();
    }

    private void lose(String loss) {
        losses.add(
                losses.size() < MOST_LOSSES || losses.contains(loss) ? loss : "more is left out than is listed here");
    }

    private void write(Reading reading, String format, List<String> unread, BiConsumer<Reading, Written> sink) {
        if (written > 0
                && !Records.holdsCollections(reading.orElseThrow().tree().game(), format)) {
            gamesLost = true;
            losses.add(format + " cannot hold more than one game; --index chooses another than the first");
            return;
        }
        Written game = asSeen(reading, format);
        game.losses().forEach(this::lose);
        List<String> lost =
                Stream.concat(game.losses().stream(), unread.stream()).toList();
        sink.accept(reading, new Written(game.format(), game.text(), lost));
        written++;
    }

    /** A seat's view cannot be replayed, so it never takes the place of the whole game. */
    private Written asSeen(Reading reading, String format) {
        Node<?, ?> seen = view.ofEnd(reading.orElseThrow());
        if (seen.equals(reading.orElseThrow().end())) {
            return Records.rewrite(reading, format);
        }
        gamesLost = true;
        Written game = Records.write(seen.tree(), format);
        String secrets = "an unfinished game's secrets are left out, with its comments, variations and most tags,"
                + " so it cannot be replayed; --seat all keeps them";
        return new Written(
                game.format(),
                game.text(),
                Stream.concat(game.losses().stream(), Stream.of(secrets)).toList());
    }

    private void report(Reading reading, ProgressBar bar) {
        totals.add(reading);
        gamesLost |= reading.fault().filter(fault -> !fault.illegal()).isPresent();
        for (String warning : reading.warnings()) {
            if (!previousWarnings.contains(warning)) {
                bar.clear();
                console.warn(PlainText.line(reading.place() + ": " + warning));
            }
        }
        previousWarnings = reading.warnings();
        reading.problem().ifPresent(problem -> {
            bar.clear();
            console.error(PlainText.line(problem));
        });
    }

    private String separator() {
        return written == 0 ? "" : "\n";
    }
}
