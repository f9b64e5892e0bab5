package dev.plyboard.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.view.Place;
import dev.plyboard.cli.Cli;
import dev.plyboard.cli.board.BoardCursor;
import dev.plyboard.cli.board.BoardPicture;
import dev.plyboard.cli.console.Screen;
import dev.plyboard.cli.fullscreen.Frame;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.scene.SamplePosition;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EveryGameOnScreenTest {
    private static final Catalogue GAMES = Catalogue.discover(Cli.class.getClassLoader());

    /** Of 24, two hold the prompt and the keys. */
    private static final int ROWS = 22;

    @TempDir
    Path home;

    static Stream<String> games() {
        return GAMES.listings().stream().map(Catalogue.Listing::id);
    }

    @ParameterizedTest
    @MethodSource("games")
    void tabAndEnterAloneMakeMoves(String game) {
        ScriptedScreen screen = new ScriptedScreen();
        for (int press = 0; press < 6; press++) {
            screen.keys("tab enter").look();
        }
        screen.play(
                Cli.in(home).with(Catalogue.class, GAMES).on(new Screen(true, true, false, true)), game + " --seed 1");

        assertThat(screen.seen())
                .map(Frame::toString)
                .noneMatch(frame -> frame.contains("Refused") || frame.contains("Cannot"));
        assertThat(Cli.in(home)
                        .with(Catalogue.class, GAMES)
                        .run("play", "--resume", "--json")
                        .json()
                        .get("plies")
                        .asInt())
                .isGreaterThan(1);
    }

    @ParameterizedTest
    @MethodSource("games")
    void theBoardFitsAndTheArrowsAndTheMouseReachEveryPlace(String game) {
        BoardPicture picture = BoardPicture.of(SamplePosition.of(GAMES.get(game)), true, any -> any.height() <= ROWS);
        List<Place> places = picture.places();
        Set<Place> reached =
                new HashSet<>(new BoardCursor().among(places).stream().toList());
        Deque<Place> waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            Place from = waiting.pop();
            for (int[] way : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                BoardCursor cursor = new BoardCursor();
                cursor.moveTo(from);
                cursor.step(places, way[0], way[1]);
                cursor.among(places).filter(reached::add).ifPresent(waiting::add);
            }
        }

        assertThat(picture.height()).isLessThanOrEqualTo(ROWS);
        assertThat(picture.width()).isLessThanOrEqualTo(80);
        assertThat(places)
                .filteredOn(place -> !reached.contains(place))
                .map(Place::cell)
                .isEmpty();
        // A wall that has been built lies over the places of other walls.
        assertThat(places)
                .filteredOn(place ->
                        place.shape() != Place.Shape.EDGE || place.stack().isEmpty())
                .filteredOn(place -> !picture.placeAt(picture.columnOf(place.cell()), picture.rowOf(place.cell()))
                        .equals(Optional.of(place)))
                .map(Place::cell)
                .isEmpty();
    }
}
