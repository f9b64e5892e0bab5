package dev.plyboard.engine.picture;

import dev.plyboard.api.BadInputException;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Pixels in memory, painted with one layout after another. Only what differs from the last is painted again. */
final class Canvas {
    /** Text is outlined at this size and then scaled, as fonts are inexact at sizes below one. */
    private static final int OUTLINE_SIZE = 64;

    private static final int MOST_PATCHES = 200;

    private final BufferedImage image;
    private final AffineTransform toPixels;
    private final Rectangle2D whole;
    private final Map<String, Shape> outlines = new HashMap<>();
    private Set<Figure> painted = Set.of();

    /** A canvas as large as a layout. */
    Canvas(PictureLayout size) {
        if (System.getProperty("java.awt.headless") == null) {
            // Otherwise a DISPLAY that cannot be reached would stop a picture that needs none.
            System.setProperty("java.awt.headless", "true");
        }
        image = new BufferedImage(size.pixelsWide(), size.pixelsHigh(), BufferedImage.TYPE_INT_RGB);
        whole = Figure.grown(size.bounds(), 1);
        toPixels = AffineTransform.getScaleInstance(size.scale(), size.scale());
        toPixels.translate(-size.bounds().getMinX(), -size.bounds().getMinY());
    }

    static BufferedImage painted(PictureLayout layout) {
        Canvas canvas = new Canvas(layout);
        canvas.paint(layout);
        return canvas.image;
    }

    BufferedImage image() {
        return image;
    }

    /** Makes the image show a layout, and returns the pixels that may have changed, which are at least one. */
    Rectangle paint(PictureLayout layout) {
        Set<Figure> wanted = new HashSet<>(layout.figures());
        List<Rectangle2D> patches = Stream.concat(
                        wanted.stream().filter(figure -> !painted.contains(figure)),
                        painted.stream().filter(figure -> !wanted.contains(figure)))
                .map(Figure::bounds)
                .toList();
        List<Rectangle2D> stale = painted.isEmpty() || patches.size() > MOST_PATCHES ? List.of(whole) : patches;
        painted = wanted;
        return stale.stream()
                .map(patch -> repaint(patch, layout))
                .filter(pixels -> !pixels.isEmpty())
                .reduce(Rectangle::union)
                .orElse(new Rectangle(1, 1));
    }

    private Rectangle repaint(Rectangle2D patch, PictureLayout layout) {
        Rectangle pixels = toPixels.createTransformedShape(Figure.grown(patch, 1 / layout.scale()))
                .getBounds()
                .intersection(new Rectangle(image.getWidth(), image.getHeight()));
        Graphics2D graphics = image.createGraphics();
        graphics.setClip(pixels);
        graphics.setColor(Color.WHITE);
        graphics.fill(pixels);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.transform(toPixels);
        Rectangle2D near = Figure.grown(patch, 3 / layout.scale());
        layout.figures().stream()
                .filter(figure -> figure.bounds().intersects(near))
                .forEach(figure -> draw(graphics, figure));
        graphics.dispose();
        return pixels;
    }

    private void draw(Graphics2D graphics, Figure figure) {
        if (figure instanceof Figure.Plain plain) {
            draw(graphics, plain.shape(), plain.fill(), plain.stroke(), plain.width());
        } else if (figure instanceof Figure.Stone stone) {
            double radius = stone.disc().getWidth() / 2;
            graphics.setPaint(new RadialGradientPaint(
                    (float) (stone.disc().getCenterX() - Figure.Stone.GLINT * radius),
                    (float) (stone.disc().getCenterY() - Figure.Stone.GLINT * radius),
                    (float) (Figure.Stone.REACH * radius),
                    new float[] {0, 0.55f, 1},
                    new Color[] {new Color(stone.lit()), new Color(stone.colour()), new Color(stone.shaded())}));
            graphics.fill(stone.disc());
        } else if (figure instanceof Figure.Outline outline) {
            draw(graphics, outline.path(), outline.fill(), outline.stroke(), outline.width());
        } else if (figure instanceof Figure.Text text) {
            AffineTransform place = AffineTransform.getTranslateInstance(
                    text.centre().x(), text.centre().y());
            place.rotate(Math.toRadians(text.degrees()));
            place.translate(0, Figure.Text.BASELINE * text.size());
            place.scale(text.size() / OUTLINE_SIZE, text.size() / OUTLINE_SIZE);
            Shape letters = outlines.computeIfAbsent(text.text(), Canvas::outline);
            draw(graphics, place.createTransformedShape(letters), text.colour(), Colours.NONE, 0);
        }
    }

    private static void draw(Graphics2D graphics, Shape shape, int fill, int stroke, double width) {
        if (fill != Colours.NONE) {
            graphics.setColor(new Color(fill, true));
            graphics.fill(shape);
        }
        if (stroke != Colours.NONE) {
            graphics.setColor(new Color(stroke, true));
            graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(shape);
        }
    }

    private static Shape outline(String text) {
        try {
            Font font = new Font(Font.SANS_SERIF, Font.PLAIN, OUTLINE_SIZE);
            TextLayout layout = new TextLayout(text, font, new FontRenderContext(null, true, true));
            return layout.getOutline(AffineTransform.getTranslateInstance(-layout.getAdvance() / 2, 0));
        } catch (RuntimeException | InternalError | LinkageError noFonts) {
            throw new BadInputException(
                    "PNG and GIF need a font, and Java finds none here.\nInstall fontconfig and a font, or write SVG.",
                    noFonts);
        }
    }
}
