import dev.plyboard.api.*;
import dev.plyboard.api.capability.*;
import dev.plyboard.api.grid.*;
import dev.plyboard.api.view.*;
import java.util.*;
import java.util.stream.*;

/** Chinese chess, by the World Xiangqi Federation's rules. Red is the first side. */
public class Xiangqi extends FenGame<Xiangqi.Kind> implements Evaluation<FenBoard<Xiangqi.Kind>>, Textbook, Uci {
    private static final String START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
    private static final Look BLACK = Look.disc("Black", 0x1B1B1B);
    private static final int[] WORTH = {600, 120, 120, 270, 600, 290, 40};

    public enum Kind {
        GENERAL,
        ADVISOR,
        ELEPHANT,
        HORSE,
        CHARIOT,
        CANNON,
        SOLDIER
    }

    public Xiangqi() {
        super(START, Grid.square(9, 10), "KABNRCP", Kind.values(), Look.disc("Red", 0xB71C1C), BLACK);
    }

    @Override
    public String summary() {
        return "Chinese chess: mate the general in his palace.";
    }

    @Override
    public List<PieceMove> legalMoves(FenBoard<Kind> board) {
        return board.capturesFirst(moves(board));
    }

    private Stream<PieceMove> moves(FenBoard<Kind> board) {
        return board.moves((kind, move) -> reaches(kind, board.toMove(), move, board))
                .filter(move -> generalSafety(move, board).isEmpty());
    }

    private boolean reaches(Kind kind, Side side, PieceMove move, FenBoard<Kind> board) {
        return fits(kind, side, move) && mayStand(kind, side, move.to()) && isClear(kind, move, board);
    }

    @Override
    public Optional<Violation> check(FenBoard<Kind> board, PieceMove move) {
        return board.checkEnds(move).or(() -> movement(move, board)).or(() -> generalSafety(move, board));
    }

    /** The shape of each piece's move. A soldier goes forward, and sideways too once it is across the river. */
    protected boolean fits(Kind kind, Side side, PieceMove move) {
        int from = rank(move.from(), side);
        int to = rank(move.to(), side);
        return switch (kind) {
            case GENERAL -> move.files() + move.ranks() == 1;
            case ADVISOR -> move.files() == 1 && move.ranks() == 1;
            case ELEPHANT -> move.files() == 2 && move.ranks() == 2;
            case HORSE -> move.files() * move.ranks() == 2;
            case CHARIOT, CANNON -> move.isStraight();
            case SOLDIER -> move.files() + move.ranks() == 1 && (to > from || (to == from && from > 5));
        };
    }

    /** The points that a piece can ever reach. General and advisors keep to the palace, and elephants to their bank. */
    protected boolean mayStand(Kind kind, Side side, Point point) {
        int rank = rank(point, side);
        boolean inPalace = rank <= 3 && point.x() >= 3 && point.x() <= 5;
        return switch (kind) {
            case GENERAL -> inPalace;
            case ADVISOR -> inPalace && (point.x() + rank) % 2 == 0;
            case ELEPHANT -> rank <= 5 && point.x() % 2 == 0 && (point.x() + rank) % 4 == 3;
            case SOLDIER -> rank > 5 || (rank > 3 && point.x() % 2 == 0);
            default -> true;
        };
    }

    /** A horse's first, straight step must be free. A cannon captures over just one piece. Nothing else jumps. */
    protected boolean isClear(Kind kind, PieceMove move, FenBoard<Kind> board) {
        int screens = kind == Kind.CANNON && !board.isEmpty(move.to()) ? 1 : 0;
        return kind == Kind.HORSE ? board.isEmpty(move.halfway()) : move.piecesBetween(board.men()) == screens;
    }

    private Optional<Violation> movement(PieceMove move, FenBoard<Kind> board) {
        Kind kind = board.kindOn(move.from());
        if (!fits(kind, board.toMove(), move) || !move.promotion().isEmpty()) {
            return refuse("movement", "the {} on {} has no move such as {}", name(kind), move.from(), move);
        } else if (!mayStand(kind, board.toMove(), move.to())) {
            return kind == Kind.ELEPHANT
                    ? refuse("river", "an elephant cannot cross the river to {}", move.to())
                    : refuse("palace", "the {} cannot leave the palace for {}", name(kind), move.to());
        } else if (isClear(kind, move, board)) {
            return Optional.empty();
        }
        return kind == Kind.CANNON
                ? refuse("screen", "a cannon jumps just one piece to capture, and none otherwise")
                : refuse("blocked", "the {} on {} is blocked on its way to {}", name(kind), move.from(), move.to());
    }

