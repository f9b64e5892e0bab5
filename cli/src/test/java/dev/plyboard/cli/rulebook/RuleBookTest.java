package dev.plyboard.cli.rulebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.Game;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Settings;
import dev.plyboard.api.Variant;
import dev.plyboard.api.capability.Textbook;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.GridGame;
import dev.plyboard.api.grid.Point;
import dev.plyboard.cli.Cli;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.rulebook.Book.Link;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RuleBookTest {
    private static final Catalogue GAMES = Catalogue.discover(RuleBookTest.class.getClassLoader());
    private static final Pattern NAMED_IN_CODE = Pattern.compile("(?:Violation\\.of|refuse|foul)\\(\\s*\"([a-z-]+)\"");

    @TempDir
    Path home;

    static Stream<Game<?, ?>> variants() {
        return Stream.of("go", "gomoku", "checkers").flatMap(RuleBookTest::variantsOf);
    }

    private static Stream<Game<?, ?>> variantsOf(String id) {
        Game<?, ?> game = GAMES.get(id);
        return game.variants().stream().map(Variant::id).map(variant -> game.with(Settings.of(variant)));
    }

    /** Reading a book plays its diagrams, and fails if a move is not ruled as the book says. */
    @ParameterizedTest
    @MethodSource("variants")
    void eachRuleLeadsToTheMethodThatIssuesIt(Game<?, ?> game) {
        Book book = Book.of(game);
        assertThat(book.ruleIds()).contains("malformed", "off-board", "game-over", "occupied");
        assertThat(book.sections()).flatMap(Book.Section::parts).hasAtLeastOneElementOfType(Book.Figure.class);
        for (Link link : book.links()) {
            link.rule().ifPresent(rule -> {
                String constant = "Violation." + rule.toUpperCase(Locale.ROOT).replace('-', '_');
                // The engine issues game-over itself, when the rules give an outcome.
                String issued = rule.equals("game-over") ? "Optional<Outcome> outcome(" : '"' + rule + '"';
                assertThat(link.code().text()).as(rule).containsAnyOf(issued, constant);
            });
        }
    }

    @ParameterizedTest
    @CsvSource({
        "go, occupied suicide ko superko",
        "gomoku, occupied double-three double-four overline must-replace protected",
        "checkers, no-piece not-yours occupied not-diagonal backward too-far nothing-to-jump must-capture must-continue"
                + " must-capture-most ambiguous"
    })
    void theBooksHaveEveryRuleThatTheCodeHas(String id, String rules) throws IOException {
        Set<String> inBooks = new TreeSet<>();
        variantsOf(id).forEach(game -> inBooks.addAll(Book.of(game).ruleIds()));
        inBooks.removeAll(List.of("malformed", "off-board", "game-over"));

        Set<String> inCode = new TreeSet<>();
        for (String part : List.of("rules", "notation")) {
            try (Stream<Path> files =
                    Files.walk(Needs.checkout().resolve(id + "/src/main/java/dev/plyboard/" + id + "/" + part))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    NAMED_IN_CODE
                            .matcher(Files.readString(file))
                            .results()
                            .forEach(found -> inCode.add(found.group(1)));
                }
            }
        }
        assertThat(inBooks).isEqualTo(inCode).containsExactlyInAnyOrder(rules.split(" "));
    }

    @Test
    void aVariantGetsItsOwnRules() {
        assertThat(Cli.in(home).run("rules", "gomoku", "--variant", "renju").out())
                .contains("[double-three] is enforced by Fouls.doubleThree (Fouls.java:")
                .doesNotContain("protected");
        assertThat(Cli.in(home).run("rules", "gomoku", "--json").json().get("rules"))
                .map(rule -> rule.asText())
                .containsExactly("occupied", "off-board", "malformed", "game-over");
    }

    @Test
    void oneRuleComesWithItsCode() {
        assertThat(Cli.in(home).run("rules", "go", "KO").out())
                .contains("== Ko ==", "private static Optional<Violation> ko(")
                .doesNotContain("== Suicide ==");
        Cli.Result unknown = Cli.in(home).run("rules", "go", "suiside");
        assertThat(unknown.exit()).isEqualTo(2);
        assertThat(unknown.err()).contains("did you mean 'suicide'?");
    }

    @Test
    void aPluginWithoutABookShowsItsCommentAndCode() {
        String file = Needs.checkout().resolve("examples/TicTacToe.java").toString();
        assertThat(Cli.in(home)
                        .run("rules", "tic-tac-toe", "--source", "--plugin", file)
                        .out())
                .containsSubsequence(
                        "Three in a row wins", "9 moves", "TicTacToe.outcome (TicTacToe.java:", "winByRow(3)");
    }

    @Test
    void aBookThatIsWrongNamesItsLine() {
        List<String> lines = new ArrayList<>(List.of("plyboard rules 1", "section: Moves", "moves: a1"));
        lines.add("refused a1 as occupied: Taken.");
        assertThat(Book.of(new Booked(lines)).sections().get(0).parts()).hasSize(1);
        lines.set(3, "legal a1: Free.");
        assertThatThrownBy(() -> Book.of(new Booked(lines))).hasMessageContainingAll("line 4", "[occupied]");
        lines.set(3, "rule occupied: RuleBookTest.gone");
        assertThatThrownBy(() -> Book.of(new Booked(lines))).hasMessageContainingAll("line 4", "no method");
    }

    static final class Booked extends GridGame<Point> implements Textbook {
        private final List<String> lines;

        Booked(List<String> lines) {
            this.lines = lines;
        }

        @Override
        public Optional<String> ruleBook() {
            return Optional.of(String.join("\n", lines));
        }

        @Override
        public GridBoard start() {
            return GridBoard.empty(3, 3);
        }

        @Override
        public List<Point> legalMoves(GridBoard board) {
            return board.grid().emptyPoints();
        }

        @Override
        public GridBoard play(GridBoard board, Point move) {
            return board.place(move);
        }

        @Override
        public Optional<Outcome> outcome(GridBoard board) {
            return Optional.empty();
        }
    }
}
