import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Settings;
import dev.plyboard.api.Violation;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.explain.Explanation;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.source.Excerpt;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * An explanation marks only lines that ran, and ends on the one that made its verdict. What ran is measured in the
 * games' byte code, of which explanations know nothing.
 */
class ExplainedLinesTest {
    private static final Catalogue GAMES = Catalogue.discover(new LineCoverage());
    private static final int LONGEST_GAME = 400;
    private static final int TRIES = 12;
    private static final List<String> ODD_MOVES = List.of("what", "pass", "z30", "a1-z9", "99-1", "swap", "0");

    /** What chance is slow to find: a game, its options, a position, and moves of which the last is explained. */
    private static final String RARE = """
            backgammon | standard | ABgAAAAABAAAAA 65 | 24/19
            backgammon | standard | oAAAAAAABAAAAA 65 | 24/13
            checkers | russian | W:WKc3,Kc5:Bh6 | cd4
            chess | standard | start | e2e4q
            chinese-checkers | standard players=2 | m17,l16,n16,k15,m15,o15,l14,n14,p14,m9/a5,c5,e5,g5,b6,d6,f6,c7,e7,d8 1 9 | p14-q13
            connect-four | standard | start | 1 1 1 1 1 1 1
            gomoku | renju opening=taraguchi | start | h9
            gomoku | renju opening=taraguchi | start | h8 swap swap
            gomoku | renju opening=taraguchi | start | h8 h9 i9 offer-ten
            gomoku | renju opening=taraguchi | start | h8 h9 i9 g7 offer-ten a1 swap
            gomoku | renju opening=taraguchi | start | h8 h9 i9 g7 offer-ten a1 a1
            gomoku | renju opening=taraguchi | start | h8 h9 i9 g7 offer-ten a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1
            lasca | standard | .,.,.,./b,b,./W,.,.,./.,.,./.,.,.,./.,.,./.,.,.,. w | a5xc7
            xiangqi | standard | 5k3/9/9/9/9/2B6/9/9/9/R2K5 w | c5e7
            xiangqi | standard | 4k4/9/9/9/9/9/9/9/4A4/R3K4 w | e2d3
            """;

    private static final StringBuilder API_SOURCE = new StringBuilder();

    private final Random random = new Random(1);
    private final Set<String> explained = new HashSet<>();
    private final SoftAssertions softly = new SoftAssertions();

