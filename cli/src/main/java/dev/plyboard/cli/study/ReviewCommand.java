package dev.plyboard.cli.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.cli.options.RecordOptions;
import dev.plyboard.cli.report.ReportedException;
import dev.plyboard.engine.file.AtomicFile;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.Replay;
import dev.plyboard.engine.review.GameReview;
import dev.plyboard.engine.review.Judgement;
import dev.plyboard.engine.review.ReviewNotes;
import dev.plyboard.engine.text.PlainText;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Judges the moves of a record. */
@Command(
        name = "review",
        description = "Judge every move of a game, and list its turning points with the better line.",
        footer = "%nExample: plyboard review game.sgf --out reviewed.sgf")
public final class ReviewCommand implements Callable<Integer> {
    private static final int MOST_LOSSES = 20;

    @Parameters(paramLabel = "FILE", description = "A record in any format and encoding.")
    Path file = Path.of("");

    @Option(names = "--index", paramLabel = "N", description = "Which game of the file, counted from 1 (default: 1).")
    @Nullable
    Integer index;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write a copy with marks, comments and the better lines, in the format of its extension.")
    @Nullable
    Path out;

    @Option(names = "--seconds", paramLabel = "S", description = "About how long to take at most (default: 36).")
    int seconds = (int) GameReview.USUAL_TIME.toSeconds();

    @Mixin
    final AnalystOptions analyst;

    @Mixin
    RecordOptions options;

    private final Records records;
    private final Console console;
    private final OutputFiles outputFiles;

    @Inject
    ReviewCommand(Records records, AnalystOptions analyst, Console console, OutputFiles outputFiles) {
        this.records = records;
        this.analyst = analyst;
        this.console = console;
        this.outputFiles = outputFiles;
    }

    @Override
    public Integer call() throws IOException {
        OptionRange.within("--seconds", seconds, 1, 86_400);
        Reading reading = read();
        Replay<?, ?> replay = reading.replay().orElseThrow(() -> ReportedException.faulty(reading));
        reading.warnings().forEach(warning -> console.warn(PlainText.line(file + ": " + warning)));
        reading.problem().ifPresent(problem -> console.warn(PlainText.line(problem + "; the review stops there")));
        if (out == null) {
            review(replay);
        } else {
            reviewInto(out, reading);
        }
        return reading.fault()
                .map(fault -> fault.illegal() ? Exit.FAILED : Exit.BAD_INPUT)
                .orElse(Exit.DONE);
    }

    private Reading read() {
        try (Readings games = records.read(file, options.request(false))) {
            Reading reading = games.skipTo(index == null ? 1 : index);
            if (index == null && games.hasNext()) {
                console.warn(
                        PlainText.line(file + " holds several games, and this is the first; --index chooses another"));
            }
            return reading;
        }
    }

    /** Whatever stands in the way of the copy is found before the search. */
    private void reviewInto(Path target, Reading reading) throws IOException {
        Game<?, ?> game = reading.orElseThrow().tree().game();
        List<String> formats = Records.formatsOf(game);
        String usual = formats.contains(reading.format()) ? reading.format() : formats.get(0);
        boolean inPlace = Files.exists(target) && Files.isSameFile(file, target);
        if (inPlace && !target.toString().toLowerCase(Locale.ROOT).endsWith("." + usual)) {
            throw new BadInputException(file + " is left as it is; name a file that ends in ." + usual);
        }
        String format = records.formatNamedBy(target).orElse(usual);
        // This refuses another game's format.
        Records.holdsCollections(game, format);
        AnnotatedCopy copy = new AnnotatedCopy(records, file, options.request(false), reading, format);
        if (inPlace) {
            copy.appendTo(text -> {}).stream().findFirst().ifPresent(loss -> {
                throw new BadInputException(file + " is left as it is, since " + loss + "; name another file");
            });
        }
        outputFiles.open(target).close();
        review(reading.orElseThrow());
        try (AtomicFile atomic = outputFiles.open(target)) {
            Set<String> losses = copy.appendTo(text -> atomic.append(text.getBytes(UTF_8)));
            atomic.commit();
            losses.stream().limit(MOST_LOSSES).forEach(loss -> console.warn(PlainText.line(loss)));
            if (losses.size() > MOST_LOSSES) {
                console.warn("more is left out than is listed here");
            }
        }
        console.line("Wrote %s as %s", target, format);
    }

    private <B extends Board, M extends Move> void review(Replay<B, M> replay) {
        var review = new GameReview<>(replay.end(), analyst.pool(replay.tree().game()));
        List<Judgement<B, M>> judgements;
        try (ProgressBar bar = console.progress("review", 1)) {
            judgements = review.run(Duration.ofSeconds(seconds), bar::update);
        }
        if (console.wantsJson()) {
            judgements.forEach(judged -> console.print(ReviewReport.fields(judged)));
        } else {
            ReviewReport.print(judgements, replay.tree(), console);
        }
        ReviewNotes.add(judgements, replay.end());
    }
}
