import dev.plyboard.api.*;
import dev.plyboard.api.capability.*;
import dev.plyboard.api.grid.*;
import dev.plyboard.api.view.*;
import java.util.*;
import java.util.stream.*;

/** Chess, by the FIDE Laws of Chess. The numbers in the comments are their articles. White is the first side. */
public class Chess extends AlgebraicGame<Chess.Kind> implements Evaluation<FenBoard<Chess.Kind>>, Textbook, Uci {
    private static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    private static final Look WHITE = Look.disc("White", 0xF5F5F0);
    private static final Look BLACK = Look.disc("Black", 0x1B1B1B);
    private static final List<String> PROMOTIONS = List.of("q", "r", "b", "n");
    private static final int[] WORTH = {1000, 900, 500, 330, 320, 100};

    public enum Kind {
        KING,
        QUEEN,
        ROOK,
        BISHOP,
        KNIGHT,
        PAWN
    }

    public Chess() {
        super(START, Grid.square(8, 8), "KQRBNP", Kind.values(), WHITE, BLACK);
    }

    @Override
    public String summary() {
        return "Checkmate the king, by the FIDE Laws.";
    }

    @Override
    public List<PieceMove> legalMoves(FenBoard<Kind> board) {
        return board.capturesFirst(moves(board));
    }

    private Stream<PieceMove> moves(FenBoard<Kind> board) {
        return board.moves((kind, move) -> fits(kind, move, board) && move.piecesBetween(board.men()) == 0)
                .filter(move -> castling(move, board).isEmpty()
                        && kingSafety(move, board).isEmpty())
                .flatMap(move -> promotes(move, board) ? PROMOTIONS.stream().map(move::promotingTo) : Stream.of(move));
    }

    @Override
    public Optional<Violation> check(FenBoard<Kind> board, PieceMove move) {
        return board.checkEnds(move)
                .or(() -> movement(move, board))
                .or(() -> castling(move, board))
                .or(() -> kingSafety(move, board))
                .or(() -> promotion(move, board));
    }

    /** 3.2 to 3.8.1: the squares that a piece attacks when nothing is in its way. */
    protected boolean aims(Kind kind, Side side, PieceMove move) {
        return switch (kind) {
            case KING -> Math.max(move.files(), move.ranks()) == 1;
            case QUEEN -> move.isStraight() || move.isDiagonal();
            case ROOK -> move.isStraight();
            case BISHOP -> move.isDiagonal();
            case KNIGHT -> move.files() * move.ranks() == 2;
            case PAWN -> move.files() == 1 && rank(move.to(), side) == rank(move.from(), side) + 1;
        };
    }

    /** A piece moves as it attacks, but for a pawn (3.7) and for a king that castles (3.8.2). */
    protected boolean fits(Kind kind, PieceMove move, FenBoard<Kind> board) {
        int from = rank(move.from(), board.toMove());
        int to = rank(move.to(), board.toMove());
        if (kind == Kind.PAWN && move.files() == 0) {
            return board.isEmpty(move.to()) && (to == from + 1 || (from == 2 && to == 4));
        } else if (kind == Kind.PAWN) {
            return aims(kind, board.toMove(), move) && (!board.isEmpty(move.to()) || isEnPassant(move, board));
        }
        return aims(kind, board.toMove(), move) || (from == 1 && to == 1 && castles(move, board));
    }

    /** 3.5: only a knight, whose move has no squares between its ends, passes other pieces. */
    private Optional<Violation> movement(PieceMove move, FenBoard<Kind> board) {
        Kind kind = board.kindOn(move.from());
        if (!fits(kind, move, board)) {
            return refuse("movement", "a {} cannot go from {} to {}", name(kind), move.from(), move.to());
        }
        return move.piecesBetween(board.men()) == 0
                ? Optional.empty()
                : refuse("blocked", "a piece stands between {} and {}", move.from(), move.to());
    }

