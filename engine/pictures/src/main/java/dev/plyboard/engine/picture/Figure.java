package dev.plyboard.engine.picture;

import dev.plyboard.api.view.Drawing.Kind;
import dev.plyboard.api.view.View.Spot;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** One thing to paint, in the units of a view. Colours are {@code 0xAARRGGBB}, and {@link Colours#NONE} paints nothing. */
sealed interface Figure {
    /** A rectangle that holds all of the figure. */
    Rectangle2D bounds();

    /** The rectangle that reaches so far to each side of a centre, and so far above and below it. */
    static Rectangle2D around(double x, double y, double across, double down) {
        return new Rectangle2D.Double(x - across, y - down, 2 * across, 2 * down);
    }

    static Rectangle2D grown(RectangularShape box, double margin) {
        return around(box.getCenterX(), box.getCenterY(), box.getWidth() / 2 + margin, box.getHeight() / 2 + margin);
    }

    /** A circle, or a rectangle that may have round corners. */
    record Plain(RectangularShape shape, int fill, int stroke, double width) implements Figure {
        static Plain box(Rectangle2D frame, double cornerRadius, int fill) {
            RectangularShape box = new RoundRectangle2D.Double(0, 0, 0, 0, 2 * cornerRadius, 2 * cornerRadius);
            box.setFrame(frame);
            return new Plain(box, fill, Colours.NONE, 0);
        }

        @Override
        public Rectangle2D bounds() {
            return grown(shape, width);
        }
    }

    /** A disc lit from the top left. */
    record Stone(Ellipse2D disc, int colour) implements Figure {
        /** Where the light falls, as a share of the radius up and to the left of the centre. */
        static final double GLINT = 0.35;

        /** How far the light reaches, as a share of the radius. */
        static final double REACH = 1.4;

        int lit() {
            return Colours.mix(colour, Colours.WHITE, Colours.isDark(colour) ? 0.3 : 0.7);
        }

        int shaded() {
            return Colours.mix(colour, Colours.BLACK, 0.16);
        }

        @Override
        public Rectangle2D bounds() {
            return disc.getFrame();
        }
    }

    /** Lines and curves. Unlike a {@code Path2D} it is a value, so that a canvas can tell what it has painted. */
    record Outline(List<Step> steps, int fill, int stroke, double width) implements Figure {
        record Step(Kind kind, List<Spot> points) {}

        /** A line through two corners, or a closed outline through more. */
        static Outline through(List<Spot> corners, int fill, int stroke, double width) {
            List<Step> steps = new ArrayList<>();
            corners.forEach(corner -> steps.add(new Step(steps.isEmpty() ? Kind.MOVE : Kind.LINE, List.of(corner))));
            if (corners.size() > 2) {
                steps.add(new Step(Kind.CLOSE, List.of()));
            }
            return new Outline(steps, fill, stroke, width);
        }

        Path2D path() {
            Path2D path = new Path2D.Double();
            for (Step step : steps) {
                double[] at = step.points.stream()
                        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                        .toArray();
                switch (step.kind) {
                    case MOVE -> path.moveTo(at[0], at[1]);
                    case LINE -> path.lineTo(at[0], at[1]);
                    case CURVE -> path.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                    case CLOSE -> path.closePath();
                }
            }
            return path;
        }

        @Override
        public Rectangle2D bounds() {
            return grown(path().getBounds2D(), width);
        }
    }

    /** One line of text, centred on a spot and turned clockwise about it. */
    record Text(String text, Spot centre, double size, int colour, int degrees) implements Figure {
        /** How far the baseline lies below the middle of a capital, as a share of the size. */
        static final double BASELINE = 0.36;

        /** How many times its size a text is wide. A generous guess, as the viewer of an SVG picks the font. */
        static double ems(String text) {
            return text.codePoints()
                    .mapToDouble(character -> character < 0x2E80 ? 0.62 : 1)
                    .sum();
        }

        @Override
        public Rectangle2D bounds() {
            double half = size * (ems(text) + 1);
            return around(centre.x(), centre.y(), half, degrees == 0 ? size : half);
        }
    }
}
