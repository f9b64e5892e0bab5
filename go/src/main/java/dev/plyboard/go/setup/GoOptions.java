package dev.plyboard.go.setup;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Option;
import dev.plyboard.api.Settings;
import dev.plyboard.api.Variant;
import dev.plyboard.api.grid.Size;
import dev.plyboard.go.rules.Handicap;
import dev.plyboard.go.rules.KoRule;
import dev.plyboard.go.rules.Ruleset;
import dev.plyboard.go.rules.Terms;
import dev.plyboard.go.rules.variant.Aga;
import dev.plyboard.go.rules.variant.Capture;
import dev.plyboard.go.rules.variant.Chinese;
import dev.plyboard.go.rules.variant.Japanese;
import dev.plyboard.go.rules.variant.NewZealand;
import dev.plyboard.go.rules.variant.TrompTaylor;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The variants and options that Go declares, and the terms that a choice among them comes to. */
public final class GoOptions {
    private static final int LONGEST_SIDE = 52;
    private static final int MOST_POINTS = LONGEST_SIDE * LONGEST_SIDE;

    public static final List<Variant> VARIANTS =
            rulesets(1).map(Ruleset::variant).toList();

    public static final Option<Size> SIZE = Size.option(2, LONGEST_SIDE, 19);
    public static final Option<KoRule> KO =
            Option.choice("ko", "Which repetitions are barred", List.of(KoRule.values()));
    public static final Option<Boolean> SUICIDE =
            Option.flag("suicide", "Whether a move may capture its own group of two or more stones");
    public static final Option<Double> KOMI = Option.decimal(
                    "komi", "The points that White gets for moving second", -MOST_POINTS, MOST_POINTS)
            .onlyIn("chinese", "japanese", "aga", "new-zealand", "tromp-taylor");
    public static final Option<Integer> HANDICAP = Option.integer(
                    "handicap", "How many stones Black starts with", 0, MOST_POINTS - 1)
            .byDefault(0);
    public static final Option<Handicap.Placing> PLACEMENT = Option.choice(
                    "placement",
                    "Where handicap stones go: on the star points, where Black likes, or as a position gives them",
                    List.of(Handicap.Placing.values()))
            .byDefault(Handicap.Placing.FIXED);
    public static final Option<Integer> CAPTURES = Option.of(
                    "captures",
                    "How many stones a side must take to win",
                    "all, or a whole number from 1 to " + MOST_POINTS,
                    GoOptions::readGoal)
            .byDefault(1)
            .onlyIn("capture");

    public static final List<Option<?>> ALL = List.of(SIZE, KO, SUICIDE, KOMI, HANDICAP, PLACEMENT, CAPTURES);

    private GoOptions() {}

    /** The variant's rules with the options laid over them, or a {@link BadInputException} if they do not fit. */
    public static Terms termsOf(Settings settings) {
        Ruleset ruleset = rulesets(settings.get(CAPTURES))
                .filter(candidate -> candidate.variant().id().equals(settings.variant()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("go has no variant '" + settings.variant() + "'"));
        return new Terms(
                ruleset,
                settings.get(SIZE),
                settings.given(KO).orElse(ruleset.ko()),
                settings.given(SUICIDE).orElse(ruleset.allowsSuicide()),
                settings.given(KOMI).orElse(ruleset.komi()),
                handicapOf(settings));
    }

    private static Stream<Ruleset> rulesets(int captureGoal) {
        return Stream.of(
                new Chinese(),
                new Japanese(),
                new Aga(),
                new NewZealand(),
                new TrompTaylor(),
                new Capture(captureGoal));
    }

    private static Handicap handicapOf(Settings settings) {
        Size size = settings.get(SIZE);
        Handicap handicap = new Handicap(settings.get(HANDICAP), settings.get(PLACEMENT));
        int most = handicap.mostOn(size);
        if (handicap.stones() > most) {
            String hint = handicap.placing() == Handicap.Placing.FIXED
                    ? "; placement=free allows up to " + new Handicap(0, Handicap.Placing.FREE).mostOn(size)
                    : "";
            throw new BadInputException("handicap must be from 0 to " + most + " on a " + size.width() + "x"
                    + size.height() + " board, not " + handicap.stones() + hint);
        }
        return handicap;
    }

    private static Optional<Integer> readGoal(String text) {
        return text.equals("all")
                ? Optional.of(Capture.ALL)
                : Option.integer("captures", "", 1, MOST_POINTS).parse(text);
    }
}
