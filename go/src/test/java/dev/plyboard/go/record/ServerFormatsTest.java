package dev.plyboard.go.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Records;
import dev.plyboard.testing.Resaved;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class ServerFormatsTest {
    private static final String GIB = """
            \\HS
            \\[GAMEWHITENAME=Zoë (3K)\\]
            \\[GAMEBLACKNAME=Ann Lee (4K)\\]
            \\[GAMEINFOMAIN=GBKIND:3,GRLT:1,ZIPSU:25,DUM:0,GONGJE:65\\]
            \\[GAMEINFOSUB=GNAME:,GDATE:2016- 3- 6-17-29-25\\]
            \\HE
            \\GS
            2 1 0
            INI 0 1 0 &4
            STO 0 2 1 16 3
            STO 0 3 2 3 14
            SKI 0 4
            STO 0 5 2 2 2
            \\GE
            """;

    private static final String NGF = """
            Rated game
            19
            Zoë      3K*
            Ann Lee      4K*
            the server
            0
            0
            6
            20160306 [09:51]
            5
            White wins by 2.5!
            4
            PMABBREER
            PMACWEPPE
            PMADBAAAA
            PMAEWDDDD
            """;

    private static final String UGF = """
            [Header]
            Date=2016/03/06,22:09:00
            Rule=JPN
            Size=19
            Hdcp=0,6.50
            Winner=W,2.50
            CoordinateType=IGS
            PlayerB=Ann Lee,4k,,
            PlayerW=Zoë,3k,,
            [Data]
            QP,B1,1,0
            DE,W1,2,0
            YA,B1,3,0
            CQ,W1,4,0
            """;

    static final List<String> TEXTS = List.of(GIB, NGF, UGF);

    @ParameterizedTest
    @FieldSource("TEXTS")
    void eachGivesTheSameGameHoweverItWasSaved(String text) {
        for (byte[] saved : Resaved.inEveryWay(text)) {
            assertThat(SgfFiles.all(saved)).singleElement().satisfies(reading -> {
                assertThat(reading.problem()).isEmpty();
                assertThat(reading.warnings()).isEmpty();
                assertThat(reading.orElseThrow().tree().game().settings().variant())
                        .isEqualTo("japanese");
                assertThat(sgf(reading))
                        .contains("PB[Ann Lee]", "PW[Zoë]", "KM[6.5]", "RE[W+2.5]", "DT[2016-03-06]")
                        .endsWith(";B[qd];W[do];B[];W[cc])");
            });
        }
    }

    @Test
    void handicapStonesStandBeforeWhitesFirstMove() {
        String gib = GIB.replace("INI 0 1 0", "INI 0 1 3").replace("STO 0 2 1 16 3\n", "");
        String ngf = NGF.replace("server\n0", "server\n3").replace("PMABBREER\n", "");
        String ugf = UGF.replace("Hdcp=0", "Hdcp=3").replace("QP,B1,1,0", "DD,B1,0,0\nPP,B1,0,0\nDP,B1,0,0");
        for (String text : List.of(gib, ngf, ugf)) {
            Reading reading = SgfFiles.only(text);
            assertThat(reading.problem()).isEmpty();
            assertThat(sgf(reading))
                    .contains("HA[3]", "[dd]", "[pd]", "[dp]", ";W[do]")
                    .doesNotContain("[pp]");
        }
    }

    @Test
    void aDamagedMoveStopsTheGameAndIsNamed() {
        assertThat(SgfFiles.only(GIB.replace("2 3 14", "2 3")).problem().orElseThrow())
                .contains("line 11", "no move");
        assertThat(SgfFiles.only(NGF.replace("WEPPE", "WE")).problem().orElseThrow())
                .contains("line 14", "no move");
        assertThat(SgfFiles.only(UGF.replace("DE,W1,2,0", "D,W1,2,0")).problem().orElseThrow())
                .contains("line 12", "no move");
        assertThat(SgfFiles.only(GIB.replace("\\GE", "")).problem().orElseThrow())
                .contains("lacks its closing");
        assertThat(SgfFiles.only(NGF.replace("PMAEWDDDD", "")).warnings())
                .singleElement()
                .asString()
                .contains("announces 4");
    }

    @Test
    void ugfCountsRowsFromTheTopUnlessItSaysOtherwiseAndKeepsComments() {
        String text = UGF.replace("CoordinateType=IGS\n", "") + "[ReviewComment]\n.Comment,2\nA quiet start\n";
        assertThat(sgf(SgfFiles.only(text))).contains(";B[qp]C[A quiet start]");
    }

    private static final String REVIEW = """
            [ReviewNode]
            NODE,1,0,0,0
            NODE,2,1,17,16
              VARIATION,
                NODE,7,2,4,4
                  VARIATION,
                    NODE,9,1,3,3
                  VARIATIONEND,
                NODE,8,1,16,4
              VARIATIONEND,
            NODE,3,2,4,5
            NODE,4,1,20,20
            NODE,5,2,3,17
            NODE,6,0,0,0
            [ReviewComment]
            .Comment,3
            Played
            .Comment,8
            Better
            [End]
            """;

    @Test
    void aReviewsVariationsAreReadWithTheirComments() {
        for (byte[] saved : Resaved.inEveryWay(UGF + REVIEW)) {
            assertThat(SgfFiles.all(saved)).singleElement().satisfies(reading -> {
                assertThat(reading.warnings()).isEmpty();
                assertThat(sgf(reading))
                        .endsWith(";B[qd](;W[do]C[Played];B[];W[cc])(;W[dp](;B[pp]C[Better])(;B[cq])))");
            });
        }
    }

    @Test
    void aReviewDoesNotMakeTheGameLonger() {
        Reading reading = SgfFiles.only(UGF + REVIEW.replace("NODE,6,0,0,0", "NODE,6,1,10,10"));

        assertThat(reading.orElseThrow().end().ply()).isEqualTo(4);
        assertThat(sgf(reading)).contains(";W[cc](;)(;B[jj])");
    }

    @Test
    void whatIsNotReadOfAReviewOrACommentaryGetsAWarning() {
        Reading damaged = SgfFiles.only(UGF + REVIEW.replace("NODE,9,1,3,3", "NODE,9,1,3,33"));

        assertThat(damaged.warnings())
                .containsExactly("line 21: 'NODE,9,1,3,33' is not understood, and the review is read no further");
        assertThat(damaged.orElseThrow().end().ply()).isEqualTo(4);
        assertThat(SgfFiles.only(UGF + "[Figure]\n.Fig,2\nDD,B1,1,0\n.EndFig\n").warnings())
                .containsExactly("line 16: a figure is not read, nor any variation in it");
    }

    @Test
    void gamesMayFollowEachOther() {
        assertThat(SgfFiles.all(GIB + GIB)).map(Reading::status).containsExactly("ok", "ok");
        assertThat(SgfFiles.all(UGF + UGF)).map(Reading::status).containsExactly("ok", "ok");
    }

    private static String sgf(Reading reading) {
        return Records.rewrite(reading, "sgf").text().replace("\n", "");
    }
}
