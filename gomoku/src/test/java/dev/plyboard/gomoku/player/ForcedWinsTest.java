package dev.plyboard.gomoku.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.gomoku.Position;
import dev.plyboard.testing.Needs;
import dev.plyboard.testing.Tsv;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ForcedWinsTest {
    @Test
    void everyReferenceWinIsProvedAndItsLineEndsInFive() {
        List<Map<String, String>> rows = Tsv.rows(Needs.cases("gomoku/forced-wins.tsv"));
        assertThat(rows).hasSize(80);
        for (Map<String, String> row : rows) {
            Position position = Position.start(row.get("variant") + " size=" + row.get("size"))
                    .after(row.get("moves"));
            Analysis<Move> analysis = Computer.analyse(position, 100_000);
            assertThat(analysis.proven()).as(row.get("id")).contains(Proof.WIN);
            assertThat(row.get("winning").split(" "))
                    .as(row.get("id"))
                    .contains(analysis.best().toString());
            Position end =
                    position.after(Position.names(analysis.candidates().get(0).line()));
            assertThat(end.outcome().flatMap(Outcome::winner))
                    .as(row.get("id"))
                    .contains(position.board().toMove());
        }
    }
}
