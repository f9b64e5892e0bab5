package dev.plyboard.web.json;

import dev.plyboard.api.view.Art;
import dev.plyboard.api.view.Drawing;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Paint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer of a piece's {@link Art}: a path, filled or with a width; text of a size; or, with neither, the plain piece.
 *
 * @param path written afresh from the drawing's numbers
 * @param colours by side
 */
public record ArtJson(
        @Nullable String path,
        @Nullable Double width,
        @Nullable String text,
        @Nullable Double size,
        List<String> colours) {

    static List<ArtJson> of(Art art, List<Look> sides) {
        return art.layers().stream().map(layer -> of(layer, sides)).toList();
    }

    private static ArtJson of(Art.Layer layer, List<Look> sides) {
        if (layer instanceof Art.Fill fill) {
            return new ArtJson(path(fill.drawing()), null, null, null, colours(fill.paint(), sides));
        } else if (layer instanceof Art.Lines lines) {
            return new ArtJson(path(lines.drawing()), lines.width(), null, null, colours(lines.paint(), sides));
        } else if (layer instanceof Art.Text text) {
            return new ArtJson(null, null, text.text(), text.size(), colours(text.paint(), sides));
        }
        return new ArtJson(null, null, null, null, List.of());
    }

    private static List<String> colours(Paint paint, List<Look> sides) {
        return sides.stream()
                .map(look -> SceneJson.colour(paint.on(look.rgb())))
                .toList();
    }

    private static String path(Drawing drawing) {
        StringBuilder data = new StringBuilder();
        for (Drawing.Stroke stroke : drawing.strokes()) {
            data.append(stroke.kind().letter());
            stroke.numbers()
                    .forEach(number ->
                            data.append(Math.round(number * 10) / 10.0).append(' '));
        }
        return data.toString();
    }
}
