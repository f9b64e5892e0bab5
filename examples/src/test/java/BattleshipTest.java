import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.*;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.conformance.ConformanceTest;
import dev.plyboard.engine.conformance.Sampling;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BattleshipTest {
    private static final String FLEET = "a1-a5,b1-b4,c1-c3,d1-d3,e1-e2";
    private static final String READY = FLEET + "/ " + FLEET + "/";

    @Nested
    class Conforms extends ConformanceTest<Battleship> {
        @Override
        protected Sampling sampling() {
            return super.sampling().withGames(1);
        }
    }

    @Test
    void redPlacesAWholeFleetFirstByEitherEndOfEachShip() {
        assertThat(at("start").legalMoves()).hasSize(2 * 6 * 10);
        assertThat(at("start a5-a1 b1b4 c1-c3 d1-d3").board().toMove()).isEqualTo(Side.FIRST);
        assertThat(PositionText.write(at("start a5-a1 b1b4 c1-c3 d1-d3 e1-e2 j6-j10")))
                .isEqualTo(FLEET + "/ j6-j10/");
    }

    @Test
    void aHitNamesTheShipAndOnlyASunkShipIsShown() {
        var node = at(READY).play("e1").play("j9").play("e2").play("a3");
        assertThat(PositionText.write(node.seenBy(0))).isEqualTo(FLEET + "/j9,a3=C ?,?,?,?,e1-e2/e2=P,e1=P");
        assertThat(PositionText.write(node.seenBy(Hidden.SPECTATOR)))
                .isEqualTo("?,?,?,?,?/j9,a3=C ?,?,?,?,e1-e2/e2=P,e1=P");
    }

    @Test
    void theSeventeenthHitWins() {
        var node = at(READY);
        for (String square : "a1 a2 a3 a4 a5 b1 b2 b3 b4 c1 c2 c3 d1 d2 d3 e1".split(" ", -1)) {
            node = node.play(square).play(square);
        }
        assertThat(node.outcome()).isEmpty();
        assertThat(node.play("e2").outcome().flatMap(Outcome::winner)).contains(Side.FIRST);
    }

    @ParameterizedTest
    @CsvSource({
        "a3-d3, overlap",
        "c1-c5, length",
        "c1-f4, diagonal",
        "j8-j11, off-board",
        "blue:c1-blue:c4, wrong-sea",
        "c1, fleet-first",
        "c1-, malformed"
    })
    void aRefusedPlacingNamesItsRule(String move, String rule) {
        assertThat(CheckedMove.on(at("start a1-a5"), move).sentence()).endsWith("[" + rule + "]");
    }

    @ParameterizedTest
    @CsvSource({"e5, repeat", "k1, off-board", "red:a1, wrong-sea", "h1-h2, fleet-placed"})
    void aRefusedShotNamesItsRule(String move, String rule) {
        assertThat(CheckedMove.on(at(READY).play("e5").play("e5"), move).sentence())
                .endsWith("[" + rule + "]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a1-a4/ /",
                "a1-a5,a1-d1/ /",
                "a1-a5/ a1-a5/",
                FLEET + "/ " + FLEET + "/a1",
                FLEET + "/ " + FLEET + "/j1,j2",
                FLEET + "/j1,j2 ?,?,?,?,?/a1=P,c1=P"
            })
    void anImpossiblePositionIsRefused(String position) {
        assertThatThrownBy(() -> at(position)).isInstanceOf(BadInputException.class);
    }

    @Test
    void theComputerFollowsUpAHit() {
        assertThat(choice(at(FLEET + "/j1,j2,j3 " + FLEET + "/a3=C,b5,a6"), "computer:nodes=600", 1))
                .isIn("a1", "a2", "a4", "a5", "b3", "c3");
    }

    @Test
    void theComputerHidesItsShipsAnywhere() {
        assertThat(IntStream.range(0, 12)
                        .mapToObj(seed -> choice(at("start"), "computer:nodes=130", seed))
                        .distinct())
                .hasSizeGreaterThan(8);
    }

    @Test
    void theRuleChapterAgreesWithTheRules() {
        assertThat(Book.of(new Battleship()).ruleIds()).contains("overlap", "repeat");
    }

    @Test
    void staysShort() throws IOException {
        assertThat(Files.readAllLines(Needs.checkout().resolve("examples/Battleship.java")))
                .hasSizeLessThanOrEqualTo(609);
    }

    private static String choice(Node<Battleship.Seas, Move> node, String player, int seed) {
        return new Players()
                .create(node.game(), player, seed)
                .think(node, Optional.empty())
                .candidates()
                .get(0)
                .move()
                .toString();
    }

    private static Node<Battleship.Seas, Move> at(String position) {
        return PositionText.read(new Battleship(), Choice.DEFAULTS, position)
                .root()
                .lineEnd();
    }
}