    @BeforeAll
    static void readTheApi() throws IOException {
        try (Stream<Path> files = Files.walk(Needs.checkout().resolve("engine-api/src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.readAllLines(file).stream()
                        .filter(line -> !line.strip().startsWith("*"))
                        .forEach(API_SOURCE::append);
            }
        }
    }

    static Stream<String> games() {
        return GAMES.listings().stream().map(Catalogue.Listing::id);
    }

    @Test
    void ofTwoLinesWithOneRuleIdTheOneThatRanIsMarked() {
        assertThat(statement(lastStep("checkers", "start 11-15 24-20", "15-11")))
                .contains("cannot go backward");
        assertThat(statement(lastStep("go", "start A1 A2 K10 B2 K11 C1", "B1"))).contains("lost.size()");
    }

    @Test
    void anEndingMarksTheLineThatEndedTheGame() {
        String won = "start h8 a1 h9 a2 h10 a3 h11 a4";
        assertThat(statement(lastStep("gomoku", won, "h12"))).contains("Outcome.byRow");
        assertThat(statement(lastStep("gomoku", won + " h12", "a5"))).contains("Outcome.byRow");
        assertThat(statement(lastStep("go", "start pass", "pass"))).contains("bothPassed()");
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyRuleAndEndingIsExplainedByLinesThatRan(String id) {
        Game<?, ?> game = GAMES.get(id);
        Set<String> inBooks = new HashSet<>();
        for (var variant : game.variants()) {
            Game<?, ?> chosen = game.with(Settings.of(variant.id()));
            Book book = Book.of(chosen);
            inBooks.addAll(book.ruleIds());
            book.sections().stream()
                    .flatMap(section -> section.parts().stream())
                    .forEach(part -> {
                        if (part instanceof Book.Figure figure && figure.move().isPresent()) {
                            Choice choice = new Choice(Optional.of(variant.id()), Map.of());
                            check(
                                    after(
                                            PositionText.read(game, choice, figure.position())
                                                    .root()
                                                    .lineEnd(),
                                            figure.moves()),
                                    figure.move().get());
                        }
                    });
            wander(small(chosen));
        }
        RARE.lines()
                .map(row -> row.split(" *\\| *"))
                .filter(row -> row[0].equals(id))
                .forEach(row -> {
                    List<String> moves = List.of(row[3].split(" "));
                    Node<?, ?> start = PositionText.read(game, choice(row[1]), row[2])
                            .root()
                            .lineEnd();
                    check(after(start, moves.subList(0, moves.size() - 1)), moves.get(moves.size() - 1));
                });
        softly.assertThat(inBooks.stream().filter(rule -> !explained.contains(rule)))
                .as("rules of %s never broken", id)
                .isEmpty();
        softly.assertAll();
    }

    /** Plays at random to the end, and tries wrong moves on the way. */
    private <B extends Board, M extends Move> void wander(Game<B, M> game) {
        Node<B, M> node = new GameTree<>(game).root();
        List<String> cells = game.view(node.board()).places().stream()
                .map(place -> game.notation().name(place.cell()))
                .toList();
        List<String> seen = new ArrayList<>(ODD_MOVES);
        while (node.outcome().isEmpty() && node.ply() < LONGEST_GAME) {
            String move = game.notation().write(node.board(), anyOf(node.legalMoves()));
            seen.add(move);
            for (int tried = 0; tried < TRIES && (node.ply() < 60 || node.ply() % 10 == 0); tried++) {
                check(
                        node,
                        switch (tried % 4) {
                            case 0 -> node.ply() < 2 ? anyOf(ODD_MOVES) : anyOf(seen);
                            case 1 -> cells.isEmpty() ? move : anyOf(cells) + anyOf(List.of("", "-")) + anyOf(cells);
                            default -> mistyped(move);
                        });
            }
            Node<B, M> next = node.play(move);
            if (next.outcome().isPresent()) {
                check(node, move);
            }
            node = next;
        }
        check(node, anyOf(seen));
    }

    private String mistyped(String move) {
        char[] letters = move.toCharArray();
        letters[random.nextInt(letters.length)] += (char) (random.nextInt(7) - 3);
        return new String(letters);
    }

    /** Each sentence of a game is explained once, and each rule once in each variant. */
    private <B extends Board, M extends Move> void check(Node<B, M> node, String typed) {
        CheckedMove<B, M> verdict = CheckedMove.on(node, typed);
        Optional<Violation> broken = verdict.violation();
        String rule = broken.map(Violation::rule).orElse("legal");
        explained.add(rule);
        boolean isNew = explained.add(node.game().settings().variant() + " " + rule);
        if (!explained.add(broken.map(Violation::template).orElse(typed)) && !isNew) {
            return;
        }
        Set<String> ran = LineCoverage.of(() -> {
            if (CheckedMove.on(node, typed).isLegal()) {
                var unused = node.game()
                        .rules()
                        .outcome(node.game()
                                .rules()
                                .play(node.board(), verdict.move().orElseThrow()));
            }
        });
        Explanation explanation = Explanation.of(node, typed);
        String where = node.game().id() + " " + node.game().settings().variant() + ", " + verdict.sentence();
        for (Explanation.Step step : explanation.steps()) {
            step.code()
                    .ifPresent(code -> softly.assertThat(
                                    linesOf(code).anyMatch(line -> ran.contains(code.file() + ":" + line)))
                            .as("%s: %s ran", where, code.place())
                            .isTrue());
        }
        softly.assertThat(explanation.last().code()).as(where).isPresent();
        String marked =
                explanation.last().code().map(ExplainedLinesTest::statement).orElse("");
        if (rule.equals(Violation.GAME_OVER)
                || (verdict.isLegal() && verdict.after().outcome().isPresent())) {
            softly.assertThat(marked).as(where).containsPattern("Outcome[.(]|\\bwinBy|[dD]raw|Optional\\.of\\(");
        } else if (broken.isPresent() && API_SOURCE.indexOf('"' + broken.get().template() + '"') < 0) {
            softly.assertThat(marked)
                    .as(where)
                    .containsAnyOf(
                            '"' + rule + '"', rule.toUpperCase(Locale.ROOT).replace('-', '_'));
        }
        softly.assertThat(Book.covers(rule, node.game()) || verdict.isLegal())
                .as("%s is in the book", where)
                .isTrue();
    }

    /** The marked statement, or the whole method where its heading is marked. */
    private static IntStream linesOf(Excerpt code) {
        int end = code.firstLine() + code.lines().size();
        boolean isHeading = !code.lines().get(code.line() - code.firstLine()).startsWith(" ");
        int last = IntStream.range(code.line(), end)
                .filter(line ->
                        !isHeading && code.lines().get(line - code.firstLine()).matches(".*[;{]"))
                .findFirst()
                .orElse(end - 1);
        return IntStream.rangeClosed(code.line(), last);
    }

    private static String statement(Excerpt code) {
        return String.join(
                "\n",
                linesOf(code)
                        .mapToObj(line -> code.lines().get(line - code.firstLine()))
                        .toList());
    }

    private static Excerpt lastStep(String game, String position, String move) {
        Node<?, ?> node = PositionText.read(GAMES.get(game), Choice.DEFAULTS, position)
                .root()
                .lineEnd();
        return Explanation.of(node, move).last().code().orElseThrow();
    }

    private static Game<?, ?> small(Game<?, ?> game) {
        return game.id().equals("go") ? game.with(game.settings().with("size", "5")) : game;
    }

    private static Choice choice(String words) {
        String[] parts = words.split("[ =]", -1);
        return new Choice(Optional.of(parts[0]), parts.length == 1 ? Map.of() : Map.of(parts[1], parts[2]));
    }

    private static Node<?, ?> after(Node<?, ?> start, List<String> moves) {
        Node<?, ?> node = start;
        for (String move : moves) {
            node = node.play(move);
        }
        return node;
    }

    private <T> T anyOf(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