    /** No move may leave its own general attacked, or the two generals facing each other on an open file. */
    protected Optional<Violation> generalSafety(PieceMove move, FenBoard<Kind> board) {
        FenBoard<Kind> after = board.with(move.playOn(board.men()));
        if (generalsFace(after)) {
            return refuse("facing", "the generals on {} would face each other", after.pointsOf(Kind.GENERAL));
        }
        List<Point> checkers = checkers(board.toMove(), after);
        return checkers.isEmpty() ? Optional.empty() : refuse("check", "{} would attack the general", checkers);
    }

    private static boolean generalsFace(FenBoard<Kind> board) {
        List<Point> generals = board.pointsOf(Kind.GENERAL);
        PieceMove gaze = new PieceMove(generals.get(0), generals.get(1));
        return gaze.files() == 0 && gaze.piecesBetween(board.men()) == 0;
    }

    private List<Point> checkers(Side side, FenBoard<Kind> board) {
        Point general = board.pointsOf(side, Kind.GENERAL).get(0);
        return board.attackers(general, side.opponent(), this::reaches);
    }

    @Override
    public FenBoard<Kind> play(FenBoard<Kind> board, PieceMove move) {
        return board.next(move.playOn(board.men()), board.isEmpty(move.to()));
    }

    @Override
    public Optional<Outcome> outcome(FenBoard<Kind> board) {
        if (isStuck(board, moves(board))) {
            List<Point> checkers = checkers(board.toMove(), board);
            String reason = checkers.isEmpty() ? "stalemate" : "checkmate";
            return Optional.of(Outcome.win(board.toMove().opponent(), reason).marking(checkers));
        } else if (board.count(List.of(Kind.SOLDIER, Kind.CHARIOT, Kind.HORSE, Kind.CANNON)) == 0) {
            return Optional.of(Outcome.drawOnClaim("no piece can cross the river"));
        }
        return board.drawIfRepeated()
                .map(draw -> perpetual(board.repeated()).orElse(draw))
                .or(() -> board.drawIfQuietFor(50, "fifty moves with no capture"));
    }

    /** A side that alone has checked with every move of a repetition loses; failing that, one that alone has chased. */
    protected Optional<Outcome> perpetual(List<FenBoard<Kind>> boards) {
        List<Side> wronged = new ArrayList<>(BOTH_SIDES);
        boards.stream().filter(b -> checkers(b.toMove(), b).isEmpty()).forEach(b -> wronged.remove(b.toMove()));
        String reason = "the opponent's perpetual " + (wronged.isEmpty() ? "chase" : "check");
        if (wronged.isEmpty()) {
            BOTH_SIDES.stream().filter(side -> isChased(side, boards)).forEach(wronged::add);
        }
        return wronged.size() == 1 ? Optional.of(Outcome.win(wronged.get(0), reason)) : Optional.empty();
    }

    /** Whether every opposing move made a new threat to one and the same piece, wherever that piece went. */
    private boolean isChased(Side side, List<FenBoard<Kind>> boards) {
        Set<Point> chased = new HashSet<>(boards.get(0).pointsOf(side));
        for (int i = 1; i < boards.size(); i++) {
            FenBoard<Kind> before = boards.get(i - 1);
            FenBoard<Kind> after = boards.get(i);
            if (after.toMove() == side) {
                chased.retainAll(threatened(before.with(after.men())));
                chased.removeAll(threatened(before));
            } else if (chased.removeIf(after::isEmpty)) {
                after.pointsOf(side).stream().filter(before::isEmpty).forEach(chased::add);
            }
        }
        return !chased.isEmpty();
    }

    private List<Point> threatened(FenBoard<Kind> board) {
        return board.moves((kind, move) -> !board.isEmpty(move.to()) && board.kindOn(move.to()) != Kind.GENERAL)
                .filter(move -> movement(move, board).isEmpty()
                        && generalSafety(move, board).isEmpty())
                .filter(capture -> isChase(capture, board))
                .map(PieceMove::to)
                .toList();
    }

    /** Whether the threat of this capture counts as a chase. */
    protected boolean isChase(PieceMove capture, FenBoard<Kind> board) {
        Kind hunter = board.kindOn(capture.from());
        Kind prey = board.kindOn(capture.to());
        boolean atHome = prey == Kind.SOLDIER && rank(capture.to(), board.toMove()) > 5;
        boolean offer = hunter == prey && moves(board.next(board.men(), false)).anyMatch(capture.reversed()::equals);
        boolean gains = (prey == Kind.CHARIOT && (hunter == Kind.HORSE || hunter == Kind.CANNON))
                || moves(play(board, capture)).map(PieceMove::to).noneMatch(capture.to()::equals);
        return gains && hunter != Kind.GENERAL && hunter != Kind.SOLDIER && !atHome && !offer;
    }

