import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.skeleton.GameSource;
import dev.plyboard.engine.skeleton.Skeleton;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class SkeletonTest {
    @Test
    void helpersThatOnlyTheRulesUseAreGoneAndThoseThatDrawTheBoardStay() throws IOException {
        Skeleton kalah = Skeleton.of(new Kalah(), new GameSource(new Kalah()));
        assertThat(kalah.givenHelpers()).containsExactly("houses", "store", "stored");
        assertThat(kalah.text()).contains("public record Ring").doesNotContain("sow(", "lift(", "byScore");
    }

    @Test
    void rulesThatTheNotationAndViewOnlyConsultAreWithheld() throws IOException {
        Skeleton chess = Skeleton.of(new Chess(), new GameSource(new Chess()));
        assertThat(chess.givenHelpers()).doesNotContain("moves", "checkers", "castling", "aims");
        assertThat(chess.text()).doesNotContain("isDiagonal", "evaluate", "plyboard rules");
    }
}
