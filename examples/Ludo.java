import dev.plyboard.api.*;
import dev.plyboard.api.capability.*;
import dev.plyboard.api.grid.*;
import dev.plyboard.api.view.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

/** Each side races four tokens out of its yard, once round the cross, and up its own column to home. */
public class Ludo extends DiceGame<Ludo.Race> implements Positions<Ludo.Race>, Evaluation.BySide<Ludo.Race>, Textbook {
    private static final Option<Integer> PLAYERS =
            Option.integer("players", "How many play", 2, 4).byDefault(4);

    /** A token counts its own squares: the track is 1 to 51, and its column comes after. */
    private static final int YARD = 0, LAST_SHARED = 51, HOME = 57, TRACK = 52, SIX = 6;

    private static final String LETTERS = "abcd";

    /** By side, the corner in which it starts, clockwise from the lower left. Two sit opposite each other. */
    private final List<Integer> corners = settings().get(PLAYERS) == 2 ? List.of(0, 2) : List.of(0, 1, 2, 3);

    /** A side's tokens by their letters, and the last throw, if it could not be played. */
    public record Team(Side side, int corner, List<Integer> tokens, int wasted) {
        boolean isHome() {
            return Collections.min(tokens) == HOME;
        }

        /** Its own number for a square of another team's, or -1 if the two do not share it. */
        int numberFor(Team other, int square) {
            int own = 1 + Math.floorMod(square - 1 + 13 * (other.corner - corner), TRACK);
            return square > YARD && square <= LAST_SHARED && own <= LAST_SHARED ? own : -1;
        }

        Team with(List<Integer> squares, int unplayed) {
            return new Team(side, corner, List.copyOf(squares), unplayed);
        }
    }

    /** The teams that are home, the first first; those that play on, in the order of their turns; and the die to play. */
    public record Race(List<Team> finished, List<Team> playing, int die) implements Board {
        @Override
        public Side toMove() {
            return mover().side;
        }

        Team mover() {
            return playing.get(0);
        }

        List<Team> rivals() {
            return playing.subList(1, playing.size());
        }

        Stream<Team> teams() {
            return Stream.concat(finished.stream(), playing.stream());
        }

        int target(int token) {
            return mover().tokens.get(token) == YARD ? 1 : mover().tokens.get(token) + die;
        }

        /** Two tokens of one colour on a square are a block, which no other may pass or land on. */
        boolean isBlocked(int square) {
            return rivals().stream()
                    .anyMatch(rival -> Collections.frequency(rival.tokens, rival.numberFor(mover(), square)) > 1);
        }
    }

    /** A token's move, which is written as its letter. */
    public record Advance(int token, Cell from, Cell to) implements Move {
        @Override
        public List<Cell> path() {
            return List.of(from, to);
        }

        @Override
        public String toString() {
            return LETTERS.substring(token, token + 1);
        }
    }

    @Override
    public String summary() {
        return "Race four tokens round the cross and home.";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(PLAYERS);
    }

    @Override
    public Race start() {
        return readPosition(
                sides().stream().map(look -> look.letter() + ":0,0,0,0").collect(Collectors.joining(" ")));
    }

    @Override
    public boolean isChanceTurn(Race race) {
        return race.die == Die.UNKNOWN;
    }

    @Override
    public List<Move> legalMoves(Race race) {
        return isChanceTurn(race)
                ? Roll.all(1)
                : IntStream.range(0, 4)
                        .filter(token -> checkToken(race, token).isEmpty())
                        .<Move>mapToObj(token -> advance(race, token))
                        .distinct()
                        .toList();
    }

    /** Of the tokens on one square, the top one moves. */
    private static Advance advance(Race race, int token) {
        Team team = race.mover();
        int from = team.tokens.get(token);
        int top = from == YARD ? token : team.tokens.lastIndexOf(from);
        return new Advance(top, spot(team.corner, from, top), spot(team.corner, Math.min(HOME, race.target(top)), top));
    }