    /** 3.8.2: king and rook are unmoved, with nothing between them, and the king leaves and crosses no attack. */
    protected Optional<Violation> castling(PieceMove move, FenBoard<Kind> board) {
        if (!castles(move, board)) {
            return Optional.empty();
        }
        PieceMove rook = rookIn(move);
        if (board.castling().chars().noneMatch(right -> corner(right).equals(rook.from()))) {
            return refuse("castling", "castling needs a king, and a rook on {}, that have never moved", rook.from());
        } else if (rook.piecesBetween(board.men()) > 0) {
            return refuse("castling", "a piece stands between the king and the rook on {}", rook.from());
        }
        return Stream.of(move.from(), rook.to())
                .filter(square -> !board.attackers(square, board.toMove().opponent(), this::attacks)
                        .isEmpty())
                .findFirst()
                .map(square -> Violation.of("castling", "the king cannot castle while {} is attacked", square));
    }

    /** 3.9.2: no move may put or leave the mover's own king in check. */
    protected Optional<Violation> kingSafety(PieceMove move, FenBoard<Kind> board) {
        List<Point> checkers = checkers(board.toMove(), board.with(moved(move, board)));
        return checkers.isEmpty() ? Optional.empty() : refuse("check", "the king would be in check from {}", checkers);
    }

    /** 3.7.3.3: a pawn that reaches the last rank is exchanged for a queen, rook, bishop or knight. */
    private Optional<Violation> promotion(PieceMove move, FenBoard<Kind> board) {
        if (promotes(move, board) && !PROMOTIONS.contains(move.promotion())) {
            return refuse("promotion", "the pawn must be promoted: add q, r, b or n, as in {}", move.promotingTo("q"));
        } else if (!promotes(move, board) && !move.promotion().isEmpty()) {
            return refuse("promotion", "only a pawn that reaches the last rank is promoted");
        }
        return Optional.empty();
    }

    @Override
    public FenBoard<Kind> play(FenBoard<Kind> board, PieceMove move) {
        var men = moved(move, board);
        if (!move.promotion().isEmpty()) {
            Kind chosen = lettered(move.promotion().charAt(0)).orElseThrow().kind();
            men = men.with(move.to(), new Chessman<>(board.toMove(), chosen));
        }
        boolean pawn = board.kindOn(move.from()) == Kind.PAWN;
        Optional<Point> passed = pawn && move.ranks() == 2 ? Optional.of(move.halfway()) : Optional.empty();
        boolean quiet = !pawn && board.isEmpty(move.to());
        return withRealEnPassant(board.next(men, quiet, rightsLeft(board.with(men)), passed));
    }

    /** Castling moves the rook too, and a capture en passant takes the pawn beside the capturer. */
    private Grid<Chessman<Kind>> moved(PieceMove move, FenBoard<Kind> board) {
        var men = move.playOn(board.men());
        if (isEnPassant(move, board)) {
            return men.without(new Point(move.to().x(), move.from().y()));
        }
        return castles(move, board) ? rookIn(move).playOn(men) : men;
    }

    /** A right to castle is lost for good once its king or its rook is not at home. */
    private String rightsLeft(FenBoard<Kind> board) {
        StringBuilder left = new StringBuilder();
        for (char right : "KQkq".toCharArray()) {
            Side side = Character.isUpperCase(right) ? Side.FIRST : Side.SECOND;
            boolean atHome = board.pointsOf(side, Kind.ROOK).contains(corner(right))
                    && board.pointsOf(side, Kind.KING)
                            .contains(new Point(4, corner(right).y()));
            left.append(atHome && board.castling().indexOf(right) >= 0 ? right : "");
        }
        return left.toString();
    }

    /** 9.2.3.1: the square that a pawn has passed makes a position differ only if the pawn can be taken there. */
    private FenBoard<Kind> withRealEnPassant(FenBoard<Kind> board) {
        if (board.enPassant().isEmpty()) {
            return board;
        }
        Point passed = board.enPassant().get();
        boolean real = board.attackers(passed, board.toMove(), this::attacks).stream()
                .map(from -> new PieceMove(from, passed))
                .anyMatch(move ->
                        isEnPassant(move, board) && kingSafety(move, board).isEmpty());
        return real ? board : board.withoutEnPassant();
    }

