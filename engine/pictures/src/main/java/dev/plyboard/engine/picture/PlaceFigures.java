package dev.plyboard.engine.picture;

import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Shape;
import dev.plyboard.api.view.View;
import dev.plyboard.api.view.View.Spot;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.scene.StackedPiece;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/** The figures of one place. Each mark has a shape of its own, so that a picture can be printed in grey. */
final class PlaceFigures {
    static final double LINE = 0.03;
    private static final double MARK = 0.07;
    private static final double BAR = 0.15;

    private final Place place;
    private final Scene scene;
    private final Optional<Look> look;
    private final Colours colours;
    private final Pen pen;
    private final double radius;

    PlaceFigures(Place place, Scene scene, List<Figure> figures) {
        this.place = place;
        this.scene = scene;
        look = place.piece().map(piece -> scene.look(piece.side()));
        colours = Colours.of(scene.view().surface());
        pen = new Pen(figures, new Spot(place.x(), place.y()), StackedPiece.scaleOn(place));
        radius = onLines() ? 0.475 : 0.39;
    }

    static Rectangle2D frame(Place place) {
        return Figure.around(
                place.x(), place.y(), place.ground().width() / 2, place.ground().height() / 2);
    }

    /** Lines lead to a hole, and do not cross it. */
    boolean hidesLines() {
        return place.shape() == Shape.HOLE;
    }

    /** The empty cell. */
    void ground() {
        switch (place.shape()) {
            case SQUARE -> pen.add(new Figure.Plain(frame(place), colourOr(Colours.NONE), colours.line(), LINE));
            case DARK_SQUARE -> cover(colourOr(Colours.DARK_SQUARE), 0);
            case TILE -> cover(colourOr(Colours.NONE), 0);
            case TRAY -> cover(colourOr(hollow(0.18)), 0.12);
            case HEXAGON -> {
                int fill = colourOr(Colours.mix(colours.ground(), Colours.WHITE, 0.3));
                pen.polygon(6, 1 / Math.sqrt(3), fill, colours.line(), LINE);
            }
            case PIT -> {
                pen.disc(0.44, colourOr(hollow(0.25)));
                pen.ring(0.44, colours.line(), LINE);
            }
            case HOLE -> {
                pen.disc(0.2, colourOr(hollow(0.6)));
                pen.ring(0.2, colours.line(), LINE);
            }
            case STAR -> pen.disc(0.1, colourOr(colours.line()));
            case CROSSING -> place.ground().colour().ifPresent(rgb -> pen.disc(0.3, Colours.opaque(rgb)));
            case EDGE -> {}
        }
    }

    /** What is in the cell and said about it. */
    void content() {
        if (place.marks().contains(Mark.LAST_MOVE) && isTinted()) {
            int tint = Colours.faded(Colours.AMBER, 0.5);
            place.ground().bar().ifPresentOrElse(bar -> bar(bar, tint, 2.4 * BAR), () -> cover(tint, 0));
        }
        place.ground()
                .bar()
                .ifPresentOrElse(this::barPiece, () -> StackedPiece.allOn(place).forEach(this::piece));
        if (look.isEmpty() && onLines() && !place.text().isEmpty()) {
            pen.disc(0.36, colours.ground());
        }
        place.marks().forEach(this::mark);
        if (isStroked()) {
            pen.moved(0.36, 0.37).text(place.text(), 0.15, 0.24, contrast());
        } else {
            pen.text(place.text(), 0.44, 1.55 * radius, contrast());
        }
        if (place.shape() == Shape.DARK_SQUARE) {
            // The number is larger than the corner that a piece leaves free, and so brings its own ground.
            double half = 0.03 + 0.08 * Math.min(place.caption().length(), 3);
            Pen corner = pen.moved(half - 0.5, -0.31);
            if (!place.caption().isEmpty() && place.piece().isPresent()) {
                corner.disc(half, colourOr(Colours.DARK_SQUARE));
            }
            corner.text(place.caption(), 0.27, 2 * half, Colours.WHITE);
        } else {
            pen.moved(0, place.shape() == Shape.PIT ? 0.29 : 0.36).text(place.caption(), 0.15, 0.6, contrast());
        }
    }

    private void piece(StackedPiece stacked) {
        Piece piece = stacked.piece();
        Pen there = new Pen(pen.figures(), place.x() + stacked.dx(), place.y() + stacked.dy()).scaled(stacked.scale());
        Look side = scene.look(piece.side());
        if (place.marks().contains(Mark.DEAD)) {
            there.disc(radius, Colours.faded(side.rgb(), 0.45));
            return;
        }
        new PieceFigures(piece, scene, there, radius, place.stack().size() > 1).draw();
        if (scene.art(piece).isEmpty() && place.text().isEmpty()) {
            int ink = side.form() == Look.Form.DISC ? Colours.readableOn(side.rgb()) : colours.text();
            there.text(piece.symbol(), 0.44, 1.55 * radius, ink);
        }
    }

