package dev.plyboard.go.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.go.Go;
import dev.plyboard.go.Goban;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    @ParameterizedTest
    @CsvSource({"A1,0,0", "H8,7,7", "J9,8,8", "Q16,15,15", "Z25,24,24", "AA26,25,25", "BB52,51,51"})
    void pointsAreNamedAsInGtp(String name, int x, int y) {
        Goban goban = Goban.start("size=52");
        assertThat(goban.move(name)).isEqualTo(new Point(x, y));
        assertThat(goban.go().notation().write(goban.board(), new Point(x, y))).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            i5    | Go has no column I
            55    | type a point such as
            e     | type a point such as
            e5 e6 | type a point such as
            """)
    void otherTextIsMalformed(String text, String hint) {
        assertThatThrownBy(() -> Goban.start("size=9").move(text))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageStartingWith("malformed")
                .hasMessageContaining(hint);
    }

    @Test
    void noMoveFollowsTwoPasses() {
        var ended = new GameTree<>(Goban.game("size=2")).root().play("pass").play("PASS");
        assertThatThrownBy(() -> ended.play("A1")).hasMessageStartingWith("game-over");
    }

    @Test
    void aPositionKeepsItsKo() {
        Goban goban = Goban.read("", ".XO./X.XO/.XO. W KO=b2 captures=1:0");
        assertThat(goban.position()).isEqualTo(".XO./X.XO/.XO. w ko=B2 captures=1:0");
        assertThat(goban.refusal("B2")).startsWith("ko:");
    }

    @Test
    void aPositionImpliesItsSize() {
        var tree = PositionText.read(new Go(), Choice.DEFAULTS, "..../XO.. b passes=1");
        assertThat(tree.game().settings().options()).containsEntry("size", "4x2");
        assertThat(tree.root().play("pass").outcome()).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ../..                           | rows and then the side to move
            ../... b                        | row 2 of the position has 3 points
            ../.Z b                         | cannot hold 'Z'
            ../.. x                         | the side to move must be one of b, w
            OX/X. b                         | the group on A2 has no liberty
            ../.. b ko=A1                   | cannot have taken a ko on A1
            ../.. b ko=Z9                   | cannot have taken a ko on Z9
            ../.. b ko=I1                   | no column I
            .X./X.. w ko=A2                 | cannot have taken a ko on A2
            .XO./X.XO/.XO. b ko=B2          | cannot have taken a ko on B2
            .XO./X.XO/.XO. w ko=B2 passes=1 | cannot have taken a ko on B2
            ../.. b passes=3                | 'passes=3' is no field
            ../.. b passes=1 passes=1       | gives passes twice
            ../.. b captures=-1:0           | is no field
            ../.O b handicap=2              | 2 handicap stones still to place
            ../.. b handicap=4              | 4 handicap stones still to place
            """)
    void aBadPositionIsRefusedWithItsCause(String position, String cause) {
        assertThatThrownBy(() -> PositionText.read(new Go(), Choice.DEFAULTS, position))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }
}
