package dev.plyboard.checkers.notation;

import dev.plyboard.api.Cell;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Violation;
import dev.plyboard.api.grid.Direction;
import dev.plyboard.api.grid.Point;
import dev.plyboard.checkers.rules.Captures;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.CheckersRules;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Moves such as {@code 11-15}, {@code 15x22x31}, {@code c3:e5} and {@code cd4}. A move is known by its squares, not its signs. */
public final class CheckersNotation implements Notation<CheckersBoard, CheckersMove> {
    private static final Pattern SIGN = Pattern.compile("\\s*[-–—x×:]\\s*|\\s+|(?<=\\d)(?=[a-wyz])");
    private static final Pattern SQUARE = Pattern.compile(SquareNames.PATTERN);
    private static final Pattern PAIRS_OF_DIGITS = Pattern.compile("(?:\\d\\d){2,}+");
    private static final int MOST_READINGS_SHOWN = 4;

    private final CheckersRules rules;
    private final SquareNames names;

    public CheckersNotation(CheckersRules rules) {
        this.rules = rules;
        names = new SquareNames(rules);
    }

    @Override
    public String name(Cell cell) {
        return names.name((Point) cell);
    }

    /** A capture is written with its whole route, which is never ambiguous. */
    @Override
    public String write(CheckersBoard board, CheckersMove move) {
        return move.route().stream()
                .map(names::name)
                .collect(Collectors.joining(move.isCapture() ? rules.captureSign() : "-"));
    }

    @Override
    public CheckersMove read(CheckersBoard board, String text) {
        List<CheckersMove> readings = readings(board, text);
        if (readings.size() > 1) {
            List<CheckersMove> shown =
                    readings.stream().limit(MOST_READINGS_SHOWN).toList();
            List<Point> victims =
                    shown.stream().flatMap(move -> move.victims().stream()).toList();
            throw new IllegalMoveException(Violation.of(
                            "ambiguous",
                            "{} fits {} different {}; give the whole route: {}",
                            text,
                            readings.size(),
                            victims.isEmpty() ? "moves" : "captures",
                            shown)
                    .marking(victims));
        }
        if (!readings.isEmpty()) {
            return readings.get(0);
        }
        return shortMove(text)
                .flatMap(written -> illegalMove(board, written, text))
                .orElseGet(() -> illegalMove(board, squaresIn(text, board)));
    }

    /**
     * The legal moves that a text may mean, each with another effect: none if it is illegal, several if ambiguous.
     *
     * @throws IllegalMoveException if the text is malformed or leaves the board
     */
    public List<CheckersMove> readings(CheckersBoard board, String text) {
        List<CheckersMove> legal = rules.legalMoves(board);
        return shortMove(text)
                .map(written ->
                        oneForEachEffect(withTwins(legal, board).stream().filter(written::fits), legal))
                .orElseGet(() -> readings(board, squaresIn(text, board), legal));
    }

    /** An exact route wins. Failing that, the written squares may be just some of a route's. */
    private List<CheckersMove> readings(CheckersBoard board, WrittenRoute written, List<CheckersMove> legal) {
        Optional<CheckersMove> listed =
                legal.stream().filter(written::isExactly).findFirst();
        if (listed.isPresent()) {
            return List.of(listed.get());
        }
        List<CheckersMove> routes = withTwins(legal, board);
        Predicate<CheckersMove> meant =
                routes.stream().anyMatch(written::isExactly) ? written::isExactly : written::fits;
        return oneForEachEffect(routes.stream().filter(meant), legal);
    }

    /** The legal moves, and the routes that are not listed only because they have the effect of one that is. */
    private List<CheckersMove> withTwins(List<CheckersMove> legal, CheckersBoard board) {
        if (rules.everyRouteIsAMove()) {
            return legal;
        }
        Set<CheckersMove.Effect> effects =
                legal.stream().map(CheckersMove::effect).collect(Collectors.toSet());
        Stream<CheckersMove> twins = new Captures(board.position(), rules)
                .allowed().stream().filter(route -> effects.contains(route.effect()));
        return Stream.concat(legal.stream(), twins).toList();
    }

