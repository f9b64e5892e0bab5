package dev.plyboard.api;

/**
 * The move that leaves the pieces as they are.
 *
 * <pre>{@code
 * return placements.isEmpty() ? List.of(Pass.PASS) : placements;
 * }</pre>
 */
public enum Pass implements Move {
    PASS;

    @Override
    public String toString() {
        return "pass";
    }
}