    /** A token enters on a six, passes no block, and reaches home only by the exact number. */
    private static Optional<Violation> checkToken(Race race, int token) {
        int from = race.mover().tokens.get(token);
        char letter = LETTERS.charAt(token);
        if (from == YARD && race.die != SIX) {
            return Optional.of(Violation.of("needs-six", "token {} needs a six to leave the yard", letter));
        } else if (race.target(token) > HOME) {
            return Optional.of(Violation.of("overshoot", "a {} would take token {} past home", race.die, letter));
        }
        return IntStream.rangeClosed(from + 1, race.target(token))
                .filter(race::isBlocked)
                .mapToObj(square -> Violation.of("blocked", "a block stands in the way of token {}", letter)
                        .marking(List.of(spot(race.mover().corner, square, token))))
                .findFirst();
    }

    @Override
    public Optional<Violation> check(Race race, Move move) {
        return move instanceof Advance advance && !isChanceTurn(race)
                ? checkToken(race, advance.token).or(() -> super.check(race, move))
                : super.check(race, move);
    }

    /** A throw that no token can use ends the turn by itself. A token sends a lone rival on its square back to the yard. */
    @Override
    public Race play(Race race, Move move) {
        Team mover = race.mover();
        if (move instanceof Roll roll) {
            Race thrown = new Race(race.finished, race.playing, roll.total());
            if (legalMoves(thrown).isEmpty()) {
                return next(thrown, mover.with(mover.tokens, thrown.die), race.rivals());
            }
            List<Team> playing = new ArrayList<>(race.playing);
            playing.set(0, mover.with(mover.tokens, Die.UNKNOWN));
            return new Race(race.finished, List.copyOf(playing), thrown.die);
        }
        int token = ((Advance) move).token;
        List<Integer> tokens = new ArrayList<>(mover.tokens);
        tokens.set(token, race.target(token));
        List<Team> rivals = new ArrayList<>();
        for (Team rival : race.rivals()) {
            List<Integer> left = new ArrayList<>(rival.tokens);
            Collections.replaceAll(left, rival.numberFor(mover, race.target(token)), YARD);
            rivals.add(rival.with(left, rival.wasted));
        }
        return next(race, mover.with(tokens, Die.UNKNOWN), rivals);
    }

    /** A six earns another throw. A team that is home leaves the others to play on for their places. */
    private static Race next(Race race, Team moved, List<Team> rivals) {
        List<Team> finished = new ArrayList<>(race.finished);
        List<Team> playing = new ArrayList<>(rivals);
        if (moved.isHome()) {
            finished.add(moved);
        } else {
            playing.add(race.die == SIX ? 0 : playing.size(), moved);
        }
        return new Race(List.copyOf(finished), List.copyOf(playing), Die.UNKNOWN);
    }

    @Override
    public Optional<Race> withdraw(Race race, Side side) {
        List<Team> others =
                race.playing.stream().filter(team -> team.side != side).toList();
        return Optional.of(new Race(race.finished, others, side == race.toMove() ? Die.UNKNOWN : race.die));
    }

    @Override
    public Optional<Outcome> outcome(Race race) {
        String reason = race.finished.isEmpty() ? "the last one playing" : "first home";
        return race.playing.size() > 1
                ? Optional.empty()
                : Optional.of(Outcome.ranked(race.teams().map(Team::side).toList(), reason));
    }

    /** A side's progress beside the mean of the others'. */
    @Override
    public int evaluate(Race race, Side side) {
        double others = race.teams().count() - 1.0;
        return (int) race.teams()
                .mapToDouble(team -> 4 * progress(race, team) / (team.side == side ? 1 : -others))
                .sum();
    }

    /** A six is worth many squares, and a lone token risks all that it has gained to each rival within a throw of it. */
    private static double progress(Race race, Team team) {
        double sum = race.finished.contains(team) ? 20 * (4 - race.finished.indexOf(team)) : 0;
        for (int square : team.tokens) {
            double worth = square == YARD ? 0 : square <= LAST_SHARED ? 14 + square : square < HOME ? 72 : 78;
            for (Team rival : Collections.frequency(team.tokens, square) == 1 ? race.playing : List.<Team>of()) {
                int theirs = rival.side == team.side ? -1 : rival.numberFor(team, square);
                for (int from : new HashSet<>(rival.tokens)) {
                    boolean inReach = from == YARD ? theirs == 1 : from < theirs && theirs <= from + SIX;
                    worth *= inReach ? 5 / 6.0 : 1;
                }
            }
            sum += worth;
        }
        return sum;
    }

    @Override
    protected Optional<Move> parse(Race race, String text) {
        return text.matches("[a-d]") ? Optional.of(advance(race, LETTERS.indexOf(text))) : super.parse(race, text);
    }

