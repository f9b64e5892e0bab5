package dev.plyboard.engine.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The colours of a whole animation. With a palette for each frame, the patches would not match their surroundings. */
final class Palette {
    /** The index for a pixel that stays as it was. */
    static final int UNCHANGED = 255;

    /** Colours closer than this squared distance share an entry, so that shading leaves room for the rare marks. */
    private static final int ALIKE = 40;

    private final IndexColorModel model;
    private final Map<Integer, Byte> nearest = new HashMap<>();

    /** The commonest colours of some samples. */
    Palette(List<BufferedImage> samples) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (BufferedImage sample : samples) {
            for (int y = 0; y < sample.getHeight(); y += 2) {
                for (int colour : sample.getRGB(0, y, sample.getWidth(), 1, null, 0, sample.getWidth())) {
                    counts.merge(colour, 1, Integer::sum);
                }
            }
        }
        List<Integer> colours = new ArrayList<>(
                List.of(Colours.WHITE, Colours.BLACK, Colours.RED, Colours.GREEN, Colours.BLUE, Colours.AMBER));
        counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .takeWhile(colour -> colours.size() < UNCHANGED)
                .forEachOrdered(colour -> {
                    if (colours.stream().allMatch(known -> Colours.squaredDistance(colour, known) > ALIKE)) {
                        colours.add(colour);
                    }
                });
        int[] table = Arrays.copyOf(colours.stream().mapToInt(Integer::intValue).toArray(), UNCHANGED + 1);
        model = new IndexColorModel(8, table.length, table, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
    }

    IndexColorModel model() {
        return model;
    }

    /** The model finds the nearest entry, but remembers only a few answers. */
    byte indexOf(int colour) {
        return nearest.computeIfAbsent(colour, rgb -> ((byte[]) model.getDataElements(Colours.opaque(rgb), null))[0]);
    }
}
