package dev.plyboard.engine.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table of results that grows by a line a game. A line counts once its line break is written, so a run that is killed
 * loses only the games in progress. The file stays locked while it is open, against a second run of the same shard.
 *
 * @param ranked whether the table has the columns for places and scores, which the first two versions lack
 */
record ResultLog(FileChannel channel, boolean ranked) implements AutoCloseable {
    private static final List<String> SEATS =
            List.of("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth");
    private static final String SCORE = "-?\\d+(?:\\.\\d+)?";
    private static final String RANKING_HEADER = "\tplaces\tscores";
    private static final Pattern LINE =
            Pattern.compile("(\\d{1,9})\t([\\d\t]+)\t([\\d/]+-[-\\d/]+|[01])\t(yes|no)\t(\\d{1,9})\t([^\t]*)"
                    + "(?:\t([1-8](?: [1-8]){0,7})(?:\t(" + SCORE + "(?: " + SCORE + "){0,7})?)?)?");

    /** What would make a spreadsheet take a cell for a formula, or for the start of a quotation. */
    private static final Pattern FORMULA = Pattern.compile("^(?=[-=+@\"'])");

    /** On Windows nobody else can read what is locked, so the lock is on a byte that the file never reaches. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    /** Opens a file to add games of so many players to, dropping a last line that was cut off. */
    static ResultLog open(Path file, int together) throws IOException {
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        try {
            if (!lock(channel)) {
                throw new BadInputException("another run is writing " + file + " now");
            }
            // Closing any other handle on the file would drop the lock, so it is read through this one.
            byte[] bytes = Channels.newInputStream(channel).readAllBytes();
            channel.truncate(wholeLines(bytes));
            ResultLog log =
                    new ResultLog(channel, channel.size() == 0 || new String(bytes, UTF_8).contains(RANKING_HEADER));
            if (channel.size() == 0) {
                log.write(header(together) + RANKING_HEADER);
            }
            return log;
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    void add(Result result) throws IOException {
        Fixture fixture = result.fixture();
        write(String.join(
                        "\t",
                        String.valueOf(fixture.number()),
                        players(fixture),
                        result.score(),
                        result.forfeit() ? "yes" : "no",
                        String.valueOf(result.moves()),
                        FORMULA.matcher(PlainText.line(result.reason()).replace('\t', ' '))
                                .replaceFirst("'"))
                + (ranked ? "\t" + cell(result.places()) + "\t" + cell(result.scores()) : ""));
    }

    private static String cell(List<? extends Number> figures) {
        return figures.stream()
                .map(figure -> Narrator.number(figure.doubleValue()))
                .collect(Collectors.joining(" "));
    }

    private static <T> List<T> figures(@Nullable String cell, Function<String, T> reading) {
        return cell == null || cell.isEmpty()
                ? List.of()
                : Stream.of(cell.split(" ")).map(reading).toList();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private void write(String line) throws IOException {
        Channels.newOutputStream(channel).write((line + "\n").getBytes(UTF_8));
    }

    private static String header(int together) {
        return "game\t" + String.join("\t", SEATS.subList(0, together)) + "\tscore\tforfeit\tmoves\treason";
    }

    private static String players(Fixture fixture) {
        return fixture.players().stream()
                .map(player -> String.valueOf(player + 1))
                .collect(Collectors.joining("\t"));
    }

    private static boolean lock(FileChannel channel) {
        try {
            return channel.tryLock(LOCKED_BYTE, 1, false) != null;
        } catch (OverlappingFileLockException e) {
            return false;
        } catch (IOException noLocksOnThisFileSystem) {
            return true;
        }
    }

    private static int wholeLines(byte[] bytes) {
        int length = bytes.length;
        while (length > 0 && bytes[length - 1] != '\n') {
            length--;
        }
        return length;
    }

    static List<Result> read(Path file, Plan plan) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        List<String> lines =
                new String(bytes, 0, wholeLines(bytes), UTF_8).lines().toList();
        List<Result> results = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            String place = file + ", line " + (index + 1);
            if (!line.isBlank()
                    && !line.replace("\uFEFF", "").replace(RANKING_HEADER, "").equals(header(plan.together()))) {
                results.add(parse(line, plan)
                        .orElseThrow(() -> new BadInputException(
                                place + ": '" + PlainText.excerpt(line) + "' is no result of this match")));
            }
        }
        return results;
    }

    private static Optional<Result> parse(String line, Plan plan) {
        Matcher cells = LINE.matcher(line);
        if (!cells.matches()) {
            return Optional.empty();
        }
        return plan.fixture(Integer.parseInt(cells.group(1)))
                .filter(fixture -> players(fixture).equals(cells.group(2)))
                .map(fixture -> new Result(
                        fixture,
                        unbeaten(fixture, cells.group(3)),
                        cells.group(4).equals("yes"),
                        Integer.parseInt(cells.group(5)),
                        cells.group(6).replaceFirst("^'", ""),
                        figures(cells.group(7), Integer::valueOf),
                        figures(cells.group(8), Double::valueOf)))
                .filter(result ->
                        (plan.seats() == Plan.ALONE || !result.unbeaten().isEmpty())
                                && result.score().equals(cells.group(3)))
                .filter(result -> result.places().stream()
                        .allMatch(place -> place <= result.places().size()))
                .filter(result -> result.scores().isEmpty()
                        || result.scores().size() == result.places().size());
    }

    private static Set<Integer> unbeaten(Fixture fixture, String score) {
        String[] points = score.split("-", -1);
        return IntStream.range(0, points.length)
                .filter(seat -> !points[seat].equals("0"))
                .mapToObj(fixture::playerIn)
                .collect(Collectors.toSet());
    }
}
