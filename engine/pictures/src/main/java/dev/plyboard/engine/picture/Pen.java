package dev.plyboard.engine.picture;

import dev.plyboard.api.view.View.Spot;
import java.awt.geom.Ellipse2D;
import java.util.List;
import java.util.stream.IntStream;

/** Adds simple figures, centred on one spot and with all their lengths scaled, to a list. */
record Pen(List<Figure> figures, Spot at, double scale) {
    Pen(List<Figure> figures, double x, double y) {
        this(figures, new Spot(x, y), 1);
    }

    Pen scaled(double by) {
        return new Pen(figures, at, scale * by);
    }

    Pen moved(double dx, double dy) {
        return new Pen(figures, spot(dx, dy), scale);
    }

    void add(Figure figure) {
        figures.add(figure);
    }

    void disc(double radius, int fill) {
        figures.add(new Figure.Plain(circle(radius), fill, Colours.NONE, 0));
    }

    void ring(double radius, int stroke, double width) {
        figures.add(new Figure.Plain(circle(radius), Colours.NONE, stroke, width * scale));
    }

    void square(double half, int fill, int stroke, double width) {
        figures.add(new Figure.Plain(circle(half).getFrame(), fill, stroke, width * scale));
    }

    /** A line between two offsets from the spot. */
    void line(double x1, double y1, double x2, double y2, int stroke, double width) {
        figures.add(Figure.Outline.through(List.of(spot(x1, y1), spot(x2, y2)), Colours.NONE, stroke, width * scale));
    }

    void cross(double half, int stroke, double width) {
        line(-half, -half, half, half, stroke, width);
        line(-half, half, half, -half, stroke, width);
    }

    /** A regular polygon with a corner at the top. */
    void polygon(int corners, double radius, int fill, int stroke, double width) {
        List<Spot> spots = IntStream.range(0, corners)
                .mapToDouble(corner -> 2 * Math.PI * corner / corners)
                .mapToObj(angle -> spot(radius * Math.sin(angle), -radius * Math.cos(angle)))
                .toList();
        figures.add(Figure.Outline.through(spots, fill, stroke, width * scale));
    }

    /** A text, made smaller if it would be too wide. */
    void text(String text, double size, double widest, int colour) {
        if (!text.isEmpty()) {
            figures.add(new Figure.Text(text, at, scale * Math.min(size, widest / Figure.Text.ems(text)), colour, 0));
        }
    }

    Ellipse2D circle(double radius) {
        double reach = radius * scale;
        return new Ellipse2D.Double(at.x() - reach, at.y() - reach, 2 * reach, 2 * reach);
    }

    Spot spot(double dx, double dy) {
        return new Spot(at.x() + dx * scale, at.y() + dy * scale);
    }
}
