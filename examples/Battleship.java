import dev.plyboard.api.*;
import dev.plyboard.api.capability.*;
import dev.plyboard.api.grid.*;
import dev.plyboard.api.view.*;
import java.util.*;
import java.util.random.RandomGenerator;
import java.util.regex.*;
import java.util.stream.*;

/** Each side hides five ships in its own sea. Then they fire in turn, and whoever sinks the other's fleet wins. */
public class Battleship extends SimpleGame<Battleship.Seas, Move>
        implements Hidden<Battleship.Seas, Move>, Positions<Battleship.Seas>, Evaluation<Battleship.Seas>, Textbook {
    private static final Side RED = Side.FIRST;
    private static final Side BLUE = Side.SECOND;
    private static final List<Ship> FLEET = List.of(Ship.values());
    private static final Grid<Character> OCEAN = Grid.square(10, 10);
    private static final char MISS = 'o';

    /** The berth of a ship that is placed, but where this seat cannot see it. */
    private static final Berth UNKNOWN = new Berth(List.of());

    private static final Map<Ship, List<Berth>> BERTHS =
            FLEET.stream().collect(Collectors.toMap(ship -> ship, Battleship::berthsOf));
    private static final Pattern MOVE =
            Pattern.compile("(?:(red|blue):)?([a-z]\\d{1,3})(?:[- ]?(?:red:|blue:)?([a-z]\\d{1,3}))?");
    private static final Map<String, Art> PEGS = pegs();

    /** The ships, in the order in which they are placed. */
    public enum Ship {
        CARRIER(5),
        BATTLESHIP(4),
        DESTROYER(3),
        SUBMARINE(3),
        PATROL_BOAT(2);

        final int length;

        Ship(int length) {
            this.length = length;
        }

        char letter() {
            return name().charAt(0);
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** The squares that a ship lies on, from the end nearer to a1. */
    public record Berth(List<Point> squares) {
        static Berth between(Point one, Point other) {
            Point first = new Point(Math.min(one.x(), other.x()), Math.min(one.y(), other.y()));
            Direction way = one.x() == other.x() ? Direction.NORTH : Direction.EAST;
            return new Berth(IntStream.rangeClosed(0, Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y()))
                    .mapToObj(steps -> first.step(way, steps))
                    .toList());
        }

        Point stern() {
            return squares.get(0);
        }

        Point bow() {
            return squares.get(squares.size() - 1);
        }

        boolean crosses(Berth other) {
            return !Collections.disjoint(squares, other.squares);
        }

        @Override
        public String toString() {
            return squares.isEmpty() ? "?" : stern() + "-" + bow();
        }
    }

    public record Square(Side sea, Point point) implements Cell {
        @Override
        public String toString() {
            return (sea == RED ? "red:" : "blue:") + point;
        }
    }

    /** Puts the next ship between two ends. */
    public record Placing(Side sea, Point from, Point to) implements Move {
        @Override
        public List<Cell> path() {
            return List.of(new Square(sea, from), new Square(sea, to));
        }

        @Override
        public String toString() {
            return from + "-" + to;
        }
    }

    public record Shot(Side sea, Point target) implements Move {
        @Override
        public List<Cell> path() {
            return List.of(new Square(sea, target));
        }

        @Override
        public String toString() {
            return target.toString();
        }
    }

    /** One side's ships, and a peg for each shot at them: a miss, or the letter of the ship that it hit. */
    public record Sea(List<Berth> berths, Grid<Character> pegs) {
        boolean isReady() {
            return berths.size() == FLEET.size();
        }

        Ship nextShip() {
            return FLEET.get(berths.size());
        }

        Berth berthOf(Ship ship) {
            int index = FLEET.indexOf(ship);
            return index < berths.size() ? berths.get(index) : UNKNOWN;
        }

        Optional<Ship> shipOn(Point point) {
            return FLEET.stream()
                    .filter(ship -> berthOf(ship).squares.contains(point))
                    .findFirst();
        }

        boolean hasRoomFor(Berth berth) {
            return berths.stream().noneMatch(berth::crosses);
        }

        boolean isSunk(Ship ship) {
            return pegs.count(ship.letter()) == ship.length;
        }

        int afloat() {
            return (int) FLEET.stream().filter(ship -> !isSunk(ship)).count();
        }

        int shots() {
            return OCEAN.points().size() - pegs.emptyPoints().size();
        }

        int hits() {
            return shots() - pegs.count(MISS);
        }

        Sea with(Berth berth) {
            return new Sea(Stream.concat(berths.stream(), Stream.of(berth)).toList(), pegs);
        }

        /** The owner says whether a shot is a miss or a hit, and names the ship that is hit. */
        Sea shotAt(Point target) {
            if (berths.contains(UNKNOWN)) {
                throw new BadInputException("the position hides some ships, so no shot at them can be answered");
            }
            return new Sea(
                    berths, pegs.with(target, shipOn(target).map(Ship::letter).orElse(MISS)));
        }

        /** An enemy knows where a ship lies only once it is sunk. */
        Sea fromOutside() {
            return new Sea(
                    FLEET.stream()
                            .limit(berths.size())
                            .map(ship -> isSunk(ship) ? berthOf(ship) : UNKNOWN)
                            .toList(),
                    pegs);
        }

        /** Whether a ship could lie here for all that the pegs say: on each of its hits, and on no other peg. */
        boolean pegsAllow(Ship ship, Berth berth) {
            int hits = 0;
            for (Point square : berth.squares) {
                if (!pegs.isEmpty(square)) {
                    if (!pegs.holds(square, ship.letter())) {
                        return false;
                    }
                    hits++;
                }
            }
            return hits == pegs.count(ship.letter());
        }
    }

    public record Seas(Sea red, Sea blue) implements Board {
        /** Red places a whole fleet, and then Blue. Red fires first, and each turn is one shot, hit or miss. */
        @Override
        public Side toMove() {
            return !red.isReady() || (blue.isReady() && red.shots() == blue.shots()) ? RED : BLUE;
        }

        Sea of(Side side) {
            return side == RED ? red : blue;
        }

        Seas with(Side side, Sea sea) {
            return side == RED ? new Seas(sea, blue) : new Seas(red, sea);
        }
    }

    public Battleship() {
        super(Look.disc("Red", 0xC62828), Look.disc("Blue", 0x1D4E9E));
    }

    @Override
    public String summary() {
        return "Hide a fleet, and sink the other.";
    }

    @Override
    public Seas start() {
        return new Seas(new Sea(List.of(), OCEAN), new Sea(List.of(), OCEAN));
    }

    @Override
    public List<Move> legalMoves(Seas seas) {
        Side side = seas.toMove();
        Side enemy = side.opponent();
        return seas.of(side).isReady()
                ? seas.of(enemy).pegs.emptyPoints().stream()
                        .<Move>map(target -> new Shot(enemy, target))
                        .toList()
                : freeBerths(seas.of(side))
                        .<Move>map(berth -> new Placing(side, berth.stern(), berth.bow()))
                        .toList();
    }

    /** Either end of a ship may come first. */
    @Override
    public List<Move> unlistedMoves(Seas seas) {
        return freeBerths(seas.of(seas.toMove()))
                .<Move>map(berth -> new Placing(seas.toMove(), berth.bow(), berth.stern()))
                .toList();
    }

    private static Stream<Berth> freeBerths(Sea sea) {
        return sea.isReady()
                ? Stream.empty()
                : BERTHS.get(sea.nextShip()).stream().filter(sea::hasRoomFor);
    }

    private static List<Berth> berthsOf(Ship ship) {
        return OCEAN.points().stream()
                .flatMap(stern -> Stream.of(Direction.EAST, Direction.NORTH)
                        .map(way -> Berth.between(stern, stern.step(way, ship.length - 1))))
                .filter(berth -> OCEAN.contains(berth.bow()))
                .toList();
    }

    @Override
    public Optional<Violation> check(Seas seas, Move move) {
        return move instanceof Placing placing
                ? checkPlacing(seas, placing)
                : move instanceof Shot shot ? checkShot(seas, shot) : super.check(seas, move);
    }

    private static Optional<Violation> checkPlacing(Seas seas, Placing move) {
        Sea sea = seas.of(seas.toMove());
        Berth berth = Berth.between(move.from, move.to);
        if (sea.isReady()) {
            return refuse("fleet-placed", move, "the fleet is placed, and no ship moves; name one square to fire at");
        } else if (move.sea != seas.toMove()) {
            return refuse("wrong-sea", move, "{} places ships only in its own sea", seas.toMove());
        } else if (!OCEAN.contains(move.from) || !OCEAN.contains(move.to)) {
            return refuse(Violation.OFF_BOARD, move, "{} leaves the sea, which runs from a1 to j10", move);
        } else if (move.from.x() != move.to.x() && move.from.y() != move.to.y()) {
            return refuse("diagonal", move, "{} does not lie along a row or a column", move);
        } else if (berth.squares.size() != sea.nextShip().length) {
            Ship ship = sea.nextShip();
            return refuse("length", move, "the {} is {} squares long, not {}", ship, ship.length, berth.squares.size());
        }
        return berth.squares.stream()
                .flatMap(square -> sea.shipOn(square).stream())
                .findFirst()
                .flatMap(other -> refuse("overlap", move, "{} would lie across the {}", move, other));
    }

    private static Optional<Violation> checkShot(Seas seas, Shot shot) {
        Sea own = seas.of(seas.toMove());
        if (!own.isReady()) {
            Ship ship = own.nextShip();
            return refuse("fleet-first", shot, "first place the {}, {} squares long, by its ends", ship, ship.length);
        } else if (shot.sea == seas.toMove()) {
            return refuse("wrong-sea", shot, "{} fires only at the sea of {}", shot.sea, shot.sea.opponent());
        } else if (!OCEAN.contains(shot.target)) {
            return refuse(Violation.OFF_BOARD, shot, "{} is not in the sea, which runs from a1 to j10", shot);
        }
        return seas.of(shot.sea).pegs.isEmpty(shot.target)
                ? Optional.empty()
                : refuse("repeat", shot, "{} has been fired at already", shot);
    }

    private static Optional<Violation> refuse(String rule, Move move, String sentence, Object... arguments) {
        return Optional.of(Violation.of(rule, sentence, arguments).marking(move.path()));
    }

    @Override
    public Seas play(Seas seas, Move move) {
        if (move instanceof Placing placing) {
            return seas.with(placing.sea, seas.of(placing.sea).with(Berth.between(placing.from, placing.to)));
        }
        Shot shot = (Shot) move;
        return seas.with(shot.sea, seas.of(shot.sea).shotAt(shot.target));
    }

    @Override
    public Optional<Outcome> outcome(Seas seas) {
        return Stream.of(RED, BLUE)
                .filter(side -> seas.of(side.opponent()).afloat() == 0)
                .findFirst()
                .map(side -> Outcome.win(side, "sank the whole fleet"));
    }

    @Override
    public Seas seenBy(Seas seas, int seat) {
        return new Seas(seat == 0 ? seas.red : seas.red.fromOutside(), seat == 1 ? seas.blue : seas.blue.fromOutside());
    }

    @Override
    public Move moveSeenBy(Seas seas, Move move, int seat) {
        return move instanceof Placing && seat != seas.toMove().index() ? UNSEEN : move;
    }

    @Override
    public Seas sample(Seas seen, RandomGenerator random) {
        return new Seas(guess(seen.red, random), guess(seen.blue, random));
    }

    /** The same sea with a berth for each unknown ship. Those with the fewest to choose from choose first. */
    private static Sea guess(Sea sea, RandomGenerator random) {
        Map<Ship, List<Berth>> choices = new EnumMap<>(Ship.class);
        for (Ship ship : FLEET.subList(0, sea.berths.size())) {
            List<Berth> all = sea.berthOf(ship).equals(UNKNOWN) ? BERTHS.get(ship) : List.of(sea.berthOf(ship));
            choices.put(
                    ship,
                    all.stream().filter(berth -> sea.pegsAllow(ship, berth)).toList());
        }
        List<Ship> order = choices.keySet().stream()
                .sorted(Comparator.comparingInt(ship -> choices.get(ship).size()))
                .toList();
        Map<Ship, Berth> chosen = new EnumMap<>(Ship.class);
        if (!moor(order, choices, chosen, random)) {
            throw new BadInputException("the position is impossible: no fleet lies so, under these hits and misses");
        }
        return new Sea(List.copyOf(chosen.values()), sea.pegs);
    }

    /** Tries each ship's berths in a random order, each at most once, until all the later ships fit too. */
    private static boolean moor(
            List<Ship> ships, Map<Ship, List<Berth>> choices, Map<Ship, Berth> chosen, RandomGenerator random) {
        if (ships.isEmpty()) {
            return true;
        }
        List<Berth> untried = new ArrayList<>(choices.get(ships.get(0)));
        while (!untried.isEmpty()) {
            Berth berth = untried.remove(random.nextInt(untried.size()));
            if (chosen.values().stream().noneMatch(berth::crosses)) {
                chosen.put(ships.get(0), berth);
                if (moor(ships.subList(1, ships.size()), choices, chosen, random)) {
                    return true;
                }
                chosen.remove(ships.get(0));
            }
        }
        return false;
    }

    /** The lead in hits. Over many samples, the shot that gains most is the one that is likeliest to hit. */
    @Override
    public int evaluate(Seas seas) {
        Side side = seas.toMove();
        return 40 * (seas.of(side.opponent()).hits() - seas.of(side).hits());
    }

    /** A square, or two ends with or without a hyphen. The sea need not be named. */
    @Override
    protected Optional<Move> parse(Seas seas, String text) {
        Matcher parts = MOVE.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Optional<Side> named = Optional.ofNullable(parts.group(1)).map(name -> name.equals("red") ? RED : BLUE);
        return Optional.of(
                parts.group(3) == null
                        ? new Shot(named.orElse(seas.toMove().opponent()), point(parts.group(2)))
                        : new Placing(named.orElse(seas.toMove()), point(parts.group(2)), point(parts.group(3))));
    }

    private static Point point(String name) {
        return Coordinates.STANDARD.parse(name).orElseThrow();
    }

    @Override
    public String writePosition(Seas seas) {
        return write(seas.red) + " " + write(seas.blue);
    }

    private static String write(Sea sea) {
        Stream<String> shots = OCEAN.points().stream()
                .flatMap(square -> sea.pegs.get(square).map(peg -> square + (peg == MISS ? "" : "=" + peg)).stream());
        return sea.berths.stream().map(Berth::toString).collect(Collectors.joining(",")) + "/"
                + shots.collect(Collectors.joining(","));
    }

    @Override
    public Seas readPosition(String text) {
        String[] halves = text.strip().split("\\s+", -1);
        require(halves.length == 2, "a position is two seas, each as SHIPS/SHOTS, such as 'a1-a5,c1-c4/ /'");
        Seas seas = new Seas(readSea(halves[0]), readSea(halves[1]));
        int ahead = seas.blue.shots() - seas.red.shots();
        require(seas.red.isReady() || seas.blue.berths.isEmpty(), "Red places its whole fleet before Blue begins");
        require(seas.blue.isReady() || seas.blue.shots() == 0, "no shot is fired before both fleets are placed");
        require(ahead == 0 || ahead == 1, "Red has fired as many shots as Blue, or one more");
        require(seas.of(seas.toMove().opponent()).afloat() > 0, "no shot is fired once a fleet is sunk");
        return seas;
    }

    private static Sea readSea(String text) {
        String[] parts = text.split("/", -1);
        require(parts.length == 2, "a sea is its ships, a slash and the shots at it, such as a1-a5,?,?,?,?/a2=C,b7");
        Sea sea = new Sea(List.of(), OCEAN);
        for (String ends : items(parts[0])) {
            require(!sea.isReady(), "a fleet has five ships");
            Ship ship = sea.nextShip();
            sea = sea.with(Stream.concat(Stream.of(UNKNOWN), BERTHS.get(ship).stream())
                    .filter(berth -> berth.toString().equalsIgnoreCase(ends))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException("the " + ship + " needs the ends of " + ship.length
                            + " squares in a line, the one nearer to a1 first, or a question mark")));
        }
        for (String shot : items(parts[1].toUpperCase(Locale.ROOT))) {
            require(shot.matches("[A-J]([1-9]|10)(=[CBDSP])?"), "a shot is a square, as b7, or a hit, as a2=C");
            Point target = point(shot.replaceFirst("=.", ""));
            require(sea.pegs.isEmpty(target), target + " is fired at twice");
            sea = new Sea(
                    sea.berths, sea.pegs.with(target, shot.contains("=") ? shot.charAt(shot.length() - 1) : MISS));
        }
        guess(sea, new Random(0)); // Refuses ships and pegs that do not fit together.
        return sea;
    }

    private static List<String> items(String list) {
        return list.isEmpty() ? List.of() : List.of(list.split(",", -1));
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new BadInputException(rule);
        }
    }

    @Override
    public Optional<String> ruleBook() {
        return Optional.of("""
                plyboard rules 1
                section: The fleets
                text: These are the rules of Hasbro's Battleship of 2002. Each side has a carrier of five squares, a
                  battleship of four, a destroyer and a submarine of three, and a patrol boat of two. Red hides them in
                  its sea in that order, and then Blue. A ship is placed by its two ends, as a1-a5, along a row or a
                  column. Ships may touch.
                position: b2-f2,h4-h7/ /
                legal c6-c8: The destroyer is placed. Blue learns only that it has been.
                refused g5-i5 as overlap: No ship lies across another.
                rule overlap: Battleship.checkPlacing
                rule length: Battleship.checkPlacing
                rule diagonal: Battleship.checkPlacing
                rule off-board: Battleship.checkPlacing
                rule fleet-placed: Battleship.checkPlacing
                section: Shots
                text: Red fires first, and each turn is one shot at the other's sea, as e5. It is a miss or a hit, and a
                  hit names the ship. A ship that is hit on every square is sunk, and shown. Whoever sinks all five wins.
                position: b2-f2,h4-h7,c6-c8,e9-g9,a4-a5/d2=C,j8 a1-a5,c3-f3,h6-h8,b9-d9,e6-f6/e6=P,g2
                legal f6: The patrol boat is sunk.
                refused g2 as repeat: No square is fired at twice.
                rule repeat: Battleship.checkShot
                rule wrong-sea: Battleship.checkShot
                rule fleet-first: Battleship.checkShot
                text: A position is Red's sea and then Blue's. Each lists its ships, with a question mark for a hidden
                  one, and after a slash the shots at it, with the initial of any ship that was hit.
                """);
    }

    @Override
    public Map<String, Art> art() {
        return PEGS;
    }

    private static Map<String, Art> pegs() {
        Map<String, Art> pegs = new HashMap<>();
        pegs.put("miss", Art.of("o").shape(Drawing.circle(50, 50, 20), Paint.of(0xFFFFFF)));
        for (Ship ship : FLEET) {
            Art peg = Art.of("✕").shape(Drawing.circle(50, 50, 36), Paint.of(0xD7263D));
            pegs.put("hit-" + ship.letter(), peg.text("" + ship.letter(), 48, Paint.of(0xFFFFFF)));
        }
        return Map.copyOf(pegs);
    }

    @Override
    public View view(Seas seas) {
        View view = View.of(List.of()).withSurface(View.Surface.PAPER);
        for (Side side : List.of(RED, BLUE)) {
            view = withSea(view, side, seas.of(side));
        }
        Sea sea = seas.of(seas.toMove());
        return sea.isReady()
                ? view
                : view.withCounter(seas.toMove(), "to place", sea.nextShip() + " (" + sea.nextShip().length + ")");
    }

    private View withSea(View view, Side side, Sea sea) {
        int left = 12 * side.index();
        List<Place> places = new ArrayList<>();
        for (Point point : OCEAN.points()) {
            Place place = Place.of(new Square(side, point), left + point.x(), 9 - point.y(), Place.Shape.SQUARE);
            places.add(sea.pegs
                    .get(point)
                    .map(peg -> place.withPiece(peg(side.opponent(), peg)))
                    .or(() -> sea.shipOn(point).map(ship -> place.withText(ship.letter())))
                    .orElse(place));
        }
        List<View.Area> areas = new ArrayList<>(List.of(View.Area.box(left - 0.5, -0.5, left + 9.5, 9.5, 0x8EC5E8)));
        FLEET.stream()
                .filter(ship -> !sea.berthOf(ship).equals(UNKNOWN))
                .forEach(ship -> areas.add(hull(sea.berthOf(ship), left, sea.isSunk(ship) ? 0x4A525A : 0xC9CED3)));
        List<View.Label> labels = new ArrayList<>();
        labels.add(new View.Label(sides().get(side.index()).name() + "'s fleet", left + 4.5, -1, 1.4));
        for (View.Label label : GridView.labels(OCEAN, Coordinates.STANDARD)) {
            labels.add(new View.Label(label.text(), left + label.x(), label.y()));
        }
        View drawn =
                view.withPlaces(places).withAreas(areas).withLabels(labels).withCounter(side, "afloat", sea.afloat());
        for (Ship ship : FLEET) {
            int hits = sea.pegs.count(ship.letter());
            drawn = hits == 0 || sea.isSunk(ship)
                    ? drawn
                    : drawn.withCounter(side, ship + " hit", hits + "/" + ship.length);
        }
        return drawn;
    }

    private static Piece peg(Side gunner, char peg) {
        return peg == MISS
                ? new Piece(gunner, "miss", "o").withArt("miss")
                : new Piece(gunner, "hit", "x").withArt("hit-" + peg);
    }

    /** A square stern and a pointed bow. Each corner is so far along the ship, and so far from its keel. */
    private static View.Area hull(Berth berth, int left, int rgb) {
        int last = berth.squares.size() - 1;
        boolean across = berth.stern().y() == berth.bow().y();
        double[][] corners = {{-0.42, 0.4}, {last + 0.1, 0.4}, {last + 0.48, 0}, {last + 0.1, -0.4}, {-0.42, -0.4}};
        return new View.Area(
                Stream.of(corners)
                        .map(corner -> new View.Spot(
                                left + berth.stern().x() + corner[across ? 0 : 1],
                                9 - berth.stern().y() - corner[across ? 1 : 0]))
                        .toList(),
                rgb);
    }
}