    @Override
    public FenBoard<Kind> readPosition(String text) {
        FenBoard<Kind> board = super.readPosition(text);
        Fen.require(board.castling().isEmpty() && board.enPassant().isEmpty(), "its third and fourth fields must be -");
        for (Side side : BOTH_SIDES) {
            Fen.require(board.pointsOf(side, Kind.GENERAL).size() == 1, "each side needs one general");
            for (Point point : board.pointsOf(side)) {
                Kind kind = board.kindOn(point);
                int count = board.pointsOf(side, kind).size();
                Fen.require(mayStand(kind, side, point), "no " + name(kind) + " of its side can reach " + point);
                Fen.require(count <= (kind == Kind.SOLDIER ? 5 : 2), "a side has " + count + " " + name(kind) + "s");
            }
        }
        Fen.require(!generalsFace(board), "the generals face each other");
        Fen.require(checkers(board.toMove().opponent(), board).isEmpty(), "the side that is not to move is in check");
        return board;
    }

    /** Material, with more for attackers that are near the opposing palace. A soldier across the river gains most. */
    @Override
    public int evaluate(FenBoard<Kind> board) {
        int lead = board.lead(WORTH, (man, point) -> {
            int rank = rank(point, man.side());
            int near = 12 - Math.abs(point.x() - 4) - Math.abs(rank - 8);
            return switch (man.kind()) {
                case GENERAL -> -10 * rank;
                case HORSE, CHARIOT -> 4 * near;
                case CANNON -> point.x() == 4 ? 15 : 0;
                case SOLDIER -> rank > 5 ? 8 * near : near;
                default -> 0;
            };
        });
        return lead + board.bestCapture(WORTH, this::reaches) * 3 / 4;
    }

    @Override
    public Optional<String> ruleBook() {
        return Optional.of("""
                plyboard rules 1
                section: The moves
                text: These are the World Xiangqi Federation's rules. Red moves first. A move is two points, as in h3e3.
                  The general steps along a line and an advisor diagonally, both within the palace. An elephant goes two
                  points diagonally, on its own bank, and a horse one straight and one diagonally on; neither jumps. A
                  chariot goes along a line, and so does a cannon, which captures only over one piece. A soldier steps
                  forward, and across the river sideways too. No general may be left attacked or facing the other.
                legal h3h10: The cannon takes the horse over a screen.
                rule not-yours: Xiangqi.check
                rule own-piece: Xiangqi.check
                rule off-board: Xiangqi.check
                rule movement: Xiangqi.fits
                rule palace: Xiangqi.mayStand
                rule river: Xiangqi.mayStand
                rule blocked: Xiangqi.isClear
                rule screen: Xiangqi.isClear
                rule check: Xiangqi.generalSafety
                rule facing: Xiangqi.generalSafety
                section: The end
                text: A side with no move loses, in check or not. Fifty moves each with no capture draw, checks or not,
                  as does a board on which no piece can cross the river. A position's third time ends the game. A side
                  that alone checked with every move since its first time loses. If neither did, a side that alone
                  chased one and the same piece with every move loses. Any other repetition is a draw.
                text: A chase is a move that newly threatens the legal capture of a piece which no legal reply
                  would avenge, or of a chariot by a horse or cannon. Threats by a general or soldier are none, nor
                  are those to a soldier on its own bank, or to a like piece that could capture first. Not judged are
                  threats of mate and gains by a longer exchange, and no arbiter's warning comes before the loss.
                code: Xiangqi.isChase
                """);
    }

    @Override
    public View view(FenBoard<Kind> board) {
        return onBoard(GridView.cells(board.men(), man -> piece(man).withArt(character(man)), Place.Shape.CROSSING))
                .withLabels(GridView.labels(board.men(), Coordinates.STANDARD));
    }

    // The art: the board's lines, and each character as brush strokes in a box of 100 by 100.

