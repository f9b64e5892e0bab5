package dev.plyboard.gomoku;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Capability;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Option;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Settings;
import dev.plyboard.api.Variant;
import dev.plyboard.api.capability.Textbook;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.capability.Traceable;
import dev.plyboard.api.grid.Size;
import dev.plyboard.api.view.View;
import dev.plyboard.gomoku.cursor.GomokuCursors;
import dev.plyboard.gomoku.exercise.GomokuExercises;
import dev.plyboard.gomoku.notation.GomokuNotation;
import dev.plyboard.gomoku.notation.GomokuPositions;
import dev.plyboard.gomoku.player.GomokuPlayer;
import dev.plyboard.gomoku.protocol.Gomocup;
import dev.plyboard.gomoku.record.GomokuSgf;
import dev.plyboard.gomoku.record.Psq;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.rules.Swap2;
import dev.plyboard.gomoku.rules.Terms;
import dev.plyboard.gomoku.rules.variant.Caro;
import dev.plyboard.gomoku.rules.variant.Freestyle;
import dev.plyboard.gomoku.rules.variant.Renju;
import dev.plyboard.gomoku.rules.variant.Replace;
import dev.plyboard.gomoku.rules.variant.Standard;
import dev.plyboard.gomoku.setup.GomokuEditing;
import dev.plyboard.gomoku.view.ClassicTheme;
import dev.plyboard.gomoku.view.GomokuView;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The plugin: Gomoku's variants and options, and all that it offers beyond its rules. */
public final class Gomoku implements Game<GomokuBoard, Move>, Traceable<GomokuBoard, Move> {
    private static final int LONGEST_SIDE = 26;

    public static final Option<Size> SIZE = Size.option(3, LONGEST_SIDE, 15);
    public static final Option<Integer> CONNECT = Option.integer(
                    "connect", "How many stones make a row", 2, LONGEST_SIDE)
            .byDefault(Terms.FIVE);
    public static final Option<String> OPENING = Option.choice(
                    "opening",
                    "With swap2, one player places the first stones and the other chooses a colour",
                    List.of("free", "swap2"))
            .byDefault("free");
    public static final Option<Integer> STONES = Option.integer(
                    "stones", "Each side's stock; half the points unless given", 1, LONGEST_SIDE * LONGEST_SIDE)
            .onlyIn(Replace.VARIANT.id());

    private final Settings settings;
    private final boolean swap2;
    private final GomokuRules variant;
    private final Rules<GomokuBoard, Move> rules;

    public Gomoku() {
        this(Settings.of(Freestyle.VARIANT.id()));
    }

    private Gomoku(Settings settings) {
        this.settings = settings;
        swap2 = settings.get(OPENING).equals("swap2");
        variant = variant(settings, Trace.OFF);
        rules = swap2 ? new Swap2(variant, Trace.OFF) : variant;
    }

    @Override
    public String id() {
        return "gomoku";
    }

    @Override
    public String title() {
        return "Gomoku";
    }

    @Override
    public String summary() {
        return "Take turns to place a stone; five in a row wins";
    }

    @Override
    public List<Variant> variants() {
        return List.of(Freestyle.VARIANT, Standard.VARIANT, Renju.VARIANT, Caro.VARIANT, Replace.VARIANT);
    }

    @Override
    public List<Option<?>> options() {
        return List.of(SIZE, CONNECT, OPENING, STONES);
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public Gomoku with(Settings chosen) {
        return new Gomoku(chosen);
    }

    @Override
    public Rules<GomokuBoard, Move> rules() {
        return rules;
    }

    @Override
    public Rules<GomokuBoard, Move> rules(Trace trace) {
        GomokuRules traced = variant(settings, trace);
        return swap2 ? new Swap2(traced, trace) : traced;
    }

    /** The rules of the variant in force, without the opening. */
    public GomokuRules variant() {
        return variant;
    }

    @Override
    public Notation<GomokuBoard, Move> notation() {
        return new GomokuNotation();
    }

    @Override
    public View view(GomokuBoard board) {
        return GomokuView.of(board, variant);
    }

    @Override
    public List<Capability> capabilities() {
        List<Capability> offered = new ArrayList<>(List.of(
                this,
                new GomokuPositions(variant, swap2),
                new GomokuEditing(),
                new GomokuSgf(),
                new Psq(),
                new GomokuExercises(),
                Textbook.packedWith(Gomoku.class),
                new GomokuCursors(variant),
                new ClassicTheme(variant)));
        GomokuPlayer.of(this, variant).ifPresent(offered::add);
        if (Gomocup.fits(settings)) {
            offered.add(new Gomocup(this));
        }
        return offered;
    }

    private static GomokuRules variant(Settings settings, Trace trace) {
        Terms terms = terms(settings);
        return switch (settings.variant()) {
            case "freestyle" -> new Freestyle(terms, trace);
            case "standard" -> new Standard(terms, trace);
            case "renju" -> new Renju(terms, trace);
            case "caro" -> new Caro(terms, trace);
            case "replace" -> new Replace(terms, trace);
            default -> throw new BadInputException("gomoku has no variant '" + settings.variant() + "'");
        };
    }

    /** The usual five may be too long for a small board, which is then played to a draw. */
    private static Terms terms(Settings settings) {
        Size size = settings.get(SIZE);
        int connect = settings.get(CONNECT);
        if (settings.variant().equals(Renju.VARIANT.id()) && connect != Terms.FIVE) {
            throw new BadInputException("connect must be 5 in renju, whose fouls are defined for five, not " + connect);
        }
        requireAtMost(CONNECT, 2, Math.max(size.width(), size.height()), settings);
        requireAtMost(STONES, 1, size.area(), settings);
        return new Terms(
                size, connect, settings.given(STONES).map(OptionalInt::of).orElse(OptionalInt.empty()));
    }

    private static void requireAtMost(Option<Integer> option, int least, int most, Settings settings) {
        int given = settings.given(option).orElse(least);
        if (given > most) {
            Size size = settings.get(SIZE);
            throw new BadInputException(option.key() + " must be a whole number from " + least + " to " + most
                    + " on a board of " + size.width() + "x" + size.height() + ", not " + given);
        }
    }
}
