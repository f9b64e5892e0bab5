package dev.plyboard.gomoku.exercise;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Diagram;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.exercise.Boards;
import dev.plyboard.engine.exercise.Example;
import java.util.List;

/** A board, and the point of the move in question. */
record Play(Grid<Side> board, Point point) {

    static Example<Play> example(String name, String diagram, String point) {
        return new Example<>(name, new Play(Diagram.read(diagram), Boards.point(point)));
    }

    View view() {
        return Boards.crossings(board).withMark(Mark.FOCUS, List.of(point));
    }
}
