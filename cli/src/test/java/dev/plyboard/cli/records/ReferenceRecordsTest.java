package dev.plyboard.cli.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.cli.report.PositionReport;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.testing.Needs;
import dev.plyboard.testing.Tsv;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real and tricky records, against answers that other programs gave. */
class ReferenceRecordsTest {
    /** The quick run writes only so many games of each file; the slow one writes the rest. */
    private static final int QUICK_GAMES_A_FILE = 3;

    static Stream<String> folders() {
        return Stream.of("go", "gomoku", "checkers").flatMap(game -> Stream.of(game + "/records", game + "/tricky"));
    }

    @ParameterizedTest
    @MethodSource("folders")
    void everyRowAgrees(String folder) {
        List<String> wrong = new ArrayList<>();
        forEachRow(folder, true, (row, reading) -> {
            wrong.addAll(differences(row, reading));
            if (reading.index() <= QUICK_GAMES_A_FILE) {
                wrong.addAll(changesInRewriting(reading));
            }
        });
        assertThat(wrong).isEmpty();
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("folders")
    void everyGameSurvivesRewriting(String folder) {
        List<String> wrong = new ArrayList<>();
        forEachRow(folder, true, (row, reading) -> {
            if (reading.index() > QUICK_GAMES_A_FILE) {
                wrong.addAll(changesInRewriting(reading));
            }
        });
        assertThat(wrong).isEmpty();
    }

    /** The one row left over is a Renju foul in a file with no sign of Renju; as freestyle, it is a legal win. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "go/records,0",
        "go/tricky,0",
        "gomoku/records,0",
        "gomoku/tricky,1",
        "checkers/records,0",
        "checkers/tricky,0"
    })
    void rowsAgreeWithoutFlags(String folder, int mostWrong) {
        List<String> wrong = new ArrayList<>();
        forEachRow(
                folder,
                false,
                (row, reading) -> differences(row, reading).stream().limit(1).forEach(wrong::add));
        assertThat(wrong).hasSizeLessThanOrEqualTo(mostWrong);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cat.C1.pdn|36x27", "delfts.pdn|the score 4-6", "nested_comment.pdn|'}' closes no comment"})
    void aFaultyFileGetsAReportOfItsFault(String fileAndFault) {
        String[] parts = fileAndFault.split("\\|");
        Path file = Needs.cases("checkers/records/unreadable/" + parts[0]);

        assertThat(Trees.all(Trees.RECORDS.read(file, Request.ANY)).stream().flatMap(game -> game.problem().stream()))
                .anySatisfy(problem -> assertThat(problem).contains(parts[0], ", game ", "line ", parts[1]));
    }

    static void forEachRow(String folder, boolean flags, BiConsumer<Map<String, String>, Reading> check) {
        Path table = Needs.cases(folder + "/expected.tsv");
        List<Map<String, String>> rows = Tsv.rows(table);
        assertThat(rows).isNotEmpty();
        List<Object> open = List.of();
        List<Reading> games = List.of();
        for (Map<String, String> row : rows) {
            Choice variant = new Choice(Optional.ofNullable(row.get("variant")), Map.of());
            Request request = flags ? new Request(Optional.of(folder.split("/")[0]), variant, false) : Request.ANY;
            if (!open.equals(List.of(row.get("path"), request))) {
                open = List.of(row.get("path"), request);
                games = Trees.all(Trees.RECORDS.read(table.resolveSibling(row.get("path")), request));
                assertThat(games).as(row.get("path")).hasSize((int) rows.stream()
                        .filter(other -> other.get("path").equals(row.get("path")))
                        .count());
            }
            Map<String, String> expected = new HashMap<>(row);
            expected.put("id", folder.split("/")[0]);
            check.accept(expected, games.get(Integer.parseInt(row.get("game")) - 1));
        }
    }

    private static List<String> differences(Map<String, String> row, Reading reading) {
        String where = row.get("path") + " game " + row.get("game") + ": ";
        if (reading.replay().isEmpty()) {
            return List.of(where + reading.problem());
        }
        Map<String, String> found = columns(reading.orElseThrow().end());
        found.put("status", reading.status());
        return found.keySet().stream()
                .sorted()
                .filter(column -> row.containsKey(column) && !row.get(column).equals(found.get(column)))
                .map(column -> where + column + " is " + found.get(column) + ", not " + row.get(column) + " "
                        + reading.fault())
                .toList();
    }

    private static <B extends Board, M extends Move> Map<String, String> columns(Node<B, M> end) {
        return new HashMap<>(Map.of(
                "id",
                end.game().id(),
                "plies",
                "" + end.ply(),
                "position",
                PositionText.write(end).split(" ")[0],
                "captured_by_black",
                "" + end.board().capturedBy(Side.BLACK),
                "captured_by_white",
                "" + end.board().capturedBy(Side.WHITE),
                "winner",
                end.result()
                        .map(outcome -> PositionReport.winner(new Narrator<>(end.game()), outcome))
                        .orElse("none")));
    }

    /** Illegal games must survive too. Psq holds only its own games. */
    private static List<String> changesInRewriting(Reading reading) {
        GameTree<?, ?> tree = reading.orElseThrow().tree();
        List<String> changes = new ArrayList<>();
        for (String format : Records.formatsOf(tree.game())) {
            boolean psq = format.equals("psq");
            if (!psq || reading.format().equals("psq")) {
                Request request = psq
                        ? new Request(Optional.empty(), Choice.of(tree.game().settings()), false)
                        : Request.ANY;
                Reading again = Trees.all(Trees.RECORDS.read(
                                "again", Records.rewrite(reading, format).text(), request))
                        .get(0);
                List<Object> before = Trees.contents(tree);
                List<Object> after = again.replay()
                        .map(replay -> Trees.contents(replay.tree()))
                        .orElse(List.of(again));
                int same = 0;
                while (same < Math.min(before.size(), after.size())
                        && before.get(same).equals(after.get(same))) {
                    same++;
                }
                if (same < before.size() || !again.status().equals(reading.status())) {
                    changes.add(reading.source() + " game " + reading.index() + " as " + format + ": " + again.problem()
                            + before.stream().skip(same).findFirst() + " became "
                            + after.stream().skip(same).findFirst());
                }
            }
        }
        return changes;
    }
}