    private void barPiece(View.Line bar) {
        look.map(side -> colourOr(Colours.opaque(side.rgb()))).ifPresent(colour -> {
            bar(bar, Colours.mix(colour, Colours.BLACK, 0.6), BAR + LINE);
            bar(bar, colour, BAR);
        });
    }

    /** A bar stops short of its ends, so that its round caps reach just to them. */
    private void bar(View.Line bar, int colour, double width) {
        double share = 0.1 / Math.max(0.2, Math.hypot(bar.x2() - bar.x1(), bar.y2() - bar.y1()));
        double dx = share * (bar.x2() - bar.x1());
        double dy = share * (bar.y2() - bar.y1());
        new Pen(pen.figures(), 0, 0).line(bar.x1() + dx, bar.y1() + dy, bar.x2() - dx, bar.y2() - dy, colour, width);
    }

    private void cover(int colour, double cornerRadius) {
        pen.add(Figure.Plain.box(frame(place), cornerRadius, colour));
    }

    private int colourOr(int usual) {
        return place.ground().colour().isPresent()
                ? Colours.opaque(place.ground().colour().getAsInt())
                : usual;
    }

    private int hollow(double depth) {
        return Colours.mix(colours.ground(), colours.line(), depth);
    }

    private void mark(Mark mark) {
        switch (mark) {
            case LAST_MOVE -> lastMove();
            case CAPTURED -> pen.cross(0.12, Colours.faded(Colours.RED, 0.8), 0.055);
            case WINNING -> {
                if (isStroked()) {
                    pen.square(0.47, Colours.NONE, Colours.GREEN, 0.05);
                } else {
                    pen.ring(radius - 0.01, Colours.GREEN, 0.11);
                }
            }
            case FORBIDDEN -> {
                pen.ring(0.22, Colours.RED, MARK);
                pen.line(-0.15, 0.15, 0.15, -0.15, Colours.RED, MARK);
            }
            case FAULT -> pen.square(0.45, Colours.NONE, Colours.RED, 0.09);
            case DEAD -> pen.cross(0.24, Colours.RED, 0.05);
            case BLACK_TERRITORY -> pen.square(0.15, Colours.BLACK, Colours.NONE, 0);
            case WHITE_TERRITORY -> pen.square(0.15, Colours.WHITE, colours.line(), 0.015);
            case FOCUS -> pen.ring(radius, Colours.BLUE, 0.12);
            case QUEUED -> pen.polygon(4, 0.27, Colours.AMBER, Colours.BLACK, 0.02);
            case VISITED -> {
                pen.line(-0.18, 0.02, -0.05, 0.15, contrast(), MARK);
                pen.line(-0.05, 0.15, 0.19, -0.14, contrast(), MARK);
            }
            case FOUND -> {
                pen.disc(0.22, Colours.WHITE);
                pen.disc(0.17, Colours.GREEN);
            }
            case CIRCLE -> pen.ring(0.25, contrast(), MARK);
            case SQUARE -> pen.square(0.21, Colours.NONE, contrast(), MARK);
            case TRIANGLE -> pen.polygon(3, 0.29, Colours.NONE, contrast(), MARK);
            case CROSS -> pen.cross(0.2, contrast(), MARK);
        }
    }

    /** A dot on a plain disc; a ring where that would hide something. */
    private void lastMove() {
        if (isTinted()) {
            return;
        }
        boolean plain = place.text().isEmpty()
                && place.piece()
                        .filter(piece -> piece.symbol().isEmpty() && piece.art().isEmpty())
                        .isPresent();
        if (plain && isDisc() && place.stack().size() == 1) {
            pen.disc(0.13, contrast());
        } else if (isStroked()) {
            pen.moved(-0.37, -0.37).disc(0.05, contrast());
        } else {
            pen.ring(isDisc() ? radius - 0.02 : 0.44, Colours.RED, isDisc() ? MARK : 0.04);
        }
    }

    private int contrast() {
        if (isDisc()) {
            return Colours.readableOn(look.orElseThrow().rgb());
        }
        return place.ground().colour().isPresent() ? Colours.readableOn(colourOr(Colours.NONE)) : colours.text();
    }

    /** Whether the last move is shown by tinting the place, under its piece. */
    private boolean isTinted() {
        return switch (place.shape()) {
            case DARK_SQUARE, TILE, TRAY, EDGE -> true;
            default -> false;
        };
    }

    private boolean isDisc() {
        return look.filter(side -> side.form() == Look.Form.DISC).isPresent();
    }

    /** A cross or a ring leaves no room for text or marks but in the corners of its cell. */
    private boolean isStroked() {
        return !isDisc() && place.piece().filter(piece -> piece.art().isEmpty()).isPresent();
    }

    private boolean onLines() {
        return place.shape() == Shape.CROSSING || place.shape() == Shape.STAR;
    }
}
