package dev.plyboard.cli.play.menu;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.Option;
import dev.plyboard.cli.play.game.SavedSetup;
import dev.plyboard.cli.play.game.SeatOptions;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.Spelling;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The settings of a new game as rows that either menu fills in: its variant, its options, the clock and who plays. */
public final class GameForm {
    static final String VARIANT = "Variant";
    static final String OPPONENT = "Opponent";
    static final String LEVEL = "Level";
    static final String SIDE = "Your side";

    private static final Option<Integer> LEVELS = Option.integer("the level", "", 1, PlayerContext.STRONGEST);
    private static final String GENTLE_LEVEL = "3";
    private static final String CLOCK = "Clock";
    private static final String NO_CLOCK = "none";
    private static final List<String> CLOCKS =
            List.of(NO_CLOCK, "1m", "3m+2s", "5m+3s", "10m", "15m+10s", "30m", "10m+5x30s");

    /** The options that players look for first. */
    private static final List<String> FIRST = List.of("size", "handicap", "players");

    private final Game<?, ?> game;
    private final Choice given;
    private final SeatOptions seats;
    private final boolean fixed;
    private final Map<String, String> values = new HashMap<>();

    /**
     * One setting.
     *
     * @param key an option's key, which is in lower case, or else the row's label
     * @param usual the value until another is given; none where the variant decides
     * @param choices what the arrows go through. With none, they count a number up and down
     */
    record Row(String key, String usual, List<String> choices, Function<String, String> help) {
        String label() {
            return key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1);
        }
    }

    /** What the command line has settled is not asked. A given position {@code fixed} the variant and options. */
    public GameForm(Game<?, ?> game, Choice given, SeatOptions seats, boolean fixed) {
        this.game = game;
        this.given = given;
        this.seats = seats;
        this.fixed = fixed;
    }

    List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        if (!fixed && given.variant().isEmpty() && game.variants().size() > 1) {
            Map<String, String> variants = new LinkedHashMap<>();
            game.variants().forEach(variant -> variants.put(variant.id(), variant.description()));
            rows.add(choice(VARIANT, List.copyOf(variants.keySet()), id -> variants.getOrDefault(id, "")));
        }
        options()
                .filter(option -> FIRST.contains(option.key()))
                .map(GameForm::rowOf)
                .forEach(rows::add);
        if (seats.clock.isEmpty()) {
            rows.add(choice(CLOCK, CLOCKS, any -> "Each seat's time. Type your own, with an increment or byo-yomi."));
        }
        if (!seats.namesPlayers() && sides().size() > 1) {
            rows.add(choice(
                    OPPONENT,
                    List.of(Players.COMPUTER, Players.HUMAN, Players.RANDOM),
                    any -> "A human shares this keyboard; random plays any legal move."));
            if (opponent().equals(Players.COMPUTER)) {
                rows.add(new Row(LEVEL, GENTLE_LEVEL, List.of(), any -> "From 1 to " + PlayerContext.STRONGEST + "."));
            }
            if (!opponent().equals(Players.HUMAN)) {
                rows.add(choice(SIDE, sides(), any -> ""));
            }
        }
        options()
                .filter(option -> !FIRST.contains(option.key()))
                .map(GameForm::rowOf)
                .forEach(rows::add);
        return rows;
    }

    /** A row, if it is asked for. */
    Optional<Row> row(String key) {
        return rows().stream().filter(row -> row.key().equals(key)).findFirst();
    }

    public String gameId() {
        return game.id();
    }

    /** The game under the variant and options, or a {@link BadInputException}. */
    Game<?, ?> game() {
        return choice().applyTo(game);
    }

    String value(Row row) {
        return values.getOrDefault(row.key(), row.usual());
    }

    /** With no text, the row goes back to its usual value. */
    void set(Row row, String text) {
        values.compute(row.key(), (key, old) -> text.isBlank() ? null : Spelling.normalise(text));
    }

    /** Takes the next value with 1, or the one before with -1. */
    void step(Row row, int way) {
        String value = value(row);
        List<String> choices = row.choices();
        if (!choices.isEmpty()) {
            set(row, choices.get(Math.floorMod(choices.indexOf(value) + way, choices.size())));
            return;
        }
        Option<?> option =
                options().filter(one -> one.key().equals(row.key())).findFirst().orElse(LEVELS);
        BigDecimal number = value.matches("-?\\d{1,9}(\\.\\d{1,9})?") ? new BigDecimal(value) : BigDecimal.ZERO;
        String next = number.add(BigDecimal.valueOf(way)).toPlainString();
        option.parse(next).ifPresent(allowed -> set(row, next));
    }

    /** The variant and options. They are checked when they are applied to the game. */
    public Choice choice() {
        Map<String, String> chosen = new HashMap<>(values);
        chosen.keySet().retainAll(options().map(Option::key).toList());
        return fixed ? given : given.over(new Choice(Optional.of(variant()), chosen));
    }

    /** The players and clocks, or a {@link BadInputException}. */
    public SavedSetup setup() {
        SavedSetup setup = new SavedSetup(Map.of());
        int count = game().sides().size();
        String clock = values.getOrDefault(CLOCK, NO_CLOCK);
        for (int seat = 0; seat < count && !clock.equals(NO_CLOCK); seat++) {
            setup.setClock(seat, Clock.read(clock));
        }
        if (!seats.namesPlayers() && count > 1 && !opponent().equals(Players.HUMAN)) {
            String own = among(sides(), "side", values.getOrDefault(SIDE, sides().get(0)));
            String program = among(List.of(Players.COMPUTER, Players.RANDOM), "opponent", opponent())
                            .equals(Players.COMPUTER)
                    ? Players.COMPUTER + ":level=" + LEVELS.read(values.getOrDefault(LEVEL, GENTLE_LEVEL))
                    : opponent();
            for (int seat = 0; seat < count; seat++) {
                setup.setPlayer(seat, sides().get(seat).equals(own) ? Players.HUMAN : program);
            }
        }
        return setup;
    }

    private static String among(List<String> known, String what, String value) {
        if (!known.contains(value)) {
            throw Spelling.unknown(what, value, known);
        }
        return value;
    }

    private String opponent() {
        return values.getOrDefault(OPPONENT, Players.COMPUTER);
    }

    private String variant() {
        return given.variant()
                .orElse(values.getOrDefault(VARIANT, game.variants().get(0).id()));
    }

    /** While an option is wrong, the sides are those of the game as it comes. */
    private List<String> sides() {
        Narrator<?, ?> narrator;
        try {
            narrator = new Narrator<>(game());
        } catch (BadInputException unfinished) {
            narrator = new Narrator<>(game);
        }
        return narrator.sides().stream().map(narrator::id).toList();
    }

    private Stream<Option<?>> options() {
        return game.options().stream()
                .filter(option -> !fixed
                        && option.appliesTo(variant())
                        && !given.options().containsKey(option.key()));
    }

    private static Row choice(String label, List<String> choices, Function<String, String> help) {
        return new Row(label, choices.get(0), choices, help);
    }

    private static Row rowOf(Option<?> option) {
        return new Row(
                option.key(), option.defaultText().orElse(""), option.choices(), any -> option.description() + ".");
    }
}
