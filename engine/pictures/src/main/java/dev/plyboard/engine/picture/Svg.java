package dev.plyboard.engine.picture;

import dev.plyboard.api.view.View.Spot;
import dev.plyboard.engine.text.PlainText;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RectangularShape;
import java.awt.geom.RoundRectangle2D;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A layout as an SVG document that needs no other file. Lengths are written in pixels. */
final class Svg {
    private final PictureLayout layout;
    private final StringBuilder out = new StringBuilder();

    private Svg(PictureLayout layout) {
        this.layout = layout;
    }

    static String of(PictureLayout layout) {
        return new Svg(layout).document();
    }

    private String document() {
        line(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1$d\" height=\"%2$d\" viewBox=\"0 0 %1$d %2$d\""
                        + " role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\""
                        + " stroke-linecap=\"round\" stroke-linejoin=\"round\">",
                layout.pixelsWide(), layout.pixelsHigh());
        line("<title>%s</title>", escape(layout.title()));
        layout.figures().stream()
                .filter(Figure.Stone.class::isInstance)
                .map(stone -> gradient((Figure.Stone) stone))
                .distinct()
                .forEach(gradient -> line("%s", gradient));
        line("<rect width=\"100%%\" height=\"100%%\"%s/>", paint("fill", Colours.WHITE));
        layout.figures().forEach(this::figure);
        return out.append("</svg>\n").toString();
    }

    private void figure(Figure figure) {
        if (figure instanceof Figure.Plain plain) {
            line("<%s%s/>", element(plain.shape()), style(plain.fill(), plain.stroke(), plain.width()));
        } else if (figure instanceof Figure.Stone stone) {
            line("<%s fill=\"url(#stone-%s)\"/>", element(stone.disc()), hex(stone.colour()));
        } else if (figure instanceof Figure.Outline outline) {
            line("<path d=\"%s\"%s/>", data(outline), style(outline.fill(), outline.stroke(), outline.width()));
        } else if (figure instanceof Figure.Text text) {
            line(
                    "<text x=\"%s\" y=\"%s\" font-size=\"%s\"%s>%s</text>",
                    x(text.centre().x()),
                    y(text.centre().y() + Figure.Text.BASELINE * text.size()),
                    length(text.size()),
                    paint("fill", text.colour()) + rotation(text),
                    escape(text.text()));
        }
    }

    private String data(Figure.Outline outline) {
        return outline.steps().stream()
                .map(step -> step.kind().letter() + points(step.points()))
                .collect(Collectors.joining());
    }

    private String points(List<Spot> spots) {
        return spots.stream().map(spot -> x(spot.x()) + "," + y(spot.y())).collect(Collectors.joining(" "));
    }

    private String rotation(Figure.Text text) {
        return text.degrees() == 0
                ? ""
                : " transform=\"rotate(" + text.degrees() + " " + points(List.of(text.centre())) + ")\"";
    }

    private String element(RectangularShape shape) {
        if (shape instanceof Ellipse2D) {
            return "circle cx=\"%s\" cy=\"%s\" r=\"%s\""
                    .formatted(x(shape.getCenterX()), y(shape.getCenterY()), length(shape.getWidth() / 2));
        }
        String corners =
                shape instanceof RoundRectangle2D round ? " rx=\"" + length(round.getArcWidth() / 2) + "\"" : "";
        return "rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"%s"
                .formatted(
                        x(shape.getX()), y(shape.getY()), length(shape.getWidth()), length(shape.getHeight()), corners);
    }

    private static String gradient(Figure.Stone stone) {
        String centre = number((1 - Figure.Stone.GLINT) / 2);
        return "<radialGradient id=\"stone-" + hex(stone.colour()) + "\" cx=\"" + centre + "\" cy=\"" + centre
                + "\" r=\"" + number(Figure.Stone.REACH / 2) + "\"><stop offset=\"0\" stop-color=\"#" + hex(stone.lit())
                + "\"/><stop offset=\"0.55\" stop-color=\"#" + hex(stone.colour())
                + "\"/><stop offset=\"1\" stop-color=\"#" + hex(stone.shaded()) + "\"/></radialGradient>";
    }

    private String style(int fill, int stroke, double width) {
        return paint("fill", fill)
                + (stroke == Colours.NONE ? "" : paint("stroke", stroke) + " stroke-width=\"" + length(width) + "\"");
    }

    private static String paint(String what, int colour) {
        if (colour == Colours.NONE) {
            return " " + what + "=\"none\"";
        }
        int alpha = colour >>> 24;
        return " " + what + "=\"#" + hex(colour) + "\""
                + (alpha == 255 ? "" : " " + what + "-opacity=\"" + number(alpha / 255.0) + "\"");
    }

    private String x(double units) {
        return length(units - layout.bounds().getMinX());
    }

    private String y(double units) {
        return length(units - layout.bounds().getMinY());
    }

    private String length(double units) {
        return number(units * layout.scale());
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String hex(int colour) {
        return String.format(Locale.ROOT, "%06x", colour & 0xFFFFFF);
    }

    /** XML has no way at all to write control characters, lone surrogates, U+FFFE or U+FFFF. */
    private static String escape(String text) {
        return PlainText.line(text)
                .replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "\uFFFD")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for one private method.
    private void line(String format, Object... arguments) {
        out.append(String.format(Locale.ROOT, format, arguments)).append('\n');
    }
}