    /** 5.1.1, 5.2.1, 5.2.2, 9.2 and 9.3. A mate stands even on the fiftieth move. */
    @Override
    public Optional<Outcome> outcome(FenBoard<Kind> board) {
        if (isStuck(board, moves(board))) {
            List<Point> checkers = checkers(board.toMove(), board);
            Outcome mate = Outcome.win(board.toMove().opponent(), "checkmate").marking(checkers);
            return Optional.of(checkers.isEmpty() ? Outcome.draw("stalemate") : mate);
        } else if (isDead(board)) {
            return Optional.of(Outcome.drawOnClaim("neither side has the pieces to mate"));
        }
        return board.drawIfRepeated().or(() -> board.drawIfQuietFor(50, "fifty moves with no capture or pawn move"));
    }

    /** Beside the kings there is one knight, or nothing but bishops on squares of one colour. */
    protected boolean isDead(FenBoard<Kind> board) {
        int others = 62 - board.men().emptyPoints().size();
        List<Point> bishops = board.pointsOf(Kind.BISHOP);
        return (others == 1 && board.pointsOf(Kind.KNIGHT).size() == 1)
                || (others == bishops.size()
                        && bishops.stream().map(Chess::isDark).distinct().count() <= 1);
    }

    private List<Point> checkers(Side side, FenBoard<Kind> board) {
        return board.attackers(board.pointsOf(side, Kind.KING).get(0), side.opponent(), this::attacks);
    }

    private boolean attacks(Kind kind, Side side, PieceMove move, FenBoard<Kind> board) {
        return aims(kind, side, move) && move.piecesBetween(board.men()) == 0;
    }

    private boolean promotes(PieceMove move, FenBoard<Kind> board) {
        return rank(move.to(), board.toMove()) == 8 && board.kindOn(move.from()) == Kind.PAWN;
    }

    private static boolean isEnPassant(PieceMove move, FenBoard<Kind> board) {
        return board.enPassant().equals(Optional.of(move.to())) && board.kindOn(move.from()) == Kind.PAWN;
    }

    private static boolean castles(PieceMove move, FenBoard<Kind> board) {
        return move.files() == 2 && move.from().x() == 4 && board.kindOn(move.from()) == Kind.KING;
    }

    private static PieceMove rookIn(PieceMove castling) {
        int file = castling.to().x() == 6 ? 7 : 0;
        return new PieceMove(new Point(file, castling.to().y()), castling.halfway());
    }

    private static Point corner(int right) {
        return new Point(Character.toLowerCase(right) == 'k' ? 7 : 0, Character.isUpperCase(right) ? 0 : 7);
    }

    private static boolean isDark(Point square) {
        return (square.x() + square.y()) % 2 == 0;
    }

    /** Appendix C: castling has a name of its own. */
    @Override
    protected String specialName(FenBoard<Kind> board, PieceMove move) {
        return !castles(move, board) ? "" : move.to().x() == 6 ? "O-O" : "O-O-O";
    }

    /** Appendix C: a check is marked +, and a mate #. */
    @Override
    protected String suffix(FenBoard<Kind> reached) {
        return checkers(reached.toMove(), reached).isEmpty() ? "" : isStuck(reached, moves(reached)) ? "#" : "+";
    }

    @Override
    public List<String> pgnVariants() {
        return List.of("", "Standard", "Chess", "Normal", "From Position");
    }

    @Override
    public FenBoard<Kind> readPosition(String text) {
        FenBoard<Kind> board = super.readPosition(text);
        for (Side side : BOTH_SIDES) {
            Fen.require(board.pointsOf(side, Kind.KING).size() == 1, "each side needs one king");
            int promoted = Stream.of(Kind.QUEEN, Kind.ROOK, Kind.BISHOP, Kind.KNIGHT)
                    .mapToInt(kind -> Math.max(0, board.pointsOf(side, kind).size() - (kind == Kind.QUEEN ? 1 : 2)))
                    .sum();
            Fen.require(
                    board.pointsOf(side, Kind.PAWN).size() + promoted <= 8,
                    "a side has more than eight pawns, promoted ones included");
        }
        Side waiting = board.toMove().opponent();
        Fen.require(board.pointsOf(Kind.PAWN).stream().allMatch(pawn -> pawn.y() % 7 > 0), "a pawn is on rank 1 or 8");
        Fen.require(checkers(waiting, board).isEmpty(), "the side that is not to move is in check");
        Fen.require(checkers(board.toMove(), board).size() <= 2, "no move gives check with three pieces");
        Fen.require(
                rightsLeft(board).equals(board.castling()),
                "castling is - or some of KQkq, in that order, each with its king and rook at home");
        board.enPassant().ifPresent(passed -> {
            Direction ahead = waiting == Side.FIRST ? Direction.NORTH : Direction.SOUTH;
            Fen.require(
                    rank(passed, waiting) == 3
                            && board.pointsOf(waiting, Kind.PAWN).contains(passed.step(ahead))
                            && board.isEmpty(passed)
                            && board.isEmpty(passed.step(ahead, -1)),
                    "no pawn has just passed over " + passed);
        });
        return withRealEnPassant(board);
    }