    @Override
    public String writePosition(Race race) {
        Stream<String> teams = race.teams()
                .map(team -> Character.toLowerCase(look(team).letter()) + ":"
                        + team.tokens.stream().map(String::valueOf).collect(Collectors.joining(","))
                        + (team.wasted == Die.UNKNOWN ? "" : "/" + team.wasted));
        return teams.collect(Collectors.joining(" ")) + (isChanceTurn(race) ? "" : " " + race.die);
    }

    @Override
    public Race readPosition(String text) {
        List<String> words =
                new ArrayList<>(List.of(text.strip().toUpperCase(Locale.ROOT).split("\\s+")));
        int die = words.get(words.size() - 1).matches("[1-6]") ? Integer.parseInt(words.remove(words.size() - 1)) : 0;
        List<Team> teams = words.stream().map(this::readTeam).toList();
        List<Team> playing = teams.stream().filter(team -> !team.isHome()).toList();
        Race race = new Race(teams.stream().filter(Team::isHome).toList(), playing, die);
        if (playing.isEmpty()
                || teams.size() < 2
                || teams.stream().map(Team::side).distinct().count() < teams.size()) {
            throw new BadInputException("a position needs two colours or more, each once, and not all of them home");
        } else if (teams.stream().anyMatch(one -> teams.stream().anyMatch(other -> meet(one, other)))) {
            throw new BadInputException("two colours cannot share a square");
        } else if (legalMoves(race).isEmpty()) {
            throw new BadInputException(look(race.mover()).name() + " cannot play a " + die + "; leave the die out");
        }
        return race;
    }

    private static boolean meet(Team one, Team other) {
        return one.side != other.side
                && other.tokens.stream().anyMatch(square -> one.tokens.contains(one.numberFor(other, square)));
    }

    private Team readTeam(String word) {
        Matcher parts = Pattern.compile("(\\w):((?:[1-4]?\\d|5[0-7])(?:,(?:[1-4]?\\d|5[0-7])){3})(?:/([1-6]))?")
                .matcher(word);
        int side = parts.matches() ? sides().stream().map(Look::letter).toList().indexOf(word.charAt(0)) : -1;
        if (side < 0) {
            throw new BadInputException("a position has the four squares, 0 to 57, of each colour that plays, and then"
                    + " any die, as in 'r:0,0,9,57 y:0,0,0,3 6'");
        }
        List<Integer> tokens =
                Stream.of(parts.group(2).split(",")).map(Integer::valueOf).toList();
        int wasted = parts.group(3) == null ? Die.UNKNOWN : Integer.parseInt(parts.group(3));
        return new Team(Side.of(side), corners.get(side), tokens, wasted);
    }

    @Override
    public Map<String, String> optionsImpliedBy(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return Map.of("players", lower.contains("b:") ? "4" : lower.contains("g:") ? "3" : "2");
    }

    @Override
    public Optional<String> ruleBook() {
        return Optional.of("""
                plyboard rules 1
                section: The race
                text: These are the traditional English rules, with no safe squares and no limit on sixes. Red starts. A
                  throw moves one token, named by its letter, clockwise round the track and then up its own column. A six
                  earns another throw. A throw that no token can use is skipped, and shown in that side's yard.
                text: The first side to bring all four home wins, and the others play on for their places.
                position: r:0,0,20,55 y:0,0,0,5 3
                refused a as needs-six: A token leaves the yard only on a six, for its first square.
                refused d as overshoot: Home is reached only by the exact number.
                rule needs-six: Ludo.checkToken
                rule overshoot: Ludo.checkToken
                section: Captures and blocks
                position: r:0,0,27,33 y:0,4,9,9 3
                legal c: A token that lands on a lone rival sends it back to its yard.
                refused d as blocked: Two tokens of one colour are a block, which no other colour may pass or land on.
                rule blocked: Ludo.isBlocked
                """);
    }

    private static final List<Look> LOOKS = List.of(
            Look.disc("Red", 0xD7263D),
            Look.disc("Green", 0x1E8449),
            Look.disc("Yellow", 0xE8B400),
            Look.disc("Blue", 0x1D4E9E));
    private static final int[] TINTS = {0xF5A3A8, 0xA3DBB0, 0xFBE9A0, 0xA8C4F0};

