package dev.plyboard.engine.record.format;

import dev.plyboard.api.Cell;

/** An arrow that a record draws on the board, or a line if it has no head. */
public record Arrow(Cell from, Cell to, boolean hasHead) {}
