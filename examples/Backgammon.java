import dev.plyboard.api.*;
import dev.plyboard.api.capability.*;
import dev.plyboard.api.view.*;
import java.util.*;
import java.util.function.Predicate;
import java.util.regex.*;
import java.util.stream.*;

/** Each side races fifteen checkers from its 24-point down to its home, and bears them off. There is no cube. */
public class Backgammon extends DiceGame<Backgammon.Race>
        implements Positions<Backgammon.Race>, Stepwise<Backgammon.Race, Move>, Evaluation<Backgammon.Race>, Textbook {
    private static final int OFF = 0, HOME = 6, BAR = 25, CHECKERS = 15;
    private static final Pattern TYPED = Pattern.compile("(\\d\\d?(?:[/-]\\d\\d?)+)(?:\\(([1-4])\\))?");
    private static final Pattern POSITION =
            Pattern.compile("(?i)([a-z0-9+/]{14})(?:\\s+(opening)|(?:\\s+([1-6])-?([1-6]))?(?:\\s+([wb]))?)");
    private static final List<Move> OPENINGS = IntStream.range(0, 36)
            .filter(both -> both / 6 != both % 6)
            .<Move>mapToObj(both -> new Opening(1 + both / 6, 1 + both % 6))
            .toList();

    /** Each side throws one die, again if they are alike. The higher starts, and plays both. */
    public record Opening(int white, int black) implements Move {
        @Override
        public String toString() {
            return white + "" + black;
        }
    }

    /** One checker's way with one die or more, in its own side's numbers. */
    public record Leg(int from, int to) {
        Optional<Violation> breaks(String rule, String sentence) {
            return Optional.of(new Violation(rule, sentence, List.of(this), List.of()));
        }

        @Override
        public String toString() {
            return (from == BAR ? "bar" : from) + "/" + (to == OFF ? "off" : to);
        }
    }

    /** The whole play of a roll, and the points on which it hits. */
    public record Play(Side side, List<Leg> legs, List<Integer> hits) implements Move {
        @Override
        public List<Cell> path() {
            return legs.stream().flatMap(leg -> cells(side, leg).stream()).toList();
        }

        @Override
        public String toString() {
            Set<Integer> unmarked = new HashSet<>(hits);
            StringJoiner text = new StringJoiner(",");
            for (Leg leg : new LinkedHashSet<>(legs)) {
                int times = Collections.frequency(legs, leg);
                text.add(leg + (unmarked.remove(leg.to) ? "*" : "") + (times > 1 ? "(" + times + ")" : ""));
            }
            return text.toString();
        }
    }

    /** How many checkers a side has on each of its points, with those borne off first and those on the bar last. */
    public record Checkers(List<Integer> counts) {
        int on(int point) {
            return counts.get(point);
        }

        Checkers moved(int from, int to) {
            Integer[] changed = counts.toArray(Integer[]::new);
            changed[from]--;
            changed[to]++;
            return new Checkers(List.of(changed));
        }

        /** The point of the checker that has farthest to go. */
        int last() {
            int point = BAR;
            while (point > OFF && on(point) == 0) {
                point--;
            }
            return point;
        }

        int pips() {
            return IntStream.rangeClosed(1, BAR).map(point -> point * on(point)).sum();
        }
    }

    /** The roll is empty until it is thrown. The dice are its numbers that are yet to be played, the larger first. */
    public record Race(Side toMove, Checkers own, Checkers other, List<Integer> roll, List<Integer> dice, boolean begun)
            implements Board {
        Race rolled(int one, int another) {
            List<Integer> faces = Roll.of(one, another).faces();
            return new Race(toMove, own, other, faces, one == another ? Collections.nCopies(4, one) : faces, true);
        }

        Race passed() {
            return new Race(toMove.opponent(), /* own= */ other, /* other= */ own, List.of(), List.of(), true);
        }

        int unplayed() {
            return dice.stream().reduce(0, Integer::sum);
        }

        int opposing(int point) {
            return point == OFF ? 0 : other.on(BAR - point);
        }

        /** A checker that lands on a lone opposing one sends it to the bar. */
        Race moved(Leg leg, List<Integer> left) {
            Checkers hit = opposing(leg.to) == 1 ? other.moved(BAR - leg.to, BAR) : other;
            return new Race(toMove, own.moved(leg.from, leg.to), hit, roll, left, true);
        }

        /** The race after a checker has moved by a die, if it may. A die that is too high bears off only the last. */
        Optional<Race> moved(int from, int die) {
            Leg leg = new Leg(from, Math.max(OFF, from - die));
            if (own.on(from) == 0 || check(leg).isPresent() || (die > from && own.last() > from)) {
                return Optional.empty();
            }
            List<Integer> left = new ArrayList<>(dice);
            left.remove((Integer) die);
            return Optional.of(moved(leg, List.copyOf(left)));
        }

        /** What forbids a leg, whatever the dice show. */
        Optional<Violation> check(Leg leg) {
            if (own.on(leg.from) == 0) {
                return leg.breaks("no-checker", "there is no checker to play {}");
            } else if (own.on(BAR) > 0 && leg.from != BAR) {
                return leg.breaks("enter-first", "the checkers on the bar must enter before {}");
            } else if (leg.to >= leg.from) {
                return leg.breaks("backwards", "{} does not go towards home");
            } else if (leg.to == OFF && own.moved(leg.from, OFF).last() > HOME) {
                return leg.breaks("not-home", "{} must wait until all the checkers are home");
            }
            return opposing(leg.to) > 1 ? leg.breaks("blocked", "{} ends on a point that is held") : Optional.empty();
        }

        Checkers of(Side side) {
            return side == toMove ? own : other;
        }
    }

    public Backgammon() {
        super(Look.WHITE, Look.BLACK);
    }

    @Override
    public String summary() {
        return "Race fifteen checkers home, and bear them off.";
    }

    @Override
    public Race start() {
        return readPosition("4HPwATDgc/ABMA opening");
    }

    @Override
    public boolean isChanceTurn(Race race) {
        return race.roll.isEmpty();
    }

    @Override
    public List<Move> legalMoves(Race race) {
        List<Move> rolls = race.begun ? Roll.all(2) : OPENINGS;
        return isChanceTurn(race) ? rolls : List.copyOf(plays(race).values());
    }

    /** The plays by the race that each leaves. As many dice as possible are played, and if only one, the larger. */
    private static Map<Race, Move> plays(Race race) {
        Map<Race, List<Leg>> longest = Map.of(race, List.of());
        for (var longer = extended(longest); !longer.isEmpty(); longer = extended(longer)) {
            longest = longer;
        }
        int leastLeft = longest.keySet().stream().mapToInt(Race::unplayed).min().orElse(0);
        Map<Race, Move> plays = new LinkedHashMap<>();
        longest.forEach((after, legs) -> {
            if (after.unplayed() == leastLeft) {
                plays.putIfAbsent(after.passed(), legs.isEmpty() ? Pass.PASS : joined(race, legs));
            }
        });
        return plays;
    }

    /** Every way to go on from some begun plays with one more die. */
    private static Map<Race, List<Leg>> extended(Map<Race, List<Leg>> begun) {
        Map<Race, List<Leg>> longer = new LinkedHashMap<>();
        begun.forEach((race, legs) -> new LinkedHashSet<>(race.dice).forEach(die -> {
            for (int from = BAR; from > OFF; from--) {
                Leg leg = new Leg(from, Math.max(OFF, from - die));
                race.moved(from, die).ifPresent(after -> longer.computeIfAbsent(after, first -> with(legs, leg)));
            }
        }));
        return longer;
    }

    private static List<Leg> with(List<Leg> legs, Leg more) {
        List<Leg> all = new ArrayList<>(legs);
        all.add(more);
        all.sort((one, other) -> one.from == other.from ? other.to - one.to : other.from - one.from);
        return all;
    }

    /** A play as it is written: a checker that goes on without having hit makes one leg. */
    private static Play joined(Race race, List<Leg> singles) {
        List<Leg> legs = new ArrayList<>();
        for (Leg next : singles) {
            var before = legs.stream()
                    .filter(leg -> leg.to == next.from && race.opposing(leg.to) == 0)
                    .findFirst();
            before.ifPresent(legs::remove);
            legs = with(legs, new Leg(before.orElse(next).from, next.to));
        }
        Stream<Integer> hits = legs.stream().map(Leg::to).filter(point -> race.opposing(point) == 1);
        return new Play(race.toMove, List.copyOf(legs), hits.toList());
    }

    /** Where the dice can leave the race by just these legs, in any order. */
    private static List<Race> ways(Race race, List<Leg> legs) {
        List<Race> ways = new ArrayList<>(legs.isEmpty() ? List.of(race) : List.of());
        for (Leg leg : legs.size() > race.dice.size() ? Set.<Leg>of() : new LinkedHashSet<>(legs)) {
            for (int die : new TreeSet<>(race.dice)) {
                int reached = Math.max(OFF, leg.from - die);
                List<Leg> rest = reached > leg.to ? with(legs, new Leg(reached, leg.to)) : new ArrayList<>(legs);
                rest.remove(leg);
                race.moved(leg.from, die).filter(on -> reached >= leg.to).ifPresent(on -> ways.addAll(ways(on, rest)));
            }
        }
        return ways;
    }

    /** Of the ways that are allowed, players mean those that hit least in passing. */
    private static List<Race> meant(Race race, List<Leg> legs, Predicate<Race> allowed) {
        Set<Race> seen = new HashSet<>();
        List<Race> ways = ways(race, legs);
        ways.removeIf(way -> !allowed.test(way) || !seen.add(way.passed()));
        int least = ways.stream().mapToInt(way -> way.other.on(BAR)).min().orElse(0);
        return ways.stream().filter(way -> way.other.on(BAR) == least).toList();
    }

    @Override
    public Optional<Violation> check(Race race, Move move) {
        if (isChanceTurn(race) || move instanceof Roll) {
            return super.check(race, move);
        }
        List<Leg> legs = move instanceof Play play ? play.legs : List.of();
        return legalMoves(race).contains(move) ? Optional.empty() : Optional.of(refusal(race, legs));
    }

    /** What is wrong with legs that are no legal play. */
    private static Violation refusal(Race race, List<Leg> legs) {
        Map<Race, Move> plays = plays(race);
        List<Race> meant = meant(race, legs, way -> plays.containsKey(way.passed()));
        Move example = plays.values().iterator().next();
        if (meant.size() > 1) {
            return Violation.of("ambiguous", "that can hit on either of two points; name the one to stop on");
        } else if (!ways(race, legs).isEmpty()) {
            boolean bothFit = !extended(extended(Map.of(race, List.of()))).isEmpty();
            return bothFit || legs.isEmpty()
                    ? Violation.of("all-dice", "as much of the roll as possible must be played, as by {}", example)
                    : Violation.of("larger-die", "only one die can be played, so it must be the larger: {}", example);
        }
        Race soFar = race;
        for (Leg leg : legs) {
            if (soFar.check(leg).isPresent()) {
                return soFar.check(leg).get().marking(cells(race.toMove, leg));
            }
            soFar = soFar.moved(leg, race.dice);
        }
        return Violation.of("dice", "{} cannot be played with {}", legs, race.dice);
    }

    @Override
    public Race play(Race race, Move move) {
        if (move instanceof Opening dice) {
            return (dice.white > dice.black ? race : race.passed()).rolled(dice.white, dice.black);
        } else if (move instanceof Roll roll) {
            return race.rolled(roll.faces().get(0), roll.faces().get(1));
        }
        Race after = race;
        for (Leg leg : move instanceof Play play ? play.legs : List.<Leg>of()) {
            after = after.moved(leg, List.of());
        }
        return after.passed();
    }

    /** A loser with no checker off loses double, and triple with one on the bar or in the winner's home. */
    @Override
    public Optional<Outcome> outcome(Race race) {
        if (race.other.last() > OFF) {
            return Optional.empty();
        }
        int points = race.own.on(OFF) > 0 ? 1 : race.own.last() < BAR - HOME ? 2 : 3;
        String how = points == 1 ? "all checkers borne off" : points == 2 ? "a gammon" : "a backgammon";
        return Optional.of(Totals.of(0, 0).with(race.toMove.opponent(), points).asOutcome(how));
    }

    /** A part takes one checker as far as the dice allow, so long as the rest of the roll can then be played. */
    @Override
    public Map<List<Cell>, Race> parts(Race race) {
        Set<Race> ends = plays(race).keySet();
        // No move of a double can spoil another, which spares the search.
        Predicate<Race> goesOn =
                way -> race.dice.size() > 2 || ends.containsAll(plays(way).keySet());
        Map<List<Cell>, Race> parts = new LinkedHashMap<>();
        for (int from = BAR; from > OFF; from--) {
            for (int to = from - 1; to >= OFF && race.own.on(from) > 0; to--) {
                List<Race> ways = meant(race, List.of(new Leg(from, to)), goesOn);
                if (ways.size() == 1) {
                    parts.put(cells(race.toMove, new Leg(from, to)), ways.get(0));
                }
            }
        }
        return parts;
    }

    @Override
    public Move moveOf(Race race, Race made) {
        return plays(race).get(made.passed());
    }

    @Override
    public Optional<Violation> checkPart(Race race, List<Cell> clicks) {
        Stream<Leg> legs = IntStream.range(26, 26 * 26).mapToObj(both -> new Leg(both / 26, both % 26));
        Optional<Leg> clicked =
                legs.filter(leg -> cells(race.toMove, leg).equals(clicks)).findFirst();
        return clicked.map(leg -> refusal(race, List.of(leg)));
    }

    /** The lead in pips, which counts for more as the race shortens. While the sides can still hit, their shapes count. */
    @Override
    public int evaluate(Race race) {
        int own = race.own.pips();
        int other = race.other.pips();
        double lead = 4 + other - own + 2 * (race.own.on(OFF) - race.other.on(OFF));
        if (race.own.last() + race.other.last() > BAR) {
            return (int) (7 * (lead + shape(race, 0.2) - shape(race.passed(), 1)));
        }
        return (int) (260 * lead / Math.sqrt(own + other + 8));
    }

    /** What it is worth in pips to hold each point, from the 1-point up. */
    private static final int[] HELD = {0, 1, 3, 6, 9, 11, 11, 7, 6, 4, 3, 2, 1, 3, 0, 0, 0, 1, 4, 3, 7, 6, 4, 2, 1, 0};

    /** The points held and the primes, less the blots, the checkers out of play and those that have yet to escape. */
    private static double shape(Race race, double danger) {
        long closed = IntStream.rangeClosed(1, HOME)
                .filter(point -> race.other.on(point) > 1)
                .count();
        double worth = -race.own.on(BAR) * (2 + closed * closed / 1.5);
        int prime = 0;
        for (int point = 1; point < BAR; point++) {
            int count = race.own.on(point);
            boolean inTheWay = point > BAR - race.other.last();
            prime = count > 1 && inTheWay ? prime + 1 : 0;
            worth += count > 1 ? HELD[point] * (inTheWay ? 1 : 0.5) + 1.5 * Math.max(0, prime - 1) : 0;
            worth -= count * (point < 3 ? 1.5 : point > 21 ? 2 : 0) + 0.7 * Math.max(0, count - 4);
            worth -= count == 1 ? danger * chanceOfHit(race, point) * (BAR - point + 4 + closed * closed / 1.5) : 0;
        }
        return worth;
    }

    /** How many of the 36 rolls cover each distance, if nothing is in the way. */
    private static final int[] SHOTS = {0, 11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3};

    private static double chanceOfHit(Race race, int blot) {
        double safe = 1;
        for (int away = 1; away <= blot && away < SHOTS.length; away++) {
            safe *= race.other.on(BAR - blot + away) > 0 ? 1 - SHOTS[away] / 36.0 : 1;
        }
        return 1 - safe;
    }

    /** A play is its legs in any order, such as "13/11 24/18", "bar/22*, 8/5(2)" or "6/5/off". */
    @Override
    protected Optional<Move> parse(Race race, String text) {
        List<Leg> legs = List.of();
        String bare = text.replace("*", "").replace("bar", "25").replace("off", "0");
        for (String word : bare.replaceAll("\\s*([/(])\\s*", "$1").split("[\\s,;]+", -1)) {
            Matcher typed = TYPED.matcher(word);
            if (!typed.matches()) {
                return text.equals("pass") ? Optional.of(Pass.PASS) : super.parse(race, text);
            }
            String[] points = typed.group(1).split("[/-]", -1);
            int times = typed.group(2) == null ? 1 : Integer.parseInt(typed.group(2));
            for (int next = times; next < times * points.length; next++) {
                Leg leg = new Leg(Integer.parseInt(points[next / times - 1]), Integer.parseInt(points[next / times]));
                if (leg.from > BAR || leg.from == OFF || leg.to > BAR) {
                    return Optional.empty();
                }
                legs = with(legs, leg);
            }
        }
        Map<Race, Move> plays = plays(race);
        List<Race> ways = meant(race, legs, way -> plays.containsKey(way.passed()));
        return Optional.of(ways.size() == 1 ? plays.get(ways.get(0).passed()) : new Play(race.toMove, legs, List.of()));
    }

    /** The Position ID has a one for each checker and a zero after each point, first for the side that is not to move. */
    @Override
    public String writePosition(Race race) {
        BitSet bits = new BitSet();
        int bit = 0;
        for (int point = 0; point < 2 * BAR; point++) {
            int count = (point < BAR ? race.other : race.own).on(1 + point % BAR);
            bits.set(bit, bit + count);
            bit += count + 1;
        }
        String id = Base64.getEncoder().withoutPadding().encodeToString(Arrays.copyOf(bits.toByteArray(), 10));
        String roll = !race.begun ? " opening" : isChanceTurn(race) ? "" : " " + new Roll(race.roll);
        return id + roll + (race.toMove == Side.FIRST ? "" : " b");
    }

    @Override
    public Race readPosition(String text) {
        Matcher words = POSITION.matcher(text.strip());
        if (!words.matches()) {
            throw new BadInputException(
                    "a position is a Position ID, any roll, and b if Black is to move, as in '4HPwATDgc/ABMA 31 b'");
        }
        BitSet bits = BitSet.valueOf(Base64.getDecoder().decode(words.group(1)));
        List<Integer> counts = new ArrayList<>();
        int bit = 0;
        for (; counts.size() < 2 * BAR; bit = bits.nextClearBit(bit) + 1) {
            counts.add(bits.nextClearBit(bit) - bit);
        }
        Side side = "b".equalsIgnoreCase(words.group(5)) ? Side.SECOND : Side.FIRST;
        Checkers own = withRestOff(counts.subList(BAR, 2 * BAR));
        Checkers other = withRestOff(counts.subList(0, BAR));
        Race race = new Race(side, own, other, List.of(), List.of(), words.group(2) == null);
        if (own.on(OFF) < 0 || other.on(OFF) < 0 || bits.length() > bit) {
            throw new BadInputException("that Position ID gives a side more than " + CHECKERS + " checkers");
        } else if (IntStream.range(1, BAR).anyMatch(point -> own.on(point) > 0 && race.opposing(point) > 0)) {
            throw new BadInputException("that Position ID has both sides on one point");
        } else if (own.last() == OFF) {
            throw new BadInputException("in that Position ID the side to move has no checker left");
        }
        String roll = words.group(3);
        return roll == null ? race : race.rolled(Integer.parseInt(roll), Integer.parseInt(words.group(4)));
    }

    private static Checkers withRestOff(List<Integer> inPlay) {
        int off = CHECKERS - inPlay.stream().reduce(0, Integer::sum);
        return new Checkers(Stream.concat(Stream.of(off), inPlay.stream()).toList());
    }

    @Override
    public Optional<String> ruleBook() {
        return Optional.of("""
                plyboard rules 1
                section: Moving
                text: These are the standard rules for one game, as GNU Backgammon plays them, but with no doubling cube.
                  To open, each side throws one die, and the higher plays both: 31 is White's roll, and 13 Black's. Each
                  die moves a checker so many points towards its 1-point, and doubles are played four times.
                position: 4HPwATDgc/ABMA 55
                refused 24/19 as blocked: Two checkers hold a point. A lone one is hit, and must enter from the bar.
                rule blocked: Backgammon.check
                rule enter-first: Backgammon.check
                rule backwards: Backgammon.check
                rule no-checker: Backgammon.check
                rule dice: Backgammon.ways
                rule ambiguous: Backgammon.meant
                refused 13/8 as all-dice: As much of a roll as possible is played, and if only one die, the larger.
                text: A side that can play nothing passes.
                rule all-dice: Backgammon.plays
                rule larger-die: Backgammon.plays
                section: Bearing off
                text: With all its checkers on points 1 to 6, a side bears one off by the number of its point, or the last
                  by a higher number. The first to bear off all wins 1 point; 2, a gammon, if the loser has none off; and
                  3, a backgammon, if the loser also has one on the bar or in the winner's home.
                rule not-home: Backgammon.check
                code: Backgammon.outcome
                """);
    }

    @Override
    public Optional<Side> bottom() {
        return Optional.of(Side.FIRST);
    }

    /** A point is named by the number that each side gives it. */
    private static Cell cell(Side side, int point) {
        int white = side == Side.FIRST ? point : BAR - point;
        String own = (side == Side.FIRST ? "White's " : "Black's ") + (point == BAR ? "bar" : "tray");
        return Cell.named(point == BAR || point == OFF ? own : "W" + white + "-B" + (BAR - white));
    }

    private static List<Cell> cells(Side side, Leg leg) {
        return List.of(cell(side, leg.from), cell(side, leg.to));
    }

    /** White's home is at the lower right. The points have the numbers of the side to move, or at the end the last. */
    @Override
    public View view(Race race) {
        List<Place> places = new ArrayList<>();
        Side counting = outcome(race).flatMap(Outcome::winner).orElse(race.toMove);
        List<View.Label> numbers = new ArrayList<>();
        List<View.Area> areas = new ArrayList<>();
        List.of(0, 7).forEach(left -> areas.add(View.Area.box(left - 0.5, -0.5, left + 5.5, 10.5, 0x2E7D52)));
        for (int point = 1; point < BAR; point++) {
            int inwards = point <= 12 ? point : BAR - point;
            double x = (inwards <= HOME ? 13 : 12) - inwards;
            double rim = point <= 12 ? 10.5 : -0.5;
            double up = point <= 12 ? -1 : 1;
            var corners =
                    List.of(new View.Spot(x - 0.5, rim), new View.Spot(x + 0.5, rim), new View.Spot(x, rim + 4.9 * up));
            areas.add(new View.Area(corners, point % 2 == 0 ? 0xB5452F : 0xC99A52));
            numbers.add(new View.Label("" + (counting == Side.FIRST ? point : BAR - point), x, rim - 0.4 * up, 1.2));
            boolean white = race.of(Side.FIRST).on(point) > 0;
            places.add(row(race, white ? Side.FIRST : Side.SECOND, white ? point : BAR - point, x, rim + 2.5 * up)
                    .withSpread(up < 0 ? Place.Spread.UP : Place.Spread.DOWN));
        }
        for (Side side : List.of(Side.FIRST, Side.SECOND)) {
            Place.Spread away = side == Side.FIRST ? Place.Spread.UP : Place.Spread.DOWN;
            places.add(row(race, side, BAR, 6, side == Side.FIRST ? 2 : 8).withSpread(away));
            places.add(Place.tray(cell(side, OFF), 13.3, side == Side.FIRST ? 8 : 2, 1, 5)
                    .withSpread(away)
                    .withStack(Collections.nCopies(race.of(side).on(OFF), new Piece(side, "checker", ""))));
        }
        Checkers white = race.of(Side.FIRST), black = race.of(Side.SECOND);
        View view = View.of(places).withAreas(areas).withLabels(numbers);
        view = view.withCounters("pips", Totals.of(white.pips(), black.pips()));
        view = view.withCounters("off", Totals.of(white.on(OFF), black.on(OFF)));
        return outcome(race).isPresent() ? view : view.withPlaces(List.of(die(race, 0), die(race, 1)));
    }

    /** Five checkers fit on a point, and the fifth tells the number if there are more. */
    private static Place row(Race race, Side side, int point, double x, double y) {
        int count = race.of(side).on(point);
        List<Piece> row = new ArrayList<>(Collections.nCopies(Math.min(5, count), new Piece(side, "checker", "")));
        if (count > 5) {
            row.set(4, new Piece(side, "checker, of " + count + " in all", "" + count));
        }
        return Place.of(cell(side, point), x, y, Place.Shape.TILE)
                .withSize(1, 5)
                .withStack(row);
    }

    /** A die is crossed out once it is played. In doubles it is good for two moves, and has a ring after the first. */
    private static Place die(Race race, int which) {
        int face = race.roll.isEmpty() ? Die.UNKNOWN : race.roll.get(which);
        int worth = race.roll.isEmpty() ? 0 : Collections.frequency(race.roll, face);
        int left = Collections.frequency(race.dice, face) - (worth == 2 && which == 0 ? 2 : 0);
        Place die = Place.of(Cell.named("die " + (which + 1)), 9 + which, 5, Place.Shape.TILE)
                .withPiece(Die.showing(race.toMove, face));
        return left >= worth ? die : die.withMark(left > 0 ? Mark.CIRCLE : Mark.DEAD);
    }
}
