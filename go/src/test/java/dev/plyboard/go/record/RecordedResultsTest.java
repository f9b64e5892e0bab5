package dev.plyboard.go.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Move;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.go.Go;
import dev.plyboard.go.Goban;
import dev.plyboard.go.Sgf;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.Terms;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordedResultsTest {
    /** Black has 5 stones and 10 points, and White 5 and 5. */
    private static final String WALLS = "SZ[5]AB[ca:ce]AW[da:de]";

    @ParameterizedTest
    @CsvSource({
        "komi-in-stones.sgf, W+2.5",
        "komi-in-KO.sgf, B+0.5",
        "katago-rules.sgf, W+6.5",
        "dead-stone-decides.sgf, W+1.5",
        "corner-seki.sgf, B+10",
        "bent-four.sgf, W+8",
        "passes-away-a-win.sgf, W+R"
    })
    void aReportedGameHasItsResultAlsoWhenRewritten(String file, String result) {
        String text = Sgf.reported(file);
        assertThat(Sgf.read(text).warnings()).isEmpty();
        assertThat(Sgf.end(text).briefResult()).contains(result);
        assertThat(Sgf.end(Sgf.rewritten(text)).briefResult()).contains(result);
    }

    @ParameterizedTest
    @CsvSource({
        "RU[Chinese]KM[3.75], 7.5",
        "KM[2.75], 5.5",
        "KM[3.25]AP[foxwq], 6.5",
        "KM[375]AP[foxwq], 7.5",
        "KM[3又3/4子], 7.5",
        "RU[Chinese]KM[3.5], 3.5",
        "RU[Chinese]KM[6.75], 6.75",
        "RU[Japanese]KM[2.75], 2.75",
        "KM[3.75]AP[Plyboard:1], 3.75",
        "KO[6.5], 6.5",
        "KM[]KO[0], 0",
        "KO[込6目半], 6.5",
        "KO[6집반], 6.5",
        "KM[5.5]KO[6.5], 5.5",
        "KO[], 7.5",
        "HA[2]AB[dd][pp], 0.5",
        "HA[2]KM[6.5]AB[dd][pp], 6.5",
        "HA[1], 7.5",
        "RU[koSIMPLEscoreAREAkomi5.5], 5.5",
        "RU[koSIMPLEscoreAREAkomi5.5]KM[6], 6"
    })
    void theKomiIsInPoints(String root, double komi) {
        String text = "(;GM[1]CA[UTF-8]" + root + ")";
        assertThat(Sgf.read(text).warnings()).isEmpty();
        assertThat(termsOf(text).komi()).isEqualTo(komi);
        assertThat(termsOf(Sgf.rewritten(text)).komi()).isEqualTo(komi);
    }

    @Test
    void aKomiThatLooksLikeStonesSurvivesUnderAnotherProgramsName() {
        String text = Sgf.rewritten("(;GM[1]AP[Other]YB[option komi 3.75])");
        assertThat(termsOf(text).komi()).isEqualTo(3.75);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            koSIMPLEscoreTERRITORYtaxSEKIsui0                          | japanese
            koPOSITIONALscoreAREAtaxNONEsui0whbNfpok1                  | chinese
            koSITUATIONALscoreAREAtaxNONEsui0whbN-1fpok1               | aga
            koSITUATIONALscoreTERRITORYtaxNONEsui1                     | japanese ko=situational tax=none suicide=true
            koSPIGHTscoreAREAtaxALLsui0button0whb0                     | chinese ko=simple tax=all compensation=none
            sui0 scoringTERRITORY koSIMPLE whbN                        | japanese compensation=n
            {"ko":"SIMPLE","scoring":"TERRITORY","suicide":false}      | japanese
            Ing                                                        | chinese suicide=true compensation=none
            GOE                                                        | chinese suicide=true compensation=none
            French                                                     | aga
            Chinese-OGS                                                | chinese
            StoneScoring                                               | chinese ko=simple tax=all compensation=none
            """)
    void rulesAreReadByNameOrSpelledOut(String rules, String settings) {
        String text = "(;GM[1]RU[" + rules + "])";
        assertThat(Sgf.read(text).warnings()).isEmpty();
        for (String record : List.of(text, Sgf.rewritten(text))) {
            assertThat(record).contains("RU[" + rules.substring(0, 3));
            assertThat(Sgf.end(record).game().settings())
                    .isEqualTo(Goban.game(settings).settings());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"koSIMPLEscoreSTONES", "Uchikomi", "taxSEKIx"})
    void otherRulesGetAWarning(String rules) {
        assertThat(Sgf.read("(;GM[1]RU[" + rules + "])").warnings())
                .singleElement()
                .asString()
                .contains("names no known rules");
    }

    @ParameterizedTest
    @CsvSource({
        "RU[scoreAREAbutton1]KM[5];B[];W[];B[], B+0.5",
        "RU[scoreAREAbutton1]KM[5];W[];B[];W[], W+0.5",
        "RU[scoreAREAtaxALL]KM[0]AB[ac][bc]AW[eb][ed];B[];W[], B+5",
        "RU[scoreAREAwhbN-1]HA[3]KM[0];B[];W[], B+3",
        "KM[0.5];B[];W[];B[], B+4.5",
        "KM[0.5]RE[W+Resign];B[];W[], W+R",
        "KM[0.5]RE[w+t];B[aa], W+T",
        "KM[0.5]RE[B+Forfeit], B+F",
        "KM[0.5]RE[W+9];B[];W[], B+4.5",
        "KM[0.5]AW[ac];B[];W[]TW[ea], W+6.5",
        "KM[0.5]RE[Void];B[];W[], none",
        "KM[0.5]RE[B+4.5];B[aa], none",
        "KM[0.5]RE[W+R];B[aa];W[aa], none"
    })
    void theResultOfARecord(String rest, String result) {
        assertThat(Sgf.end("(;GM[1]" + WALLS + rest + ")").briefResult().orElse("none"))
                .isEqualTo(result);
    }

    @Test
    void aClaimedResignationHoldsOnlyWhereTheRecordEnds() {
        Node<GoBoard, Move> end = Sgf.end("(;GM[1]SZ[9]RE[B+R];B[cc];W[gg])");
        assertThat(end.parent().orElseThrow().result()).isEmpty();
        assertThat(end.play("E5").result()).isEmpty();
        assertThat(end.result()).isEmpty();
    }

    @Test
    void aLongCycleIsVoidWhenWrittenAndRead() {
        Goban goban = Goban.blackToPlay("japanese", """
                . X O . .
                X O . O .
                . X O . .
                . . . . .
                . X O . .
                X . X O .
                . X O . .
                . . . . .
                . X O . .
                X O . O .
                . X O . .
                """);
        GameTree<GoBoard, Move> tree = new GameTree<>(goban.go(), goban.board());
        Node<GoBoard, Move> node = tree.root();
        List<String> cycle = List.of("C10", "B6", "C2", "B10", "C6", "B2");
        while (node.outcome().isEmpty()) {
            node = node.play(cycle.get(node.ply() % cycle.size()));
        }
        String text = Records.write(tree, "sgf").text();
        assertThat(text).contains("RE[Void]");
        assertThat(Sgf.end(text).briefResult()).contains("Void");
    }

    private static Terms termsOf(String text) {
        return ((Go) Sgf.end(text).game()).terms();
    }
}
