package dev.plyboard.engine.picture;

import dev.plyboard.api.Cell;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Bars with error bars, from a base line at 0. */
public record BarChart(String title, List<Bar> bars) {
    private static final double WIDTH = 16;
    private static final double HEIGHT = 3;
    private static final double PITCH = HEIGHT + 2;
    private static final int COLOUR = 0x6FA3D8;

    /** A bar, with its name beneath and its value in words above. */
    public record Bar(String name, String text, double value, double low, double high) {}

    /** The charts, one below the other. */
    public static Slide slideOf(List<BarChart> charts, String caption) {
        View view = View.of(List.of()).withSurface(View.Surface.PAPER);
        for (int row = 0; row < charts.size(); row++) {
            view = charts.get(row).drawnOn(view, (row + 1) * PITCH - 0.5);
        }
        return new Slide(new Scene(view, List.of(), Cell::toString, Map.of()), caption);
    }

    private View drawnOn(View view, double base) {
        double scale = HEIGHT
                / Math.max(
                        Double.MIN_NORMAL,
                        bars.stream().mapToDouble(Bar::high).max().orElse(0));
        double step = WIDTH / bars.size();
        double half = Math.min(1, 0.4 * step);
        List<View.Area> areas = new ArrayList<>();
        List<View.Line> lines = new ArrayList<>(List.of(View.Line.of(0, base, WIDTH, base)));
        List<View.Label> labels = new ArrayList<>(List.of(new View.Label(title, WIDTH / 2, base - HEIGHT - 0.9, 1.3)));
        for (int index = 0; index < bars.size(); index++) {
            Bar bar = bars.get(index);
            double x = (index + 0.5) * step;
            double top = base - scale * bar.high();
            double bottom = base - scale * Math.max(0, bar.low());
            areas.add(View.Area.box(x - half, base - scale * bar.value(), x + half, base, COLOUR));
            if (top < bottom) {
                lines.addAll(List.of(
                        View.Line.of(x, top, x, bottom),
                        View.Line.of(x - 0.15, top, x + 0.15, top),
                        View.Line.of(x - 0.15, bottom, x + 0.15, bottom)));
            }
            labels.add(new View.Label(bar.text(), x, top - 0.25, 0.9));
            labels.add(new View.Label(bar.name(), x, base + 0.35, 0.9));
        }
        return view.withAreas(areas).withLines(lines).withLabels(labels);
    }
}
