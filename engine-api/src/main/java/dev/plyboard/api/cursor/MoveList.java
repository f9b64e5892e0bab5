package dev.plyboard.api.cursor;

import java.util.Arrays;

/**
 * A reusable list of move codes.
 *
 * <pre>{@code
 * into.clear();
 * for (int column = 0; column < 7; column++) { into.add(column); }
 * }</pre>
 */
public final class MoveList {
    private int[] codes = new int[32];
    private int size;

    public void clear() {
        size = 0;
    }

    public void add(int code) {
        if (size == codes.length) {
            codes = Arrays.copyOf(codes, 2 * size);
        }
        codes[size++] = code;
    }

    public int get(int index) {
        return codes[index];
    }

    public void set(int index, int code) {
        codes[index] = code;
    }

    public int size() {
        return size;
    }

    public int[] toArray() {
        return Arrays.copyOf(codes, size);
    }
}