    private static List<CheckersMove> oneForEachEffect(Stream<CheckersMove> routes, List<CheckersMove> legal) {
        Set<CheckersMove.Effect> effects = new HashSet<>();
        return routes.filter(route -> effects.add(route.effect()))
                .map(route -> asListed(route, legal))
                .toList();
    }

    /** Where twin routes count as one move, just one of them is among the legal moves. */
    private static CheckersMove asListed(CheckersMove route, List<CheckersMove> legal) {
        return legal.contains(route)
                ? route
                : legal.stream()
                        .filter(twin -> twin.effect().equals(route.effect()))
                        .findFirst()
                        .orElseThrow();
    }

    /** Squares that make no sense as a route may be short for a capture that is outranked or unfinished. */
    private CheckersMove illegalMove(CheckersBoard board, WrittenRoute written) {
        CheckersMove literal = new CheckersMove(written.squares(), List.of());
        if (rules.check(board, literal)
                .filter(fault -> fault.rule().startsWith("must-"))
                .isPresent()) {
            return literal;
        }
        return capturesAndBeginnings(board).filter(written::fits).findFirst().orElse(literal);
    }

    /** The capture or step that a short move seems to mean, so that the rules can say what is wrong with it. */
    private Optional<CheckersMove> illegalMove(CheckersBoard board, ShortMove written, String text) {
        Stream<CheckersMove> steps = board.position().piecesOf(board.toMove()).stream()
                .flatMap(from -> Direction.DIAGONAL.stream()
                        .map(diagonal -> CheckersMove.step(from, from.step(diagonal)))
                        .filter(step -> rules.squares().isDark(step.to())));
        Optional<CheckersMove> meant = Stream.concat(capturesAndBeginnings(board), steps)
                .filter(move -> written.fits(move) && rules.check(board, move).isPresent())
                .findFirst();
        if (meant.isEmpty() && text.chars().anyMatch(Character::isDigit)) {
            throw new IllegalMoveException(
                    Violation.of("no-piece", "{} has no piece that can play {}", board.toMove(), text));
        }
        return meant;
    }

    private Optional<ShortMove> shortMove(String text) {
        return ShortMove.in(plain(text), this::square);
    }

    /** Russian typists use the Cyrillic letters that look like a, c, e and x. */
    private static String plain(String text) {
        return text.strip()
                .toLowerCase(Locale.ROOT)
                .replace('а', 'a')
                .replace('с', 'c')
                .replace('е', 'e')
                .replace('х', 'x');
    }

    private Stream<CheckersMove> capturesAndBeginnings(CheckersBoard board) {
        List<CheckersMove> captures = new Captures(board.position(), rules).all();
        return Stream.concat(captures.stream(), captures.stream().flatMap(CheckersNotation::beginnings));
    }

    private static Stream<CheckersMove> beginnings(CheckersMove capture) {
        return IntStream.range(1, capture.victims().size())
                .mapToObj(jumps -> new CheckersMove(
                        capture.route().subList(0, jumps + 1), capture.victims().subList(0, jumps)));
    }

    private WrittenRoute squaresIn(String text, CheckersBoard board) {
        String plain = plain(text);
        List<String> words = List.of(
                PAIRS_OF_DIGITS.matcher(plain).matches() ? plain.split("(?<=\\G..)(?=.)") : SIGN.split(plain, -1));
        if (words.size() < 2 || !words.stream().allMatch(SQUARE.asMatchPredicate())) {
            CheckersMove example = rules.legalMoves(board).stream()
                    .findFirst()
                    .orElseGet(() -> rules.legalMoves(rules.start()).get(0));
            throw new IllegalMoveException(Violation.of(
                    Violation.MALFORMED, "'{}' is not a move; give the squares from and to, as in {}", text, example));
        }
        return new WrittenRoute(words.stream().map(this::square).toList());
    }

    private Point square(String name) {
        return names.parse(name)
                .orElseThrow(
                        () -> new IllegalMoveException(Violation.of(Violation.OFF_BOARD, "{}", names.offBoard(name))));
    }
}
