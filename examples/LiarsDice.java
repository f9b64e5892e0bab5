import dev.plyboard.api.*;
import dev.plyboard.api.capability.*;
import dev.plyboard.api.view.*;
import java.util.*;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import java.util.stream.*;

/** All roll in secret, and bid on how many dice show a face. A challenge costs the liar, or the doubter, a die. */
public class LiarsDice extends DiceGame<LiarsDice.Cups>
        implements Hidden<LiarsDice.Cups, Move>,
                Positions<LiarsDice.Cups>,
                Evaluation.BySide<LiarsDice.Cups>,
                Textbook {
    private static final Option<Integer> PLAYERS =
            Option.choice("players", "How many play", List.of(2, 3, 4, 5, 6)).byDefault(2);
    private static final String BID = "[1-9]\\d?x[1-6]", HAND = "([1-6]{0,5}|\\?{1,5}|\\.{1,5})";
    private static final Move LIAR = Move.named("liar");
    private static final Bid NO_BID = new Bid(0, 0);
    private static final List<Bid> BIDS = IntStream.range(6, 6 * 31)
            .mapToObj(n -> new Bid(n / 6, n % 6 + 1))
            .sorted(Comparator.comparingInt(Bid::rank))
            .toList();

    /** The claim that at least so many dice show a face, or a one, which is wild. */
    public record Bid(int count, int face) implements Move {
        static Bid of(String text) {
            return new Bid(Integer.parseInt(text.replaceFirst("x.", "")), text.charAt(text.length() - 1) - '0');
        }

        /** More dice outbid fewer, and then a higher face. A bid of ones stands just above twice as many sixes. */
        int rank() {
            return face == 1 ? 14 * count + 7 : 7 * count + face;
        }

        long foundIn(String dice) {
            return dice.chars().filter(die -> die == '0' + face || die == '1').count();
        }

        @Override
        public String toString() {
            return count + "x" + face;
        }
    }

    /** Each side's dice, and the bid that stands. A die is a digit, or a dot before its roll, or ? under a cup. */
    public record Round(List<String> hands, Bid bid) {
        static Round of(String text) {
            String[] parts = text.split(":", -1);
            return new Round(List.of(parts[0].split("/", -1)), parts.length == 1 ? NO_BID : Bid.of(parts[1]));
        }

        String dice() {
            return String.join("", hands);
        }

        @Override
        public String toString() {
            return String.join("/", hands) + (bid.equals(NO_BID) ? "" : ":" + bid);
        }
    }

    /** This round, the last as it was shown, and the sides that are out, the first of them first. */
    public record Cups(Round now, Round last, Side toMove, List<Side> out) implements Board {
        String hand(Side side) {
            return now.hands.get(side.index());
        }

        /** The nearest side with dice, going round by steps of 1 or -1. */
        Side beside(Side side, int step) {
            Side next = Side.of(Math.floorMod(side.index() + step, now.hands.size()));
            return out.contains(next) ? beside(next, step) : next;
        }

        Cups with(Side mover, BiFunction<Side, String, String> change) {
            Stream<Side> sides = Stream.of(Side.values()).limit(now.hands.size());
            var hands = sides.map(side -> change.apply(side, hand(side))).toList();
            return new Cups(new Round(hands, now.bid), last, mover, out);
        }
    }

    @Override
    public String title() {
        return "Liar's Dice";
    }

    @Override
    public String summary() {
        return "Bid on hidden dice, or call the bluff.";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(PLAYERS);
    }

    @Override
    public List<Look> sides() {
        return Look.colours(settings().get(PLAYERS));
    }

    @Override
    public Cups start() {
        String others = "/".repeat(sides().size() - 1);
        return new Cups(Round.of("....." + others.replace("/", "/.....")), Round.of(others), Side.FIRST, List.of());
    }

    @Override
    public List<Move> legalMoves(Cups cups) {
        Bid now = cups.now.bid;
        String own = cups.hand(cups.toMove), dice = cups.now.dice();
        Stream<Bid> raises = BIDS.stream().filter(bid -> bid.count <= dice.length() && bid.rank() > now.rank());
        var moves = now.count == 0 ? raises.filter(bid -> bid.face != 1) : Stream.concat(Stream.of(LIAR), raises);
        return own.contains(".") ? Roll.all(own.length()) : List.copyOf(moves.toList());
    }

    @Override
    public Optional<Violation> check(Cups cups, Move move) {
        int dice = cups.now.dice().length();
        if (isChanceTurn(cups) || move instanceof Roll || legalMoves(cups).contains(move)) {
            return super.check(cups, move);
        } else if (move instanceof Bid bid && bid.count > dice) {
            return Optional.of(Violation.of("too-many", "{} claims more than the {} dice in play", bid, dice));
        }
        return cups.now.bid.equals(NO_BID)
                ? Optional.of(Violation.of("opening", "a round opens with a bid on a face from 2 to 6, not {}", move))
                : Optional.of(Violation.of("too-low", "{} does not outbid {}", move, cups.now.bid));
    }

    @Override
    public Cups play(Cups cups, Move move) {
        Side mover = cups.toMove;
        if (move instanceof Bid bid) {
            return new Cups(new Round(cups.now.hands, bid), cups.last, cups.beside(mover, 1), cups.out);
        } else if (move instanceof Roll roll) {
            return cups.with(cups.beside(mover, 1), (side, hand) -> side == mover ? roll.toString() : hand);
        }
        Side loser = cups.now.bid.foundIn(cups.now.dice()) < cups.now.bid.count ? cups.beside(mover, -1) : mover;
        return nextRound(cups, cups.now, loser, cups.hand(loser).length() - 1);
    }

    /** The loser begins the next round with the dice that are left to it. With none it is out, and the next begins. */
    private static Cups nextRound(Cups cups, Round shown, Side loser, int left) {
        Round next = cups.with(loser, (side, hand) -> ".".repeat(side == loser ? left : hand.length())).now;
        Stream<Side> out = Stream.concat(cups.out.stream(), left > 0 ? Stream.of() : Stream.of(loser));
        return new Cups(new Round(next.hands, NO_BID), shown, left > 0 ? loser : cups.beside(loser, 1), out.toList());
    }

    @Override
    public Optional<Cups> withdraw(Cups cups, Side side) {
        return Optional.of(cups.out.contains(side) ? cups : nextRound(cups, cups.last, side, 0));
    }

    @Override
    public Optional<Outcome> outcome(Cups cups) {
        Outcome win = Outcome.win(cups.toMove, "the last with dice").withLosers(cups.out);
        return cups.out.size() == sides().size() - 1 ? Optional.of(win) : Optional.empty();
    }

    @Override
    public Cups seenBy(Cups cups, int seat) {
        return cups.with(cups.toMove, (side, cup) -> side.index() == seat ? cup : cup.replaceAll("\\d", "?"));
    }

    @Override
    public Move moveSeenBy(Cups cups, Move move, int seat) {
        return move instanceof Roll && seat != cups.toMove.index() ? UNSEEN : move;
    }

    @Override
    public Cups sample(Cups seen, RandomGenerator random) {
        return seen.with(seen.toMove, (side, cup) -> cup.contains("?") ? "" + Roll.thrown(cup.length(), random) : cup);
    }

    /** The share of the dice once the round is over, if each makes the move that looks safest from its own dice. */
    @Override
    public int evaluate(Cups cups, Side side) {
        String own = cups.hand(cups.toMove);
        double dice = cups.now.dice().length(), kept = cups.hand(side).length() + 0.01;
        if (own.contains(".")) {
            return (int) (200 * Math.log(kept * (cups.now.hands.size() - 1) / (dice - kept + 0.02)));
        }
        RandomGenerator whim = new SplittableRandom(cups.now.hashCode());
        SortedMap<Double, Move> byRisk = new TreeMap<>();
        for (Move move : legalMoves(cups).stream().limit(8).toList()) {
            Bid bid = move instanceof Bid raise ? raise : cups.now.bid;
            double spare = bid.foundIn(own) + (dice - own.length()) / (bid.face == 1 ? 6 : 3) - bid.count + 0.5;
            byRisk.put((move.equals(LIAR) ? spare : -spare) + whim.nextDouble(), move);
        }
        return evaluate(play(cups, byRisk.get(byRisk.firstKey())), side);
    }

    @Override
    protected Optional<Move> parse(Cups cups, String text) {
        Optional<Move> other = text.equals("liar") ? Optional.of(LIAR) : super.parse(cups, text);
        return text.matches(BID) ? Optional.of(Bid.of(text)) : other;
    }

    @Override
    public String writePosition(Cups cups) {
        Stream<Side> sides = Stream.concat(Stream.of(cups.toMove), cups.out.stream());
        return sides.map(side -> " " + (side.index() + 1)).reduce(cups.now + " " + cups.last, String::concat);
    }

    @Override
    public Cups readPosition(String text) {
        int seats = sides().size();
        String round = HAND + ("/" + HAND).repeat(seats - 1) + "(:" + BID + ")?";
        List<String> words = List.of(text.strip().split("\\s+"));
        if (String.join(" ", words).matches(round + " " + round + "( [1-" + seats + "]){1,6}")) {
            Stream<Side> named = words.stream().skip(2).map(seat -> Side.of(seat.charAt(0) - '1'));
            List<Side> sides = named.toList(), out = sides.subList(1, sides.size());
            Cups cups = new Cups(Round.of(words.get(0)), Round.of(words.get(1)), sides.get(0), out);
            if (isPossible(cups)) {
                return cups;
            }
        }
        throw new BadInputException("a position is this round, the last, the mover and any seats that are out, as in"
                + " '6521/?????:3x5 / 2', with " + seats
                + " hands of up to five dice, and no bid before all have rolled");
    }

    private static boolean isPossible(Cups cups) {
        boolean rolling = cups.hand(cups.toMove).contains(".") && cups.now.bid.equals(NO_BID);
        Stream<Side> sides = Stream.of(Side.values()).limit(cups.now.hands.size());
        List<Side> empty = sides.filter(side -> cups.hand(side).isEmpty()).toList();
        boolean areOut = empty.equals(cups.out.stream().sorted().toList()) && !empty.contains(cups.toMove);
        return areOut && rolling == cups.now.dice().contains(".");
    }

    @Override
    public Map<String, String> optionsImpliedBy(String text) {
        int hands = text.strip().replaceFirst("\\s.*", "").split("/", -1).length;
        return hands < 2 ? Map.of() : Map.of("players", "" + hands);
    }

    @Override
    public Optional<String> ruleBook() {
        return Optional.of("""
                plyboard rules 1
                section: Bids
                text: These are Perudo's rules, less palifico and calza. All roll five dice in secret. The bid 3x4 claims
                  at least three fours or wild ones in all. Each in turn bids more dice, or as many of a higher face. A
                  bid of ones needs half as many, rounded up, and after it more than double. No round opens with ones.
                rule too-low: LiarsDice.check
                rule too-many: LiarsDice.check
                rule opening: LiarsDice.check
                section: The challenge
                text: Or a side says liar, and all dice are shown. If the bid was true the doubter loses a die, and
                  otherwise the bidder. All roll again, and the loser opens. The last side with dice wins.
                moves: 65421 44332 3x4 5x4
                legal liar: Three fours and a one are not five, so Blue loses a die.
                """);
    }

    @Override
    public View view(Cups cups) {
        List<Place> dice = new ArrayList<>();
        for (int slot = 0; slot < 10 * sides().size(); slot++) {
            int seat = slot / 10, die = slot % 5, column = slot % 10 < 5 ? die : die + 6;
            String hand = (column < 5 ? cups.now : cups.last).hands.get(seat);
            Place place = Place.of(Cell.named("die-" + (slot + 1)), column, seat, Place.Shape.TILE);
            String face = die < hand.length() ? "" + Math.max(0, Character.digit(hand.charAt(die), 10)) : "";
            place = column > 5 && cups.last.bid.foundIn(face) > 0 ? place.withColour(0xFFE066) : place;
            dice.add(face.isEmpty() ? place : place.withPiece(Die.showing(Side.of(seat), Integer.parseInt(face))));
        }
        Bid bid = cups.now.bid, called = cups.last.bid;
        String last = called.count == 0 ? "Round 1" : "Last: " + called + ", found " + called.foundIn(cups.last.dice());
        View.Label now = new View.Label(bid.equals(NO_BID) ? "No bid yet" : "Bid: " + bid, 2, -1, 1.4);

        return View.of(dice).withLabels(List.of(now, new View.Label(last, 8, -1, 1.4)));
    }
}
