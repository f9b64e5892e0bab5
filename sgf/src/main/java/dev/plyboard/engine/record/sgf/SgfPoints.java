package dev.plyboard.engine.record.sgf;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Violation;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.Size;
import dev.plyboard.engine.record.format.Arrow;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Notes;
import dev.plyboard.sgf.SgfProperty;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Points as SGF spells them: the column, then the row from the top, each as a letter from a to z and A to Z. */
public record SgfPoints(Size size) {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final int LARGEST_WITH_TT_PASS = 19;

    /** The point that a value names, if it is on the board. */
    public Optional<Point> point(String value) {
        String letters = letters(value);
        int column = letters.length() == 2 ? LETTERS.indexOf(letters.charAt(0)) : -1;
        int row = letters.length() == 2 ? LETTERS.indexOf(letters.charAt(1)) : -1;
        return Optional.of(new Point(column, size.height() - 1 - row)).filter(size::contains);
    }

    /** On a board that needs no capitals, two of them come from a file that was put in upper case. */
    private String letters(String value) {
        String letters = value.strip();
        boolean capitals = letters.length() == 2 && SgfProperty.isName(letters);
        return capitals && Math.max(size.width(), size.height()) <= LETTERS.indexOf('A')
                ? letters.toLowerCase(Locale.ROOT)
                : letters;
    }

    String value(Cell cell) {
        Point point = (Point) cell;
        return "" + LETTERS.charAt(point.x()) + LETTERS.charAt(size.height() - 1 - point.y());
    }

    /** A move in the game's notation. One that names no point of the board keeps its brackets, and is refused later. */
    String moveText(String value, Notation<?, ?> notation) {
        String letters = letters(value);
        boolean small = Math.max(size.width(), size.height()) <= LARGEST_WITH_TT_PASS;
        if (letters.isEmpty() || letters.equalsIgnoreCase("pass") || (small && letters.equals("tt"))) {
            return Pass.PASS.toString();
        }
        return point(letters).map(notation::name).orElse("[" + letters + "]");
    }

    /** What is wrong with a move that has kept its brackets. */
    Optional<Violation> faultOf(String move) {
        if (!move.startsWith("[")) {
            return Optional.empty();
        }
        return Optional.of(
                move.matches("\\[[a-z]{2}]")
                        ? Violation.of(
                                Violation.OFF_BOARD, "the point is off the {}x{} board", size.width(), size.height())
                        : Violation.of(Violation.MALFORMED, "{} is not a point such as [dd]", PlainText.excerpt(move)));
    }

    /** Whether a value is a point of the board, or a rectangle such as {@code aa:cb}. */
    boolean isArea(String value) {
        return area(value).isPresent();
    }

    /** The points of values that are each an {@linkplain #isArea area}. A few letters can name thousands, so it is lazy. */
    List<Cell> cells(List<String> values) {
        int[] ends = new int[values.size()];
        long total = 0;
        for (int i = 0; i < ends.length; i++) {
            total += area(values.get(i)).orElseThrow().count();
            ends[i] = (int) Math.min(total, Integer.MAX_VALUE);
        }
        List<Cell> all = new AbstractList<>() {
            @Override
            public Cell get(int index) {
                int found = Arrays.binarySearch(ends, index);
                int part = found < 0 ? -found - 1 : found + 1;
                return area(values.get(part)).orElseThrow().point(index - (part == 0 ? 0 : ends[part - 1]));
            }

            @Override
            public int size() {
                return ends.length == 0 ? 0 : ends[ends.length - 1];
            }
        };
        return total <= size.area() ? all : cells(distinctPoints(values));
    }

    /** The arrows and lines among the properties that a node's notes keep. */
    List<Arrow> arrowsIn(Notes notes) {
        List<Arrow> arrows = new ArrayList<>();
        for (String name : List.of("LN", "AR")) {
            for (String value : notes.properties().getOrDefault(SgfNames.PREFIX + name, List.of())) {
                List<Point> ends = Stream.of(value.split(":", 2))
                        .flatMap(end -> point(end).stream())
                        .distinct()
                        .toList();
                if (ends.size() == 2) {
                    arrows.add(new Arrow(ends.get(0), ends.get(1), name.equals("AR")));
                }
            }
        }
        return arrows;
    }

    private List<String> distinctPoints(List<String> values) {
        return values.stream()
                .distinct()
                .flatMap(value -> cells(List.of(value)).stream())
                .distinct()
                .limit(size.area())
                .map(this::value)
                .toList();
    }

    private Optional<Area> area(String value) {
        int colon = value.indexOf(':');
        Optional<Point> first = point(colon < 0 ? value : value.substring(0, colon));
        Optional<Point> second = colon < 0 ? first : point(value.substring(colon + 1));
        return first.flatMap(one -> second.map(other -> new Area(
                Math.min(one.x(), other.x()),
                Math.max(one.y(), other.y()),
                Math.abs(one.x() - other.x()) + 1,
                Math.abs(one.y() - other.y()) + 1)));
    }

    private record Area(int left, int top, int width, int height) {
        int count() {
            return width * height;
        }

        Point point(int index) {
            return new Point(left + index % width, top - index / width);
        }
    }
}
