package dev.plyboard.checkers.record;

import static dev.plyboard.checkers.Situation.fen;
import static dev.plyboard.checkers.Situation.opening;
import static dev.plyboard.checkers.record.PdnFiles.games;
import static dev.plyboard.checkers.record.PdnFiles.only;
import static dev.plyboard.checkers.record.PdnFiles.sample;
import static dev.plyboard.checkers.record.PdnFiles.summary;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Side;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.match.OpeningBook;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.tree.PositionText;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PdnTest {
    @Test
    void aCommentMayQuoteATag() {
        var game = only(sample("tag-in-comment.pdn"));

        assertThat(summary(game)).isEqualTo(after("english", "11-15 23-19 8-11 22-17"));
        assertThat(game.warnings()).isEmpty();
        assertThat(Records.rewrite(game, "pdn").text()).contains("an earlier game", "which went another way");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{good}"})
    void aCommentThatLostItsBraceSparesTheNextGame(String comment) {
        var games = games("[GameType \"21\"]\n1. 11-15 {oh 23-19 *\n\n[GameType \"20\"]\n1. 32-28 " + comment + " *");

        assertThat(games).map(Reading::status).containsExactly("unreadable", "ok");
        assertThat(summary(games.get(1))).isEqualTo(after("international", "32-28"));
    }

    @Test
    void theJumpsOfOneCaptureMayBeWrittenAsMoves() {
        var game = only("[GameType \"21\"] [FEN \"B:W14,23,32:B9\"] 1. 9x18 18x27 2. 32x23 0-1");

        assertThat(summary(game)).isEqualTo("english 2 B:W23:B");
        assertThat(game.warnings()).isEmpty();
        assertThat(Records.rewrite(game, "pdn").text()).contains("1. 9x18x27 32x23");
    }

    @Test
    void aSiteMaySeatTheFirstPlayerAtTheBottom() {
        var game = only(sample("english-algebraic.pdn"));

        assertThat(summary(game)).isEqualTo(after("english", "11-15 23-18 15-19 24x15 10x19 18-15 9-14"));
        assertThat(game.warnings()).isEmpty();
        assertThat(game.orElseThrow().tree().tags())
                .containsEntry("black", "ana")
                .containsEntry("white", "ben")
                .containsEntry("result", "1-0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [GameType "21,B,8,8,N1,0"] 1. 11-15 23-19      | english       | 11-15 23-19
            [GameType "21,B,8,8,N2,0"] 1. 22-18 10-14      | english       | 11-15 23-19
            [GameType "21,B,8,8,N0,0"] 1. 10-14 22-18      | english       | 11-15 23-19
            [GameType "21,B,8,8,A0,0"] 1. c3-d4 d6-e5      | english       | 11-15 23-18
            [GameType "21, b, 8, 8, S0"] 1. cd4 de5        | english       | 11-15 23-18
            [GameType "23,B,8,8,A1,1"] 1. c3-d4 d6-e5      | pool          | 11-15 23-18
            [GameType "21"] 1. c3-d4 d6-e5                 | english       | 11-15 23-18
            [GameType "21"] 1. f6-e5 e3-d4                 | english       | 11-15 23-18
            [GameType "20,W,10,10,N1,0"] 1. 32-28 19-23    | international | 32-28 19-23
            [GameType "20,W,10,10,N1,0"] 1. 19-23 32-28    | international | 32-28 19-23
            [GameType "22,W,8,8,A0,0"] 1. c3-d4            | italian       | 23-19
            [Variant "Pool"] 1. c3-d4 d6-e5                | pool          | 11-15 23-18
            [Variant "Russian draughts"] 1. cd ba5         | russian       | c3-d4 b6-a5
            [GameType "20"] 1. 3228 1923 2. x19 14x        | international | 32-28 19-23 28x19 14x23
            """)
    void theTagsSayHowTheSquaresAreNamed(String text, String variant, String moves) {
        assertThat(summary(only(text))).isEqualTo(after(variant, moves));
    }

    @Test
    void aPositionIsTurnedWithItsMoves() {
        var game = only("[GameType \"21,B,8,8,A0,0\"] [FEN \"B:WKh8,b6:Bc3,b2\"] 1. c3-d4 /FEN \"W:Wb6:BKa1\"/ *");

        assertThat(PositionText.write(game.orElseThrow().tree().root())).isEqualTo("B:W24,K29:B8,11");
        assertThat(summary(game)).endsWith("W:W24:BK4");
    }

    @Test
    void theGameTypeNamesWhoStarts() {
        var game = only(sample("pool-white-first.pdn"));

        assertThat(summary(game))
                .isEqualTo("pool 4 "
                        + fen("pool", "W:W21-32:B1-12")
                                .after("c3-d4 f6-e5 d4xf6 g7xe5")
                                .position());
        assertThat(game.warnings()).isEmpty();
    }

    @Test
    void theFirstFigureOfAResultStaysWithTheSideThatStarts() {
        var game = only("[GameType \"23,W,8,8,A0,0\"] [FEN \"W:Wc3:Bd4\"] [P1 \"ana\"] 1. c3xe5 *");
        String own = Records.rewrite(game, Records.OWN_FORMAT).text();

        String written = Records.rewrite(only(own), "pdn").text();

        assertThat(game.orElseThrow().end().outcome().orElseThrow().winner()).contains(Side.WHITE);
        assertThat(written).contains("[White \"ana\"]", "[Result \"1-0\"]", "\"23,W,8,8,N2,0\"", "1. 22x15");
        assertThat(summary(only(written))).isEqualTo(summary(game));
    }

    @Test
    void detailsThatFitNoBoardOfTheVariantAreNamed() {
        assertThat(only("[GameType \"20,W,8,8,N2,0\"] 1. 32-28 *").warnings())
                .singleElement()
                .asString()
                .contains("GameType", "is ignored");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [GameType "40"] [FEN "W:W37:B27"] 1. 37x17 *                         | frisian      | 40 | 2-0
            [Variant "Frisian"] [FEN "W:W37:B27:H0:F1:+0+0"] 1. 37x17 *          | frisian      | 40 | 2-0
            [FEN "W:W37:B27"] 1. 37x17 *                                         | frisian      | 40 | 2-0
            [GameType "98"] [FEN "W:W32:B27"] 1. 32x21 *                         | antidraughts | 98 | 0-2
            [GameType "20"] [Variant "Antidraughts"] [FEN "W:W32:B27"] 1. 32x21 *| antidraughts | 98 | 0-2
            [GameType "96"] [FEN "W:W7:B20"] 1. 7-1 *                            | breakthrough | 96 | 2-0
            [Variant "Breakthrough"] [FEN "W:W7:B20"] 1. 7-1 *                   | breakthrough | 96 | 2-0
            """)
    void theOtherGamesOfTheLargeBoardAreReadAndWritten(String text, String variant, String type, String result) {
        var tree = only(text).orElseThrow().tree();
        assertThat(tree.game().settings().variant()).isEqualTo(variant);
        assertThat(Records.write(tree, "pdn").text())
                .contains("[GameType \"" + type + "\"]", "[Result \"" + result + "\"]");
    }

    @Test
    void aGameWithOtherRulesIsNotTakenForOneOfOurs() {
        assertThat(games("[Variant \"Frysk!\"] 1. 32-28 *").get(0).problem().orElseThrow())
                .contains("Variant \"Frysk!\" is no variant");
    }

    @ParameterizedTest
    @CsvSource({"5m+3s, 300+3", "90m, 5400", "10m+5x30s,", "500ms,"})
    void aClockIsWrittenInTheTermsOfPdn(String control, String tag) {
        var tree = only("[GameType \"21\"] 1. 11-15 {bold} *").orElseThrow().tree();
        var moved = tree.root().lineEnd();
        tree.root().setNotes(tree.root().notes().withClock(Clock.read(control)));
        moved.setNotes(moved.notes().withClock(Clock.read("3725.5s")));

        String written = Records.write(tree, "pdn").text();
        var reread = only(written).orElseThrow();

        assertThat(written).containsOnlyOnce("[%clk 1:02:05]");
        assertThat(reread.tree().tags().get("TimeControl")).isEqualTo(tag);
        assertThat(reread.tree().root().notes()).isEqualTo(tree.root().notes());
        assertThat(reread.end().notes()).isEqualTo(moved.notes());
    }

    @Test
    void shortNotationIsRead() {
        String expected = after("russian", "c3-d4 b6-a5 b2-c3 f6-g5 g3-h4 g7-f6");

        assertThat(summary(only(sample("short-notation.pdn")))).isEqualTo(expected);
        assertThat(summary(only("1.cd4 ba5 2.bc3 fg5 3.gh4 gf6"))).isEqualTo(expected);
        assertThat(summary(only("[GameType \"25\"] 1. сd4! fе5 2. d:f6 g:e")))
                .isEqualTo(after("russian", "c3-d4 f6-e5 d4:f6 g7:e5"));
    }

    @Test
    void openingsMayBeInShortNotation(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("openings"), sample("short-notation.openings"));
        var start = opening("russian");

        var openings = new OpeningBook<>(start.game(), file);

        assertThat(openings.description()).startsWith("2 ");
        assertThat(Stream.of(0, 1)
                        .map(round -> openings.open(round, 0).root().lineEnd().board()))
                .containsExactly(
                        start.after("c3-d4 b6-a5 b2-c3").board(),
                        start.after("c3-b4 f6-g5").board());
    }

    @Test
    void theEndingsOfThreeKingsAgainstOneAreDrawn() {
        var games = games(sample("fmjd-draws.pdn"));

        assertThat(games).allSatisfy(game -> assertThat(game.warnings()).hasSize(1));
        assertThat(games.get(0).warnings().get(0)).contains("move 33 ", "Draw: a lone king held out for 16 moves");
        assertThat(games.get(1).warnings().get(0)).contains("move 11 ", "Draw: a lone king held the long diagonal");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tag-in-comment", "english-algebraic", "short-notation", "pool-white-first", "fmjd-draws"})
    void aFileSavedAnotherWayGivesTheSameGames(String name) {
        String text = "[Annotator \"Чемпионат города по шашкам\"]\n" + sample(name + ".pdn");
        Stream<String> retyped = Stream.of(
                text.replace("\n", "\r\n"),
                text.replace("\n", "\r"),
                text.replace("\n", " \t\n"),
                text.replace("\n", "\n\n"),
                text.replace("\n\n", "\n"),
                text.replace('\n', ' '),
                text.replace(". ", ".\u00A0"),
                text.toUpperCase(Locale.ROOT),
                text.toLowerCase(Locale.ROOT),
                "\uFEFF\n\n" + text.strip());
        Stream<byte[]> encoded =
                Stream.of(UTF_16, UTF_16LE, Charset.forName("windows-1251")).map(text::getBytes);

        assertThat(Stream.concat(retyped.map(variant -> variant.getBytes(UTF_8)), encoded))
                .allSatisfy(bytes -> assertThat(facts(games(bytes))).isEqualTo(facts(games(text))));
    }

    private static List<String> facts(List<Reading> games) {
        return games.stream()
                .map(game -> game.status() + " " + game.warnings().size() + " " + summary(game) + " "
                        + game.orElseThrow().tree().tags().toString().toLowerCase(Locale.ROOT))
                .toList();
    }

    private static String after(String variant, String moves) {
        return variant + " " + moves.split(" ", -1).length + " "
                + opening(variant).after(moves).position();
    }
}
