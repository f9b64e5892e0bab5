import dev.plyboard.api.*;
import dev.plyboard.api.capability.*;
import dev.plyboard.api.view.*;
import java.util.*;
import java.util.random.RandomGenerator;
import java.util.stream.*;

/** Both sides bid coins at once, and both pay. The higher bid pushes the wrestler a step towards the other's edge. */
public class OshiZumo extends SimpleGame<OshiZumo.Ring, Move>
        implements Hidden<OshiZumo.Ring, Move>, RandomPlay<OshiZumo.Ring, Move>, Textbook {
    private static final int SEALED = -1, EDGE = 3;

    /** Black's bid waits unseen for White's. The wrestler stands so many steps from the middle, on White's side. */
    public record Ring(Side toMove, Totals coins, int wrestler, int waiting, Totals lastBids) implements Board {}

    @Override
    public String summary() {
        return "Bid at once to push the wrestler out.";
    }

    @Override
    public Ring start() {
        return new Ring(Side.BLACK, Totals.of(50, 50), 0, 0, Totals.of(0, 0));
    }

    @Override
    public List<Move> legalMoves(Ring ring) {
        int coins = ring.coins.get(ring.toMove);
        IntStream bids = IntStream.rangeClosed(Math.min(1, coins), coins);
        return bids.mapToObj(bid -> Move.named("" + bid)).toList();
    }

    @Override
    public Optional<Violation> check(Ring ring, Move bid) {
        String sentence = "{} has {} coins, and bids no more than that, and at least one if it can";
        return super.check(ring, bid)
                .map(illegal -> Violation.of("coins", sentence, ring.toMove, ring.coins.get(ring.toMove)));
    }

    @Override
    protected Optional<Move> parse(Ring ring, String text) {
        return text.matches("0|[1-9]\\d*") ? Optional.of(Move.named(text)) : Optional.empty();
    }

    @Override
    public Ring play(Ring ring, Move move) {
        int bid = Integer.parseInt(move.toString());
        if (ring.toMove == Side.BLACK) {
            return waiting(ring, bid);
        }
        Totals left = ring.coins.plus(Side.BLACK, -ring.waiting).plus(Side.WHITE, -bid);
        int wrestler = ring.wrestler + Integer.signum(ring.waiting - bid);
        return new Ring(Side.BLACK, left, wrestler, 0, Totals.of(ring.waiting, bid));
    }

    private static Ring waiting(Ring ring, int bid) {
        return new Ring(Side.WHITE, ring.coins, ring.wrestler, bid, ring.lastBids);
    }

    @Override
    public Optional<Outcome> outcome(Ring ring) {
        boolean out = Math.abs(ring.wrestler) > EDGE;
        Outcome push = Outcome.win(ring.wrestler > 0 ? Side.BLACK : Side.WHITE, out ? "pushed out" : "pushed further");
        Outcome end = ring.wrestler == 0 ? Outcome.draw("no coins left, and the wrestler in the middle") : push;
        return out || ring.coins.highest() == 0 ? Optional.of(end) : Optional.empty();
    }

    @Override
    public Ring seenBy(Ring ring, int seat) {
        return ring.toMove == Side.WHITE && seat != 0 ? waiting(ring, SEALED) : ring;
    }

    @Override
    public Move moveSeenBy(Ring ring, Move bid, int seat) {
        return ring.toMove == Side.BLACK && seat != 0 ? UNSEEN : bid;
    }

    @Override
    public Ring sample(Ring seen, RandomGenerator random) {
        return seen.waiting == SEALED ? waiting(seen, likelyBid(seen, Side.BLACK, random)) : seen;
    }

    @Override
    public Move randomMove(Ring ring, RandomGenerator random) {
        return Move.named("" + likelyBid(ring, ring.toMove, random));
    }

    /** Any bid may come, but a small one is likelier. */
    private static int likelyBid(Ring ring, Side side, RandomGenerator random) {
        return Math.min(ring.coins.get(side), 1 + (int) (random.nextExponential() * ring.coins.get(side) / 7));
    }

    @Override
    public Optional<String> ruleBook() {
        return Optional.of("""
                plyboard rules 1
                section: Bids
                text: These are the rules in Michael Buro's Solving the Oshi-Zumo Game, with 50 coins each and seven
                  fields. Both bid at least one coin, or 0 with none left; Black's bid is sealed until White's is made.
                  Both pay, and the higher bid pushes the wrestler one field. When he is pushed out, or all coins are
                  spent, the side in whose half he stands has lost. In the middle it is a draw.
                rule coins: OshiZumo.check
                """);
    }

    @Override
    public Map<String, Art> art() {
        Art body = Art.of("@").shape(Drawing.circle(50, 60, 33) + Drawing.circle(50, 19, 13), Paint.of(0xF2C9A0));
        return Map.of("man", body.stroke("M20 68 H80 M50 68 V89", 9, Paint.of(0x7B1E1E)));
    }

    @Override
    public View view(Ring ring) {
        List<Place> fields = new ArrayList<>();
        for (int x = -EDGE - 1; x <= EDGE + 1; x++) {
            Place field = Place.of(Cell.named("field" + (x + EDGE + 1)), x, 0, Place.Shape.PIT);
            field = Math.abs(x) > EDGE ? field.withShape(Place.Shape.TILE) : field;
            fields.add(x == ring.wrestler ? field.withPiece(new Piece(Side.WHITE, "man", "@").withArt("man")) : field);
        }
        List<View.Label> ends = List.of(new View.Label("Black", -EDGE, 0.8), new View.Label("White", EDGE, 0.8));
        View view = View.of(fields).withLabels(ends).withCounters("coins", ring.coins);
        View bids = view.withCounters("last bid", ring.lastBids);
        return ring.waiting < 1 ? bids : bids.withCounter(Side.BLACK, "sealed bid", ring.waiting);
    }
}
