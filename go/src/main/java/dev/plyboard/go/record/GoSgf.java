package dev.plyboard.go.record;

import dev.plyboard.api.Game;
import dev.plyboard.api.Settings;
import dev.plyboard.api.grid.Size;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.format.Evidence;
import dev.plyboard.engine.record.format.Warnings;
import dev.plyboard.engine.record.own.Asides;
import dev.plyboard.engine.record.sgf.SgfFormat;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.go.rules.Terms;
import dev.plyboard.go.setup.GoOptions;
import dev.plyboard.sgf.SgfNode;
import dev.plyboard.sgf.SgfText;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** SGF as Go uses it, with the rules in {@code RU}, the komi in {@code KM} and the handicap in {@code HA}. */
public final class GoSgf extends SgfFormat {
    private static final int USUAL_SIZE = 19;

    /** On a small board the usual komi exceeds the number of points. */
    private static final int KOMI_ON_ANY_BOARD = 150;

    private static final Set<String> OPTIONS_WITH_A_PROPERTY = Set.of("size", "komi", "handicap", "placement");

    @Override
    protected int gameNumber() {
        return 1;
    }

    @Override
    protected int usualSize() {
        return USUAL_SIZE;
    }

    @Override
    protected Size sizeOf(Game<?, ?> game) {
        return game.settings().get(GoOptions.SIZE);
    }

    /** Go is SGF's default game, so editors for other games write its number too. That alone proves little. */
    @Override
    protected Optional<Evidence> evidenceIn(SgfNode root) {
        if (!root.text("GM").orElse("1").equals("1")) {
            return Optional.empty();
        }
        boolean namesRules = root.text("RU").flatMap(RulesNames::variant).isPresent();
        boolean hasKomi =
                root.text("KM").filter(komi -> komi.matches(".*[1-9].*")).isPresent();
        return Optional.of(namesRules || hasKomi ? Evidence.STATED : Evidence.USUAL);
    }

    @Override
    protected List<String> settingNames() {
        return List.of("RU", "KM", "HA");
    }

    @Override
    protected Declared settingsIn(SgfNode root, Choice settled, Warnings warnings) {
        Optional<String> rules = root.text("RU");
        Optional<String> named = rules.flatMap(RulesNames::variant);
        String variant = settled.variant().or(() -> named).orElse(RulesNames.DEFAULT);
        if (rules.isPresent() && named.isEmpty() && settled.variant().isEmpty()) {
            warnings.add(root.line(), unusable("RU", rules.get(), "names no known rules"));
        }
        int points = Optional.ofNullable(settled.options().get("size"))
                .flatMap(GoOptions.SIZE::parse)
                .map(Size::area)
                .orElse(USUAL_SIZE * USUAL_SIZE);
        Map<String, String> options = new HashMap<>();
        Map<String, List<String>> kept = new LinkedHashMap<>();
        if (!rules.equals(Optional.of(RulesNames.name(variant)))) {
            kept.put("RU", rules.map(SgfText::escape).stream().toList());
        }
        if (GoOptions.KOMI.appliesTo(variant)) {
            komiIn(root, points, warnings)
                    .ifPresentOrElse(
                            komi -> options.put("komi", Narrator.number(komi)), () -> kept.put("KM", List.of()));
        }
        Optional<Integer> handicap = handicapIn(root, points, warnings);
        handicap.filter(stones -> stones < 2).ifPresent(stones -> kept.put("HA", List.of(stones.toString())));
        handicap.filter(stones -> stones >= 2).ifPresent(stones -> options.put("handicap", stones.toString()));
        if (options.containsKey("handicap") || settled.options().containsKey("handicap")) {
            options.put("placement", "given");
        }
        return new Declared(List.of(settled.over(new Choice(Optional.of(variant), options))), false, kept);
    }

    /** A record that named no rules or komi is not made to claim the defaults that it was read with. */
    @Override
    protected Map<String, List<String>> settingsOf(
            Game<?, ?> game, Map<String, List<String>> kept, Consumer<String> asides) {
        Settings settings = game.settings();
        Terms terms = GoOptions.termsOf(settings);
        Map<String, List<String>> properties = new LinkedHashMap<>();
        List<String> rules = kept.get("RU");
        boolean keptRulesHold = rules != null
                && rules.stream()
                        .findFirst()
                        .flatMap(RulesNames::variant)
                        .orElse(RulesNames.DEFAULT)
                        .equals(settings.variant());
        properties.put("RU", rules != null && keptRulesHold ? rules : List.of(RulesNames.name(settings.variant())));
        if (GoOptions.KOMI.appliesTo(settings.variant())
                && (settings.options().containsKey("komi") || !kept.containsKey("KM"))) {
            properties.put("KM", List.of(Narrator.number(terms.komi())));
        }
        int handicap = terms.handicap().stones();
        properties.put("HA", handicap >= 2 ? List.of(Integer.toString(handicap)) : kept.getOrDefault("HA", List.of()));
        settings.options().forEach((key, value) -> {
            boolean odd =
                    (key.equals("komi") && !isUsable(terms.komi(), terms.size().area()))
                            || (key.equals("handicap") && handicap == 1);
            if (odd || !OPTIONS_WITH_A_PROPERTY.contains(key)) {
                asides.accept(Asides.option(key, value));
            }
        });
        String placement = settings.options().getOrDefault("placement", "fixed");
        if (handicap > 0 && !placement.equals("given")) {
            asides.accept(Asides.option("placement", placement));
        }
        return properties;
    }

    private static Optional<Double> komiIn(SgfNode root, int points, Warnings warnings) {
        boolean fox = root.values("AP").stream().anyMatch(application -> application.contains("foxwq"));
        Optional<String> text = root.text("KM");
        Optional<Double> komi = text.flatMap(GoOptions.KOMI::parse)
                .map(value -> fox ? foxKomi(value) : value)
                .filter(value -> isUsable(value, points));
        if (text.isPresent() && komi.isEmpty()) {
            warnings.add(root.line(), unusable("KM", text.get(), "is no usable komi"));
        }
        return komi;
    }

    /** The Fox server writes hundredths: of points, as 650, or of stones worth two points each, as 375. */
    private static double foxKomi(double written) {
        if (Math.abs(written) < 50) {
            return written;
        }
        return written % 50 != 0 || written == 350 ? written / 50 : written / 100;
    }

    private static boolean isUsable(double komi, int points) {
        return Math.abs(komi) <= Math.max(points, KOMI_ON_ANY_BOARD);
    }

    private static Optional<Integer> handicapIn(SgfNode root, int points, Warnings warnings) {
        Optional<String> text = root.text("HA");
        Optional<Integer> stones = text.flatMap(GoOptions.HANDICAP::parse).filter(count -> count < points);
        if (text.isPresent() && stones.isEmpty()) {
            warnings.add(root.line(), unusable("HA", text.get(), "is no usable handicap"));
        }
        return stones;
    }

    private static String unusable(String name, String value, String why) {
        return name + "[" + PlainText.excerpt(value) + "] " + why + ", so the default is used";
    }
}
