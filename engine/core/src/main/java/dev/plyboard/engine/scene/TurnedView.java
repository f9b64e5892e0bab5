package dev.plyboard.engine.scene;

import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Ground;
import dev.plyboard.api.view.Place.Spread;
import dev.plyboard.api.view.View;
import dev.plyboard.api.view.View.Area;
import dev.plyboard.api.view.View.Label;
import dev.plyboard.api.view.View.Line;
import dev.plyboard.api.view.View.Spot;
import java.util.List;

/** A board as it is seen from another seat at the table. */
public final class TurnedView {
    private final View view;
    private final Extent extent;
    private final int degrees;
    private final double sin;
    private final double cos;

    private TurnedView(View view, int degrees) {
        this.degrees = degrees;
        sin = rounded(Math.sin(Math.toRadians(degrees)));
        cos = rounded(Math.cos(Math.toRadians(degrees)));
        this.view = view;
        extent = Extent.of(view);
    }

    /** The scene after half a turn about the middle of its board. */
    public static Scene of(Scene scene) {
        return of(scene, 180);
    }

    /** The scene after a turn of 0 to 359 degrees, clockwise. */
    public static Scene of(Scene scene, int degrees) {
        return degrees == 0
                ? scene
                : new Scene(new TurnedView(scene.view(), degrees).turned(), scene.sides(), scene.names(), scene.art());
    }

    private View turned() {
        return new View(
                view.surface(),
                view.areas().stream().map(this::area).toList(),
                view.places().stream().map(this::place).toList(),
                view.lines().stream().map(this::line).toList(),
                degrees % 90 == 0 ? view.labels().stream().map(this::label).toList() : List.of(),
                view.counters(),
                view.meanings());
    }

    private Area area(Area area) {
        return new Area(
                area.corners().stream().map(spot -> turn(spot.x(), spot.y())).toList(), area.rgb());
    }

    private Place place(Place place) {
        Ground ground = place.ground();
        Spot centre = turn(place.x(), place.y());
        boolean sideways = degrees % 180 == 90;
        return new Place(
                place.cell(),
                centre.x(),
                centre.y(),
                new Ground(
                        ground.shape(),
                        sideways ? ground.height() : ground.width(),
                        sideways ? ground.width() : ground.height(),
                        ground.colour(),
                        spread(ground.spread()),
                        ground.bar().map(this::line)),
                place.stack().stream().map(this::piece).toList(),
                place.text(),
                place.caption(),
                place.marks(),
                place.target());
    }

    private Line line(Line line) {
        Spot from = turn(line.x1(), line.y1());
        Spot to = turn(line.x2(), line.y2());
        return new Line(from.x(), from.y(), to.x(), to.y(), line.owner());
    }

    /** The coordinates of a square board stay on their sides of it, in the opposite order. */
    private Label label(Label label) {
        Spot turned = turn(label.x(), label.y());
        boolean square = degrees == 180
                && view.places().stream()
                        .allMatch(place -> place.shape() != Place.Shape.HEXAGON && place.shape() != Place.Shape.HOLE);
        double x = square && extent.beside(label.x()) != 0 ? label.x() : turned.x();
        double y = square && extent.beyond(label.y()) != 0 ? label.y() : turned.y();
        return new Label(label.text(), x, y, label.size());
    }

    private Piece piece(Piece piece) {
        return piece.rotation().isPresent()
                ? piece.withRotation(piece.rotation().getAsInt() + degrees)
                : piece;
    }

    private Spread spread(Spread spread) {
        List<Spread> clockwise = List.of(Spread.UP, Spread.RIGHT, Spread.DOWN, Spread.LEFT);
        return spread == Spread.PILE ? spread : clockwise.get((clockwise.indexOf(spread) + (degrees + 45) / 90) % 4);
    }

    private Spot turn(double x, double y) {
        double middleX = (extent.left() + extent.right()) / 2;
        double middleY = (extent.top() + extent.bottom()) / 2;
        return new Spot(
                middleX + (x - middleX) * cos - (y - middleY) * sin,
                middleY + (x - middleX) * sin + (y - middleY) * cos);
    }

    /** So that quarter turns are exact. */
    private static double rounded(double factor) {
        return Math.rint(factor * 1e12) / 1e12;
    }
}
