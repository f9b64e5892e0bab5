package dev.plyboard.engine.learning;

import java.util.List;

/**
 * Some inputs whose contents, taken together, choose a weight.
 *
 * @param table tuples with the same one share their weights
 * @param movable whether that is so for the same shape anywhere on the board. Such a tuple counts nothing while it is empty
 */
record Tuple(int table, boolean movable, List<Integer> inputs) {}