    private static View onBoard(View pieces) {
        List<View.Line> lines = new ArrayList<>(List.of(View.Line.of(0, 4, 0, 5), View.Line.of(8, 4, 8, 5)));
        IntStream.range(0, 10).forEach(y -> lines.add(View.Line.of(0, y, 8, y)));
        IntStream.range(0, 9).forEach(x -> lines.addAll(List.of(View.Line.of(x, 0, x, 4), View.Line.of(x, 5, x, 9))));
        for (int y : List.of(0, 7)) {
            lines.addAll(List.of(View.Line.of(3, y, 5, y + 2), View.Line.of(5, y, 3, y + 2)));
        }
        return pieces.map(place -> MARKED.contains(place.cell().toString()) ? place.withShape(Place.Shape.STAR) : place)
                .withAreas(List.of(View.Area.box(0, 4, 8, 5, 0xB5D0D0)))
                .withLines(lines);
    }

    private static final Set<String> MARKED = Set.of("b3 h3 a4 c4 e4 g4 i4 a7 c7 e7 g7 i7 b8 h8".split(" "));

    private String character(Chessman<Kind> man) {
        String characters = man.side() == Side.FIRST ? "帥仕相馬車炮兵" : "將士象馬車砲卒";
        return String.valueOf(characters.charAt("KABNRCP".indexOf(letter(man.kind()))));
    }

    @Override
    public Map<String, Art> art() {
        return ART;
    }

    /** Each character, and then its strokes. */
    private static final String CHARACTERS = """
            帥 M38 24 L34 32 M29 32 V70 M29 32 H43 V47 H29 M29 56 H44 V70 H29 M52 63 V38 H73 V60 L70 62 M62 24 V77
            將 M41 24 V77 M29 30 V44 H41 M24 55 H41 M32 55 Q32 66 28 71 M58 23 Q54 31 47 36 M57 28 H70 Q64 43 49 49
               M51 37 L54 41 M58 33 L60 37 M47 56 H76 M66 48 V72 Q66 76 60 75 M53 62 L57 67
            仕 M40 26 Q35 41 25 51 M34 42 V74 M44 46 H76 M60 26 V69 M48 69 H72
            士 M26 45 H74 M50 24 V70 M34 70 H66
            相 M25 40 H46 M37 25 V75 M37 41 Q33 54 24 62 M39 48 L46 55 M53 31 H71 V71 H53 Z M53 44 H71 M53 57 H71
            象 M46 21 Q41 29 31 35 M44 26 H58 L53 34 M35 34 H67 V45 H35 Z M51 34 Q50 49 27 56 M45 50 Q58 60 53 74
               Q51 79 45 76 M49 56 Q40 63 28 65 M53 62 Q42 71 31 73 M68 51 L57 57 M55 54 Q62 67 73 69
            馬 M68 26 H37 V55 H71 Q71 70 67 74 L62 73 M37 36 H65 M37 45 H65 M52 26 V55
               M32 62 L28 71 M40 63 L41 70 M49 62 L51 69 M57 61 L60 66
            車 M31 31 H69 M35 40 H65 V58 H35 Z M35 49 H65 M27 67 H73 M50 22 V79
            炮 M26 40 L26 50 M44 37 L40 45 M34 27 V48 Q34 63 26 71 M35 57 L42 65 M55 24 Q52 35 47 41
               M53 33 H72 Q72 50 69 56 L66 55 M51 43 H61 V54 H51 M51 43 V67 Q51 72 57 72 H67 Q72 72 72 65
            砲 M26 33 H44 M35 33 Q32 48 23 58 M31 50 H42 V67 H31 Z M55 24 Q52 35 47 41
               M53 33 H72 Q72 50 69 56 L66 55 M51 43 H61 V54 H51 M51 43 V67 Q51 72 57 72 H67 Q72 72 72 65
            兵 M63 25 Q50 30 37 31 V58 M37 42 H68 M57 42 V58 M25 58 H75 M43 65 Q38 72 32 74 M57 65 L67 74
            卒 M49 22 L51 29 M30 32 H70 M40 38 Q37 47 29 53 M39 44 L45 49 M61 38 Q59 45 54 50 M60 44 L70 52
               M26 61 H74 M50 55 V79""";

    private static final Map<String, Art> ART = Stream.of(CHARACTERS.split("\n(?! )"))
            .map(entry -> disc(entry.substring(0, 1), entry.substring(1)))
            .collect(Collectors.toUnmodifiableMap(Art::glyph, art -> art));

    private static Art disc(String character, String strokes) {
        return Art.of(character)
                .shape(Drawing.circle(50, 50, 46), Paint.of(0xFAECCB))
                .stroke(Drawing.circle(50, 50, 40), 1.6, Paint.SIDE)
                .stroke(strokes, 4.7, Paint.SIDE);
    }
}
