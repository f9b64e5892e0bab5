package dev.plyboard.engine.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Presentation;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The kinds of picture. A GIF shows a whole sequence, and the others its end. None needs a display. */
public enum Picture {
    SVG("image/svg+xml"),
    PNG("image/png"),
    GIF("image/gif");

    /** Numbers every move, as a book does. */
    public static final int ALL_MOVES = Integer.MAX_VALUE;

    /** The longest animation. */
    public static final int MOST_FRAMES = 2000;

    private final String mediaType;

    Picture(String mediaType) {
        this.mediaType = mediaType;
    }

    /** The kind that a file's name ends in, or a {@link BadInputException}. */
    public static Picture forFile(String name) {
        return Stream.of(values())
                .filter(kind -> name.toLowerCase(Locale.ROOT).endsWith("." + kind.extension()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "a picture's name ends in .svg, .png or .gif, and '" + PlainText.excerpt(name) + "' does not"));
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String mediaType() {
        return mediaType;
    }

    /** The file for the game up to a node, with so many of the latest moves numbered. */
    public <B extends Board, M extends Move> byte[] of(
            Node<B, M> node, Presentation<B, M> presentation, int numberedMoves) {
        List<Node<B, M>> nodes = node.path().stream()
                .filter(step -> step == node || step.parent().isEmpty() || !(step.step() instanceof Step.Remark))
                .toList();
        return draw(nodes.size(), frame -> Slide.of(nodes.get(frame), presentation, numberedMoves));
    }

    /** The file for one or more slides of the same board. */
    public byte[] of(List<Slide> slides) {
        return draw(slides.size(), slides::get);
    }

    private byte[] draw(int frames, IntFunction<Slide> slides) {
        if (this == GIF && frames > MOST_FRAMES) {
            throw new BadInputException(
                    "a GIF holds at most " + MOST_FRAMES + " positions, and this would be " + frames);
        }
        IntFunction<PictureLayout> layouts = frame -> PictureLayout.of(slides.apply(frame));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            switch (this) {
                case SVG -> out.write(Svg.of(layouts.apply(frames - 1)).getBytes(UTF_8));
                case PNG -> png(layouts.apply(frames - 1), out);
                case GIF -> Gif.write(frames, layouts, out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    private static void png(PictureLayout layout, OutputStream out) throws IOException {

        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(Canvas.painted(layout), "png", stream);
        }
    }
}
