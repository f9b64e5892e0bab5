package dev.plyboard.go.rules;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Option;
import dev.plyboard.api.Settings;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.ChangedDefaults;
import dev.plyboard.api.grid.Size;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The options that Go declares, and the terms that a choice among them comes to. */
public final class GoOptions {
    private static final int LONGEST_SIDE = 52;
    private static final int MOST_POINTS = LONGEST_SIDE * LONGEST_SIDE;

    /** The stones make up for the difference in strength, so the komi only prevents a draw. */
    private static final double HANDICAP_KOMI = 0.5;

    private static final String[] COUNTED = {"chinese", "japanese", "aga", "new-zealand", "tromp-taylor"};

    /** The goal of making a capture that leaves the opponent no stone on the board. */
    public static final int ALL_STONES = Integer.MAX_VALUE;

    public static final Option<Size> SIZE = Size.option(2, LONGEST_SIDE, 19);
    public static final Option<KoRule> KO =
            Option.choice("ko", "Which repetitions are barred", List.of(KoRule.values()));
    public static final Option<Boolean> SUICIDE =
            Option.flag("suicide", "Whether a move may capture its own group of two or more stones");
    public static final Option<Double> KOMI = Option.decimal(
                    "komi",
                    "The points that White gets for moving second; 0.5 with a handicap",
                    -MOST_POINTS,
                    MOST_POINTS)
            .allowing("a number such as 6.5, within what a board can hold")
            .onlyIn(COUNTED);

    public static final Option<Tax> TAX = Option.choice(
                    "tax",
                    "Which eyes score nothing: none, those in seki, or also two of every group",
                    List.of(Tax.values()))
            .onlyIn(COUNTED);
    public static final Option<Compensation> COMPENSATION = Option.choice(
                    "compensation", "The points that White gets for N handicap stones", List.of(Compensation.values()))
            .onlyIn(COUNTED);
    public static final Option<String> BUTTON = Option.choice(
                    "button",
                    "The side that gets half a point for having passed first",
                    List.of("none", "black", "white"))
            .byDefault("none")
            .onlyIn(COUNTED);
    public static final Option<Integer> HANDICAP = Option.integer(
                    "handicap", "How many stones Black starts with", 0, MOST_POINTS - 1)
            .allowing("a whole number from 0 to 9, or more if placed freely")
            .byDefault(0);
    public static final Option<Handicap.Placing> PLACEMENT = Option.choice(
                    "placement",
                    "Where handicap stones go: on the star points, where Black likes, or as a position gives them",
                    List.of(Handicap.Placing.values()))
            .byDefault(Handicap.Placing.FIXED);
    public static final Option<Integer> CAPTURES = Option.of(
                    "captures",
                    "How many stones a side must take to win",
                    "all, or a whole number from 1 to what a board can hold",
                    GoOptions::readGoal)
            .byDefault(1)
            .onlyIn("capture");

    public static final List<Option<?>> ALL =
            List.of(SIZE, KO, SUICIDE, KOMI, HANDICAP, PLACEMENT, CAPTURES, TAX, COMPENSATION, BUTTON);

    private GoOptions() {}

    /** The variant's rules with the options laid over them, or a {@link BadInputException} if they do not fit. */
    public static Terms termsOf(GoRules rules) {
        Settings settings = rules.settings();
        Handicap handicap = handicapOf(settings);
        int compensation = settings.given(COMPENSATION)
                .map(rule -> rule.pointsFor(handicap.stones()))
                .orElse(rules.compensation(handicap.stones()));
        return new Terms(
                settings.get(SIZE),
                settings.given(KO).orElse(rules.koRule()),
                settings.given(SUICIDE).orElse(rules.allowsSuicide()),
                settings.given(KOMI).orElse(takesHandicapKomi(settings, handicap) ? HANDICAP_KOMI : rules.komi()),
                handicap,
                handicap.isTaken() ? compensation : 0,
                rules.counting(),
                rules.liftsDeadStones(),
                settings.given(TAX).orElse(rules.tax()),
                Optional.of(settings.get(BUTTON))
                        .filter(side -> !side.equals("none"))
                        .map(side -> side.equals("black") ? Side.BLACK : Side.WHITE));
    }

    /** In the first release a handicap left the variant's komi as it was. */
    public static ChangedDefaults changedDefaults(GoRules rules) {
        return takesHandicapKomi(rules.settings(), rules.terms().handicap())
                ? new ChangedDefaults(Map.of(KOMI.key(), plain(rules.komi())), Map.of(KOMI.key(), plain(HANDICAP_KOMI)))
                : ChangedDefaults.NONE;
    }

    private static boolean takesHandicapKomi(Settings settings, Handicap handicap) {
        return handicap.isTaken()
                && KOMI.appliesTo(settings.variant())
                && settings.given(KOMI).isEmpty();
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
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
                ? Optional.of(ALL_STONES)
                : Option.integer("captures", "", 1, MOST_POINTS).parse(text);
    }
}
