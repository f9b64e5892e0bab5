package dev.plyboard.engine.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.Option;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.testing.Noughts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LearningFileTest {
    public static class Rows extends Noughts {
        static final Option<Integer> SIZE =
                Option.integer("size", "The side", 3, 5).byDefault(3);

        @Override
        public String id() {
            return "rows";
        }

        @Override
        public List<Option<?>> options() {
            return List.of(SIZE);
        }

        @Override
        public GridBoard start() {
            return GridBoard.empty(settings().get(SIZE), settings().get(SIZE));
        }
    }

    public static class EditedRows extends Rows {
        @Override
        public Optional<Outcome> outcome(GridBoard board) {
            return board.winByRow(2).or(board::drawIfFull);
        }
    }

    private static final Rows GAME = new Rows();
    private static final Learning LEARNED = TrainerTest.train(GAME, Learning.blank(GAME), 300);
    private final byte[] bytes = LearningFile.write(LEARNED);

    @TempDir
    Path folder;

    @Test
    void whatIsWrittenIsRead() throws IOException {
        Learning read = read(bytes, GAME.with(GAME.settings().with("size", "3")));
        assertThat(read.games()).isEqualTo(LEARNED.games());
        assertThat(read.network().tuples).isEqualTo(LEARNED.network().tuples);
        assertThat(read.network().weights).containsExactly(LEARNED.network().weights, Offset.offset(0.004f));
    }

    @Test
    void theFixtureOfFormatOneStillKnowsThatAnEdgeLosesAgainstTheCentre() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/learned-v1/noughts.learned")) {
            var values = new LearnedEvaluation<>(
                    new Noughts(),
                    LearningFile.read(in, "the fixture", new Noughts()).network());
            GridBoard centre = GridBoard.empty(3, 3).place(new Point(1, 1));
            assertThat(values.evaluate(centre.place(new Point(0, 1)))).isGreaterThan(300);
            assertThat(values.evaluate(centre.place(new Point(0, 0)))).isBetween(-100, 100);
        }
    }

    @Test
    void anotherGameOtherSettingsAndChangedRulesAreRefusedWithTheCause() {
        assertThatThrownBy(() -> read(bytes, new Noughts()))
                .hasMessageEndingWith("it was trained on rows, not on noughts");
        assertThatThrownBy(() -> read(bytes, GAME.with(GAME.settings().with("size", "4"))))
                .hasMessageEndingWith("'standard size=3', not 'standard size=4'");
        assertThatThrownBy(() -> read(bytes, new EditedRows()))
                .hasMessageContaining("have changed since it was trained");
    }

    @Test
    void damageAnywhereIsRefused() {
        // The ten bytes after the first line are gzip's own header, of which some mean nothing.
        for (int at = 0; at < bytes.length; at += 1 + at / 20) {
            byte[] flipped = bytes.clone();
            flipped[at] ^= 0x10;
            byte[] cut = Arrays.copyOf(bytes, at);
            assertThatThrownBy(() -> read(cut, GAME)).isInstanceOf(BadInputException.class);
            if (at < 19 || at > 28) {
                assertThatThrownBy(() -> read(flipped, GAME)).isInstanceOf(BadInputException.class);
            }
        }
        bytes[17] = '2';
        assertThatThrownBy(() -> read(bytes, GAME)).hasMessageContaining("needs a later Plyboard");
    }

    @Test
    void theComputerFindsWhatWasTrainedAndPassesOverWhatNoLongerFits() throws IOException {
        List<String> warnings = new ArrayList<>();
        TrainedGames trained = new TrainedGames(Optional.of(folder), warnings::add);
        assertThat(trained.find(GAME)).isEmpty();
        Files.write(TrainedGames.fileIn(folder, GAME), bytes);
        assertThat(trained.find(GAME)).isPresent();
        assertThat(trained.find(GAME.with(GAME.settings().with("size", "4")))).isEmpty();
        assertThat(warnings).isEmpty();
        assertThat(trained.find(new EditedRows())).isEmpty();
        assertThat(warnings).singleElement().asString().contains("have changed");
    }

    private static Learning read(byte[] file, Game<?, ?> game) throws IOException {
        return LearningFile.read(new ByteArrayInputStream(file), "file", game);
    }
}
