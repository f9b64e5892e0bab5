package dev.plyboard.engine.picture;

import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Shape;
import dev.plyboard.api.view.View;
import dev.plyboard.api.view.View.Spot;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.PlainText;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A scene as figures, in the order of painting, with its caption and counters beneath the board.
 *
 * @param scale how many pixels make a unit
 */
record PictureLayout(Rectangle2D bounds, double scale, List<Figure> figures, String title) {
    private static final double MARGIN = 0.3;
    private static final double DOT = 0.11;
    private static final int USUAL_SCALE = 44;
    private static final int FEWEST_PIXELS = 480;
    private static final int MOST_PIXELS = 2000;
    private static final int FOOTER_TEXT_PIXELS = 17;
    private static final double FOOTER_LEADING = 1.45;

    static PictureLayout of(Slide slide) {
        View view = slide.scene().view();
        Rectangle2D board = Figure.grown(extent(view), MARGIN);
        double longer = Math.max(board.getWidth(), board.getHeight());
        double scale = Math.floor(Math.max(FEWEST_PIXELS / longer, Math.min(USUAL_SCALE, MOST_PIXELS / longer)));
        double textSize = FOOTER_TEXT_PIXELS / scale;
        List<String> footer = footer(slide.scene(), slide.caption(), (int) (board.getWidth() / textSize / 0.6));
        double footerHeight = footer.isEmpty() ? 0 : (footer.size() + 0.7) * FOOTER_LEADING * textSize;

        List<Figure> figures = new ArrayList<>();
        figures.add(
                Figure.Plain.box(board, 8 / scale, Colours.of(view.surface()).ground()));
        board(slide.scene(), Math.min(0.36, 20 / scale), figures);
        for (int row = 0; row < footer.size(); row++) {
            double y = board.getMaxY() + (row + 0.85) * FOOTER_LEADING * textSize;
            new Pen(figures, board.getCenterX(), y).text(footer.get(row), textSize, board.getWidth(), Colours.BLACK);
        }
        Rectangle2D all =
                new Rectangle2D.Double(board.getX(), board.getY(), board.getWidth(), board.getHeight() + footerHeight);
        return new PictureLayout(all, scale, figures, PlainText.line(slide.caption()));
    }

    int pixelsWide() {
        return (int) Math.ceil(bounds.getWidth() * scale);
    }

    int pixelsHigh() {
        return (int) Math.ceil(bounds.getHeight() * scale);
    }

    private static void board(Scene scene, double labelSize, List<Figure> figures) {
        View view = scene.view();
        Colours colours = Colours.of(view.surface());
        extent(view.places().stream().filter(place -> place.shape() == Shape.DARK_SQUARE))
                .ifPresent(chequered -> {
                    figures.add(Figure.Plain.box(Figure.grown(chequered, PlaceFigures.LINE), 0, colours.line()));
                    figures.add(Figure.Plain.box(chequered, 0, Colours.LIGHT_SQUARE));
                });
        for (View.Area area : view.areas()) {
            figures.add(Figure.Outline.through(area.corners(), Colours.opaque(area.rgb()), Colours.NONE, 0));
        }
        List<PlaceFigures> places = view.places().stream()
                .map(place -> new PlaceFigures(place, scene, figures))
                .toList();
        places.stream().filter(place -> !place.hidesLines()).forEach(PlaceFigures::ground);
        for (View.Line line : view.lines()) {
            double width = line.owner().isPresent() ? 0.2 : PlaceFigures.LINE;
            new Pen(figures, 0, 0).line(line.x1(), line.y1(), line.x2(), line.y2(), colour(line, scene), width);
        }
        places.stream().filter(PlaceFigures::hidesLines).forEach(PlaceFigures::ground);
        for (View.Label label : view.labels()) {
            new Pen(figures, label.x(), label.y())
                    .scaled(label.size())
                    .text(label.text(), labelSize, 3, colours.text());
        }
        places.forEach(PlaceFigures::content);
        view.lines().stream()
                .filter(View.Line::isDot)
                .forEach(dot -> new Pen(figures, dot.x1(), dot.y1()).disc(DOT, colour(dot, scene)));
    }

    private static int colour(View.Line line, Scene scene) {
        return line.owner()
                .map(side -> Colours.opaque(scene.look(side).rgb()))
                .orElse(Colours.of(scene.view().surface()).line());
    }

    private static Rectangle2D extent(View view) {
        Stream<Rectangle2D> labels = view.labels().stream().map(label -> {
            double across = label.size() * Math.max(0.2, 0.11 * label.text().length());
            return Figure.around(label.x(), label.y(), across, label.size() * 0.2);
        });
        Stream<Rectangle2D> areas = view.areas().stream()
                .flatMap(area -> area.corners().stream())
                .map(corner -> Figure.around(corner.x(), corner.y(), 0, 0));
        Stream<Rectangle2D> lines = Stream.concat(
                        view.lines().stream(), view.places().stream().flatMap(place -> place.ground().bar().stream()))
                .flatMap(line -> Stream.of(new Spot(line.x1(), line.y1()), new Spot(line.x2(), line.y2())))
                .map(end -> Figure.around(end.x(), end.y(), 0.1, 0.1));
        return Stream.concat(Stream.concat(labels, areas), lines)
                .reduce(
                        extent(view.places().stream()).orElse(new Rectangle2D.Double(0, 0, 1, 1)),
                        Rectangle2D::createUnion);
    }

    private static Optional<Rectangle2D> extent(Stream<Place> places) {
        return places.map(PlaceFigures::frame).reduce(Rectangle2D::createUnion);
    }

    /** The caption, then a line of counters for each side, broken between words to fit the board. */
    private static List<String> footer(Scene scene, String caption, int columns) {
        Map<String, List<String>> counters = new LinkedHashMap<>();
        for (View.Counter counter : scene.view().counters()) {
            String owner =
                    counter.side().map(side -> scene.look(side).name() + ": ").orElse("");
            counters.computeIfAbsent(owner, key -> new ArrayList<>()).add(counter.name() + " " + counter.value());
        }
        List<String> lines = new ArrayList<>(caption.isBlank() ? List.of() : PlainText.wrap(caption, columns));
        counters.forEach((owner, figures) -> lines.addAll(PlainText.wrap(owner + String.join(", ", figures), columns)));
        return lines;
    }
}