    /** Material and the centre. With few pieces left pawns run, and the king of the side that leads closes in. */
    @Override
    public int evaluate(FenBoard<Kind> board) {
        boolean ending = board.men().emptyPoints().size() > 50;
        int lead = board.lead(WORTH, (man, square) -> {
            int centre = Math.min(square.x(), 7 - square.x()) + Math.min(square.y(), 7 - square.y());
            return switch (man.kind()) {
                case KING -> centre * (ending ? 10 : -10);
                case PAWN -> (rank(square, man.side()) - 2) * (ending ? 15 : 2 * centre - 4);
                default -> centre * (man.kind() == Kind.KNIGHT || man.kind() == Kind.BISHOP ? 8 : 1);
            };
        });
        PieceMove kings = new PieceMove(
                board.pointsOf(Kind.KING).get(0), board.pointsOf(Kind.KING).get(1));
        int distance = ending ? Integer.signum(lead / 300) * (kings.files() + kings.ranks()) : 0;
        return lead - 5 * distance + board.bestCapture(WORTH, this::attacks) * 3 / 4;
    }

    @Override
    public Optional<String> ruleBook() {
        return Optional.of("""
                plyboard rules 1
                section: The moves
                text: These are the FIDE Laws of Chess. White moves first. A move is two squares, as in g1f3; Nf3 is
                  read too. It captures an opposing piece that it lands on. A rook goes along a file or rank, a bishop
                  along a diagonal, a queen along either, and a king one square. Only a knight leaps over pieces, two
                  squares one way and one across.
                text: A pawn goes one square forward, or two on its first move, and captures one square diagonally
                  forward. Just after a double step it may be taken en passant, on the square that it passed.
                moves: e2e4 a7a6 e4e5 d7d5
                legal e5d6: White captures en passant.
                rule movement: Chess.movement
                rule blocked: Chess.movement
                rule not-yours: Chess.check
                rule own-piece: Chess.check
                rule off-board: Chess.check
                section: Check, castling and promotion
                text: No move may leave its own king attacked. To castle, the king goes two squares towards a rook, as
                  in e1g1, and the rook to the square that it crossed. Neither may have moved, nothing may stand between
                  them, and the king may not leave or cross an attacked square.
                position: 4kr2/1P6/8/8/8/8/8/R3K2R w KQ - 0 1
                refused e1g1 as castling: White tries the short side.
                legal b7b8q: A pawn on the last rank becomes a queen, rook, bishop or knight: q, r, b or n.
                rule check: Chess.kingSafety
                rule castling: Chess.castling
                rule promotion: Chess.promotion
                section: The end
                text: A side with no move is checkmated if it is in check; if not, stalemate draws. So do a position's
                  third time and fifty moves each with no capture or pawn move, with no need to claim. So does a dead
                  position, but only where the kings are alone, with one knight, or with bishops all on one colour.
                code: Chess.outcome
                """);
    }

    @Override
    public View view(FenBoard<Kind> board) {
        boolean inCheck = !checkers(board.toMove(), board).isEmpty();
        List<Point> king = board.pointsOf(board.toMove(), Kind.KING);
        return GridView.chequered(board.men(), this::piece)
                .map(place -> inCheck && king.get(0).equals(place.cell()) ? place.withColour(0xE06C5C) : place)
                .withLabels(GridView.labels(board.men(), Coordinates.STANDARD));
    }