    @Override
    public List<Look> sides() {
        return corners.stream().limit(settings().get(PLAYERS)).map(LOOKS::get).toList();
    }

    private static Look look(Team team) {
        return LOOKS.get(team.corner);
    }

    @Override
    public Optional<Side> bottom() {
        return Optional.of(Side.FIRST);
    }

    /** Where a team's square lies on a grid of 15 by 15. Each quarter of the board is the one before it, turned. */
    private static Point spot(int corner, int square, int token) {
        int along = (square - 1) % 13;
        Point spot = square == YARD
                ? new Point(1 + token % 2 * 3, 4 - token / 2 * 3)
                : square > LAST_SHARED
                        ? new Point(7, square - LAST_SHARED)
                        : along < 5
                                ? new Point(6, 1 + along)
                                : along < 11 ? new Point(10 - along, 6) : new Point(0, along - 4);
        int quarters = corner + (square > YARD && square <= LAST_SHARED ? (square - 1) / 13 : 0);
        View.Spot drawn = turned(new View.Spot(spot.x(), 14 - spot.y()), quarters);
        return new Point((int) drawn.x(), 14 - (int) drawn.y());
    }

    @Override
    public View view(Race race) {
        Map<Point, Place> places = new LinkedHashMap<>();
        List<View.Area> areas = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            areas.add(area(corner, LOOKS.get(corner).rgb(), -0.5, -0.5, 5.5, -0.5, 5.5, 5.5, -0.5, 5.5));
            areas.add(area(corner, 0xFFFFFF, 0.3, 0.3, 4.7, 0.3, 4.7, 4.7, 0.3, 4.7));
            areas.add(area(corner, TINTS[corner], 5.5, 5.5, 8.5, 5.5, 7, 7));
            for (int square = -3; square <= HOME; square = square == 13 ? LAST_SHARED + 1 : square + 1) {
                Point spot = spot(corner, Math.max(YARD, square), -square);
                Place.Shape shape =
                        square <= YARD ? Place.Shape.HOLE : square == HOME ? Place.Shape.CROSSING : Place.Shape.SQUARE;
                Place place = Place.of(spot, spot.x(), 14 - spot.y(), shape);
                places.put(
                        spot,
                        square == HOME
                                ? place
                                : place.withColour(square > 1 && square <= 13 ? 0xFFFFFF : TINTS[corner]));
            }
        }
        for (Team team : race.teams().toList()) {
            for (int token = 0; token < 4; token++) {
                int square = team.tokens.get(token);
                int together = square == YARD ? 1 : Collections.frequency(team.tokens, square);
                String name = (square == HOME ? "" : LETTERS.substring(token, token + 1))
                        + (together > 1 || square == HOME ? together : "");
                Piece piece = new Piece(team.side, "token " + name, name);
                places.compute(spot(team.corner, square, token), (spot, place) -> place.withPiece(piece));
            }
        }
        List<Place> all = new ArrayList<>(places.values());
        race.playing.stream().filter(team -> team.wasted != Die.UNKNOWN).forEach(team -> {
            View.Spot yard = turned(new View.Spot(2.5, 11.5), team.corner);
            all.add(Place.of(Cell.named(look(team).name() + "'s lost throw"), yard.x(), yard.y(), Place.Shape.CROSSING)
                    .withPiece(Die.showing(team.side, team.wasted)));
        });
        if (!isChanceTurn(race)) {
            all.add(Place.of(Cell.named("die"), 7, 7, Place.Shape.CROSSING)
                    .withPiece(Die.showing(race.toMove(), race.die)));
        }
        return View.of(all).withSurface(View.Surface.PAPER).withAreas(areas);
    }

    /** A polygon of the lower left quarter, by the x and y of each of its points, turned to a corner. */
    private static View.Area area(int corner, int rgb, double... numbers) {
        List<View.Spot> spots = new ArrayList<>();
        for (int next = 0; next < numbers.length; next += 2) {
            spots.add(turned(new View.Spot(numbers[next], 14 - numbers[next + 1]), corner));
        }
        return new View.Area(spots, rgb);
    }

    private static View.Spot turned(View.Spot spot, int quarters) {
        return quarters == 0 ? spot : turned(new View.Spot(14 - spot.y(), spot.x()), quarters - 1);
    }
}
