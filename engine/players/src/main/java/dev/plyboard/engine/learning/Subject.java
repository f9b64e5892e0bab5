package dev.plyboard.engine.learning;

import dev.plyboard.api.Game;
import dev.plyboard.api.Option;
import dev.plyboard.api.Settings;
import dev.plyboard.engine.survey.SampleGames;
import dev.plyboard.engine.text.PlainText;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a network was trained on.
 *
 * @param settings the variant and every option that has a value, whether it was given or is the default
 * @param fingerprint see {@link SampleGames#fingerprint}
 */
public record Subject(String game, String settings, long fingerprint) {
    static Subject of(Game<?, ?> game) {
        return new Subject(game.id(), settingsOf(game), SampleGames.fingerprint(game));
    }

    static String settingsOf(Game<?, ?> game) {
        Settings settings = game.settings();
        Stream<String> options = game.options().stream()
                .filter(option -> option.appliesTo(settings.variant()))
                .flatMap(option -> valueOf(option, settings).map(value -> option.key() + "=" + value).stream())
                .sorted();
        return Stream.concat(Stream.of(settings.variant()), options).collect(Collectors.joining(" "));
    }

    /** A value is spelled as its default would be, so that "09" and "9" are the same. */
    private static <T> Optional<String> valueOf(Option<T> option, Settings settings) {
        return settings.given(option).map(option::byDefault).orElse(option).defaultText();
    }

    /** Why what was learned of this does not suit a game, if it does not. */
    Optional<String> misfit(Game<?, ?> other) {
        if (!game.equals(other.id())) {
            return Optional.of("it was trained on " + PlainText.excerpt(game) + ", not on " + other.id());
        } else if (!settings.equals(settingsOf(other))) {
            return Optional.of("it was trained with the settings '" + PlainText.line(settings) + "', not '"
                    + settingsOf(other) + "'");
        }
        return fingerprint == SampleGames.fingerprint(other)
                ? Optional.empty()
                : Optional.of("the rules or the view of " + game + " have changed since it was trained");
    }
}
