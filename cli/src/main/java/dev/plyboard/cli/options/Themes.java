package dev.plyboard.cli.options;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.capability.Theme;
import dev.plyboard.engine.text.Spelling;
import java.util.List;
import java.util.stream.Stream;

/** The values of {@code --theme}. */
public final class Themes {
    /** The game's own look. */
    public static final String DEFAULT = "default";

    private Themes() {}

    public static <B extends Board, M extends Move> Presentation<B, M> named(String name, Game<B, M> game) {
        List<Theme<B, M>> themes = game.capabilities(Theme.class);
        List<String> ids = Stream.concat(Stream.of(DEFAULT), themes.stream().map(Theme::id))
                .toList();
        int index = ids.indexOf(Spelling.normalise(name));
        if (index < 0) {
            throw Spelling.unknown(game.id() + " theme", name, ids);
        }
        return index == 0 ? game : themes.get(index - 1);
    }
}
