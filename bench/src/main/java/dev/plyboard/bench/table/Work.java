package dev.plyboard.bench.table;

import java.util.List;

/**
 * A row of the table: the same work as a command line of ours and one of a yardstick.
 *
 * @param target the least share of the yardstick's rate
 */
record Work(String title, double target, String ours, String yardstick) {
    static final List<Work> ALL = List.of(
            new Work("English checkers perft 12", 0.8, "perft checkers --depth 12", "checkers_perft 12"),
            new Work("Go playouts, 9x9", 0.8, "bench go --size 9 -o ko=simple --seconds 1.5", "go_playouts 9 1.5"),
            new Work("Go playouts, 19x19", 0.8, "bench go --size 19 -o ko=simple --seconds 1.5", "go_playouts 19 1.5"),
            new Work("Gomoku playouts, 15x15", 0.8, "bench gomoku --seconds 1.5", "gomoku_playouts 15 1.5"),
            new Work(
                    "The same with `--reference`",
                    0.15,
                    "bench gomoku --reference --seconds 1.5",
                    "gomoku_playouts 15 1.5"));
}