    // The art: each piece in a box of 100 by 100, painted from the back to the front.

    @Override
    public Map<String, Art> art() {
        return ART;
    }

    private static final Art KING = onFoot(Art.of("♚")
            .shape("M47 6 H53 V12 H59 V18 H53 V30 H47 V18 H41 V12 H47 Z")
            .shape("M50 25 C58 25 61 32 59 40 L50 60 L41 40 C39 32 42 25 50 25 Z")
            .shape("M50 47 C55 33 72 28 81 37 C91 48 78 60 69 69 H31 C22 60 9 48 19 37 C28 28 45 33 50 47 Z")
            .stroke("M50 49 V62 M41 61 C40 46 30 38 24 44 C20 50 29 56 34 61 Z", 2, Paint.INK)
            .stroke("M59 61 C60 46 70 38 76 44 C80 50 71 56 66 61 Z", 2, Paint.INK)
            .shape("M30 69 H70 L68 78 H32 Z")
            .stroke("M33 69 H67", 2, Paint.INK));

    private static final Art QUEEN = onFoot(Art.of("♛")
            .shape("M30 69 L15 30 L33 51 L31 20 L44 48 L50 15 L56 48 L69 20 L67 51 L85 30 L70 69 Z")
            .shape(Drawing.circle(14, 28, 5) + Drawing.circle(31, 18, 5) + Drawing.circle(50, 14, 5))
            .shape(Drawing.circle(86, 28, 5) + Drawing.circle(69, 18, 5))
            .shape("M30 69 H70 L68 78 H32 Z")
            .stroke("M33 69 H67 M31 61 Q50 55 69 61", 2, Paint.INK));

    private static final Art ROOK = onFoot(Art.of("♜")
            .shape("M29 78 L35 69 L37 40 H63 L65 69 L71 78 Z")
            .shape("M27 16 H38 V24 H45 V16 H55 V24 H62 V16 H73 V33 L63 41 H37 L27 33 Z")
            .stroke("M31 33 H69 M39 41 H61 M37 69 H63", 2, Paint.INK));

    private static final Art BISHOP = onFoot(Art.of("♝")
            .shape("M33 78 Q41 73 42 65 H58 Q59 73 67 78 Z")
            .shape("M50 18 C62 27 71 38 67 50 Q65 57 59 61 H41 Q35 57 33 50 C29 38 38 27 50 18 Z")
            .shape(Drawing.circle(50, 14, 5))
            .shape("M37 60 H63 Q68 63.5 63 67 H37 Q32 63.5 37 60 Z")
            .stroke("M58 31 L49 45", 3.5, Paint.INK)
            .stroke("M40 60 H60", 2, Paint.INK));

    private static final Art KNIGHT = onFoot(Art.of("♞")
            .shape("M30 78 C29 64 43 59 48 46 C44 50 39 51 35 53 C32 56 30 61 25 60 C20 59 14 55 16 49"
                    + " C19 42 25 36 28 29 Q31 24 36 21 L35 10 L45 18 L51 10 L54 20 C74 24 79 50 73 78 Z")
            .fill("M32 36 Q34 29 41 29 Q40 36 32 36 Z" + Drawing.circle(22, 51, 1.7), Paint.INK)
            .stroke("M55 27 C68 33 71 52 67 72 M48 46 Q51 42 51 37", 2, Paint.INK));

    private static final Art PAWN = Art.of("♟")
            .shape("M28 88 V84 C28 76 43 73 44 52 H56 C57 73 72 76 72 84 V88 Z")
            .shape(Drawing.circle(50, 34, 12))
            .shape("M40 45 H60 Q68 50 63 53 H37 Q32 50 40 45 Z");

    private static final Map<String, Art> ART =
            Map.of("king", KING, "queen", QUEEN, "rook", ROOK, "bishop", BISHOP, "knight", KNIGHT, "pawn", PAWN);

    private static Art onFoot(Art piece) {
        return piece.shape("M23 88 V85 Q23 78 31 78 H69 Q77 78 77 85 V88 Z").stroke("M33 78 H67", 2, Paint.INK);
    }
}
