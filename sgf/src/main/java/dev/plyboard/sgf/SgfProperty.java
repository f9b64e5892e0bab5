package dev.plyboard.sgf;

import java.util.List;

/**
 * A name in capitals, and its values as they stand between their brackets. Escapes are left in, because only a
 * property's type says whether a colon divides its value; see {@link SgfText}.
 */
public record SgfProperty(String name, List<String> values) {
    public SgfProperty {
        values = List.copyOf(values);
    }

    /** Whether FF[4] allows this name. */
    public static boolean isName(String name) {
        return !name.isEmpty() && name.chars().allMatch(letter -> 'A' <= letter && letter <= 'Z');
    }
}
