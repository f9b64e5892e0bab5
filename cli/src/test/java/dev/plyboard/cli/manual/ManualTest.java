package dev.plyboard.cli.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the manual true, by the rules in CONTRIBUTING.md. */
class ManualTest {
    @TempDir
    static Path scratch;

    private static Reader reader;

    @BeforeAll
    static void sitDown() throws IOException {
        reader = new Reader(new Desk(scratch), new Grammar(Cli.in(scratch).grammar()));
    }

    @AfterAll
    static void leave() {
        reader.desk().close();
    }

    @ParameterizedTest
    @MethodSource("dev.plyboard.cli.manual.Page#all")
    void theCommandsAndTheCodeWorkAsWritten(Page page) throws IOException {
        assertThat(reader.faultsIn(page)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("dev.plyboard.cli.manual.Page#all")
    void theLinksLeadSomewhere(Page page) {
        assertThat(brokenLinks(page)).as(page.toString()).isEmpty();
    }

    @Test
    void theLessonInTheManualPassesItsCheck() throws IOException {
        String lesson = Page.read(Needs.checkout().resolve("docs/lessons.md")).passages().stream()
                .map(Page.Passage::text)
                .filter(text -> text.startsWith("plyboard lesson 1\n"))
                .findFirst()
                .orElseThrow();
        Path file = Files.writeString(scratch.resolve("a.lesson"), lesson);
        Cli.Result result = Cli.in(scratch).run("learn", "--check", "--file", file.toString());
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains("Snapback");
    }

    /** A semicolon and a space end a line. */
    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            Try `./plyboard show og`.                                     ! exits with 2
            Try `plyboard shwo`.                                          ! does not know [shwo]
            Try `plyboard match GAME A B --gmes N`.                       ! does not know [--gmes
            ```sh; ./plyboard match go random engine:x --games few; ```   ! 'few'
            ```sh; ./plyboard perft go --depth deep; ```                  ! 'deep'
            ```sh; ./plyboard games # exits 1; ```                        ! exits with 0
            ```sh; true && A=1 bin/plyboard replay lost.sgf | cat; ```    ! lost.sgf
            ```sh; java -jar plyboard.jar serve --plugin Lost.java; ```   ! Lost.java
            ```console; $ ./plyboard show go; ...; White to move; ```     ! prints something else
            ```console; $ ./plyboard show go; Black to move; ```          ! prints something else
            ```console; $ ./plyboard show GAME; Black to move; ```        ! cannot be run
            ```java; void neverWritten() {}; ```                          ! neither a whole game nor part
            ```java; public class Half extends GridGame<Point> {; }; ```  ! Half.java
            """)
    void aFalsePageIsCaught(String markdown, String fault) throws IOException {
        assertThat(reader.faultsIn(page(markdown))).singleElement().asString().contains(fault);
    }

    @Test
    void aBrokenLinkIsCaught() throws IOException {
        Page page =
                page("# A `real` title; [a](#a-real-title) [b](page.md#a-title) ![c](lost.png) <img src=\"x.gif\">");
        assertThat(brokenLinks(page)).containsExactly("page.md#a-title", "lost.png", "x.gif");
    }

    private static Page page(String markdown) throws IOException {
        return Page.read(Files.writeString(scratch.resolve("page.md"), markdown.replace("; ", "\n")));
    }

    private static List<String> brokenLinks(Page page) {
        return page.links().stream()
                .filter(link -> !Files.exists(page.follow(link))
                        || (link.contains("#")
                                && !Page.read(page.follow(link)).anchors().contains(link.replaceFirst(".*#", ""))))
                .toList();
    }
}
