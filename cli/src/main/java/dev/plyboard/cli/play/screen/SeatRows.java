package dev.plyboard.cli.play.screen;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.cli.board.BoardPicture;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.fullscreen.StyledText;
import dev.plyboard.cli.play.game.Commentary;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.table.Phase;
import dev.plyboard.engine.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** Who plays, with their counters and clocks, as the full screen lists them. */
record SeatRows<B extends Board, M extends Move>(Commentary<B, M> commentary, BoardPicture picture, boolean colourful) {
    private static final long HURRY_MILLIS = 10_000;
    private static final String INDENT = "     ";

    /** Each seat's clock, or no text where it has none. The seat to move has used so much of its turn. */
    static List<String> faces(Table<?, ?> table, long spent) {
        return IntStream.range(0, table.seats().size())
                .mapToObj(seat -> table.seats()
                        .get(seat)
                        .time()
                        .map(clock -> face(clock, isToMove(table, seat) ? spent : 0))
                        .orElse(""))
                .toList();
    }

    /** A row for each seat, and more for the counters unless all of them fit on those. */
    List<AttributedString> rows(long spent, int width) {
        List<String> faces = faces(commentary.table(), spent);
        boolean inline = IntStream.range(0, faces.size())
                .allMatch(seat -> who(seat).columnLength()
                                + countersOf(seat).length()
                                + faces.get(seat).length()
                                + 4
                        <= width);
        List<AttributedString> rows = new ArrayList<>();
        for (int seat = 0; seat < faces.size(); seat++) {
            String counters = countersOf(seat);
            AttributedString clock = StyledText.of(
                    faces.get(seat).isEmpty() ? "" : " " + faces.get(seat) + " ",
                    isToMove(commentary.table(), seat) ? running(seat, spent) : StyledText.PLAIN);
            rows.add(StyledText.join(
                    StyledText.fit(
                            StyledText.join(who(seat), StyledText.of(inline ? "  " + counters : "")),
                            width - clock.length()),
                    clock));
            if (!inline && !counters.isEmpty()) {
                StyledText.wrap(counters, StyledText.PLAIN, width - INDENT.length())
                        .forEach(row -> rows.add(StyledText.join(StyledText.of(INDENT), row)));
            }
        }
        return rows;
    }

    private AttributedString who(int seat) {
        Side side = commentary.node().sideOf(seat);
        boolean toMove = isToMove(commentary.table(), seat);
        String name = commentary.node().tree().playerOf(side);
        return StyledText.join(
                StyledText.of(toMove ? ">" : " ", StyledText.STRONG),
                picture.sample(side),
                StyledText.of(" " + commentary.narrator().name(side), toMove ? StyledText.STRONG : StyledText.PLAIN),
                StyledText.of(" " + name, StyledText.QUIET));
    }

    private AttributedStyle running(int seat, long spent) {
        boolean hurry = commentary
                .table()
                .seats()
                .get(seat)
                .time()
                .filter(clock -> clock.untilFlag() - spent < HURRY_MILLIS)
                .isPresent();
        return hurry ? StyledText.styleOf(Style.BAD, colourful).inverse() : StyledText.CHOSEN;
    }

    private String countersOf(int seat) {
        Side side = commentary.node().sideOf(seat);
        return picture.scene().view().counters().stream()
                .filter(counter -> counter.side().equals(Optional.of(side)))
                .map(counter -> counter.name() + " " + counter.value())
                .collect(Collectors.joining(", "));
    }

    /** In byo-yomi, what is left of the running period and how many periods there are: "0:27 (3)". */
    private static String face(Clock clock, long spent) {
        Clock left = clock.during(spent);
        if (left.periods() == 0) {
            return left.face();
        }
        long shown = left.main() > 0 ? left.main() : clock.restOfTurn(spent).period();
        return new Clock(shown, 0, 0, 0).face()
                + (left.main() > 0 ? " +" + left.periods() : " (" + left.periods() + ")");
    }

    private static boolean isToMove(Table<?, ?> table, int seat) {
        return table.phase() == Phase.PLAYING && table.current().seatToMove() == seat;
    }
}
