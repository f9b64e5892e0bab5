package dev.plyboard.cli.board;

import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Ground;
import dev.plyboard.api.view.Place.Spread;
import dev.plyboard.api.view.View;
import dev.plyboard.api.view.View.Area;
import dev.plyboard.api.view.View.Label;
import dev.plyboard.api.view.View.Line;
import dev.plyboard.api.view.View.Spot;
import dev.plyboard.engine.scene.Scene;

/** A board as it is seen from the opposite side. */
public final class TurnedView {
    private final View view;
    private final Extent extent;

    private TurnedView(View view) {
        this.view = view;
        extent = Extent.of(view);
    }

    /** The scene after half a turn about the middle of its board. */
    public static Scene of(Scene scene) {
        return new Scene(new TurnedView(scene.view()).turned(), scene.sides(), scene.names(), scene.art());
    }

    private View turned() {
        return new View(
                view.surface(),
                view.areas().stream().map(this::area).toList(),
                view.places().stream().map(this::place).toList(),
                view.lines().stream().map(this::line).toList(),
                view.labels().stream().map(this::label).toList(),
                view.counters(),
                view.meanings());
    }

    private Area area(Area area) {
        return new Area(
                area.corners().stream()
                        .map(spot -> new Spot(x(spot.x()), y(spot.y())))
                        .toList(),
                area.rgb());
    }

    private Place place(Place place) {
        Ground ground = place.ground();
        return new Place(
                place.cell(),
                x(place.x()),
                y(place.y()),
                new Ground(
                        ground.shape(),
                        ground.width(),
                        ground.height(),
                        ground.colour(),
                        opposite(ground.spread()),
                        ground.bar().map(this::line)),
                place.stack().stream().map(TurnedView::piece).toList(),
                place.text(),
                place.caption(),
                place.marks(),
                place.target());
    }

    private Line line(Line line) {
        return new Line(x(line.x1()), y(line.y1()), x(line.x2()), y(line.y2()), line.owner());
    }

    /** The coordinates of a square board stay on their sides of it, in the opposite order. */
    private Label label(Label label) {
        boolean square = view.places().stream()
                .allMatch(place -> place.shape() != Place.Shape.HEXAGON && place.shape() != Place.Shape.HOLE);
        double x = square && extent.beside(label.x()) != 0 ? label.x() : x(label.x());
        double y = square && extent.beyond(label.y()) != 0 ? label.y() : y(label.y());
        return new Label(label.text(), x, y, label.size());
    }

    private static Piece piece(Piece piece) {
        return piece.rotation().isPresent()
                ? piece.withRotation(piece.rotation().getAsInt() + 180)
                : piece;
    }

    private static Spread opposite(Spread spread) {
        return switch (spread) {
            case PILE -> Spread.PILE;
            case RIGHT -> Spread.LEFT;
            case LEFT -> Spread.RIGHT;
            case UP -> Spread.DOWN;
            case DOWN -> Spread.UP;
        };
    }

    private double x(double x) {
        return extent.left() + extent.right() - x;
    }

    private double y(double y) {
        return extent.top() + extent.bottom() - y;
    }
}
