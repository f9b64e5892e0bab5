package dev.plyboard.web.catalogue;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plyboard.api.Game;
import dev.plyboard.api.Option;
import dev.plyboard.api.Variant;
import dev.plyboard.api.capability.Editing;
import dev.plyboard.engine.scene.SamplePosition;
import dev.plyboard.web.json.SceneJson;
import java.util.List;
import java.util.Optional;

/** What a game declares about itself, from which the page makes its card and its form. */
record GameJson(
        String id,
        String title,
        String summary,
        List<Variant> variants,
        List<OptionJson> options,
        boolean editable,
        SceneJson picture) {

    static GameJson of(Game<?, ?> game) {
        return new GameJson(
                game.id(),
                game.title(),
                game.summary(),
                game.variants(),
                game.options().stream().map(OptionJson::of).toList(),
                game.capability(Editing.class).isPresent(),
                SceneJson.of(SamplePosition.of(game)));
    }

    record OptionJson(
            String key,
            String description,
            String allowed,
            List<String> choices,
            @JsonProperty("default") Optional<String> byDefault,
            List<String> variants) {
        static OptionJson of(Option<?> option) {
            return new OptionJson(
                    option.key(),
                    option.description(),
                    option.allowed(),
                    option.choices(),
                    option.defaultText(),
                    option.variants());
        }
    }
}
