package dev.plyboard.engine.picture;

import dev.plyboard.api.view.Art;
import dev.plyboard.api.view.Drawing;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Paint;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.View.Spot;
import dev.plyboard.engine.scene.Scene;
import java.util.ArrayList;
import java.util.List;

/**
 * The figures of one piece: its art, or else the look of its side.
 *
 * @param radius that of a plain disc
 * @param stacked whether it touches others, so that a dark disc needs a light rim to be counted
 */
record PieceFigures(Piece piece, Scene scene, Pen pen, double radius, boolean stacked) {
    /** The width and height of the box in which art is drawn. */
    private static final double BOX = 100;

    void draw() {
        scene.art(piece).ifPresentOrElse(art -> art.layers().forEach(this::layer), this::plain);
    }

    private void plain() {
        Look look = scene.look(piece.side());
        int colour = colour(Paint.SIDE);
        switch (look.form()) {
            case CROSS -> pen.cross(0.27, colour, 0.11);
            case RING -> pen.ring(0.29, colour, 0.11);
            case DISC -> {
                pen.moved(0.02, 0.035).disc(radius, Colours.faded(Colours.BLACK, 0.3));
                pen.add(new Figure.Stone(pen.circle(radius), colour));
                int rim = stacked && Colours.isDark(colour) ? Colours.WHITE : Colours.BLACK;
                pen.ring(radius, Colours.mix(colour, rim, 0.6), 0.018);
            }
        }
    }

    private void layer(Art.Layer layer) {
        double unit = pen.scale() / BOX;
        if (layer instanceof Art.Fill fill) {
            pen.add(new Figure.Outline(placed(fill.drawing()), colour(fill.paint()), Colours.NONE, 0));
        } else if (layer instanceof Art.Lines lines) {
            pen.add(new Figure.Outline(
                    placed(lines.drawing()), Colours.NONE, colour(lines.paint()), lines.width() * unit));
        } else if (layer instanceof Art.Text text) {
            if (!text.text().isEmpty()) {
                int degrees = piece.rotation().orElse(0);
                pen.add(new Figure.Text(text.text(), pen.at(), text.size() * unit, colour(text.paint()), degrees));
            }
        } else {
            plain();
        }
    }

    private List<Figure.Outline.Step> placed(Drawing drawing) {
        return drawing.strokes().stream()
                .map(stroke -> new Figure.Outline.Step(stroke.kind(), placed(stroke.numbers())))
                .toList();
    }

    /** The points of a stroke, turned as the piece is. */
    private List<Spot> placed(List<Double> numbers) {
        double angle = Math.toRadians(piece.rotation().orElse(0));
        List<Spot> points = new ArrayList<>();
        for (int i = 0; i < numbers.size(); i += 2) {
            double x = numbers.get(i) / BOX - 0.5;
            double y = numbers.get(i + 1) / BOX - 0.5;
            points.add(pen.spot(x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)));
        }
        return points;
    }

    private int colour(Paint paint) {
        return Colours.opaque(paint.on(scene.look(piece.side()).rgb()));
    }
}
