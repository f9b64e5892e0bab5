package dev.plyboard.go.scoring;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.grid.Point;
import dev.plyboard.go.Goban;
import dev.plyboard.testing.Needs;
import dev.plyboard.testing.Tsv;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Finished games, with the dead stones that their players marked and the result that was announced. */
class RealGamesTest {
    private static final Pattern HANDICAP = Pattern.compile("HA\\[(\\d+)]");

    private record Ending(String name, Goban goban, Set<Point> dead, String result) {}

    @Test
    void everyCountAgrees() throws IOException {
        assertThat(endings()).isNotEmpty().allSatisfy(ending -> {
            Goban goban = ending.goban();
            assertThat(goban.margin(goban.scoring().count(goban.board(), ending.dead())))
                    .as(ending.name())
                    .isEqualTo(ending.result());
        });
    }

    @Test
    @Tag("slow")
    void theEstimateGivesTheResultOfNineGamesInTen() throws IOException {
        List<Ending> endings = endings();
        List<String> missed = new ArrayList<>();
        for (Ending ending : endings) {
            Goban goban = ending.goban();
            if (!goban.margin(goban.scoring().propose(goban.board())).equals(ending.result())) {
                missed.add(ending.name());
            }
        }
        System.out.println("The estimate missed " + missed.size() + " of " + endings.size() + ": " + missed);
        assertThat(missed).hasSizeLessThanOrEqualTo(endings.size() / 10);
    }

    private static List<Ending> endings() throws IOException {
        Map<String, String> positions = new HashMap<>();
        for (Map<String, String> row : Tsv.rows(Needs.cases("go/records/expected.tsv"))) {
            String captures = row.get("captured_by_black") + ":" + row.get("captured_by_white");
            positions.putIfAbsent("records/" + row.get("path"), row.get("position") + " b captures=" + captures);
        }
        List<Ending> endings = new ArrayList<>();
        for (Map<String, String> row : Tsv.rows(Needs.cases("go/scores.tsv"))) {
            String path = row.get("path");
            Matcher handicap = HANDICAP.matcher(Files.readString(Needs.cases("go/" + path), ISO_8859_1));
            String settings = "%s komi=%s placement=given handicap=%s"
                    .formatted(row.get("rules"), row.get("komi"), handicap.find() ? handicap.group(1) : "0");
            endings.add(new Ending(
                    path, Goban.read(settings, positions.get(path)), Goban.points(row.get("dead")), row.get("result")));
        }
        return endings;
    }
}
