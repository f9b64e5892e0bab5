package dev.plyboard.engine.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.testing.Noughts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedGamesTest {
    @TempDir
    Path home;

    private SavedGames games;

    @BeforeEach
    void open() {
        games = new SavedGames(new DataFolder(home), new Records(Catalogue.of(new Noughts())), Clock.systemUTC());
    }

    @Test
    void resumesWithItsFactsAndTags() {
        var game = start();
        game.current().tree().tags().put("black", "Ann \"the\" Ace");
        play(game, "a1", "b2");

        var resumed = resume(game);

        assertThat(position(resumed)).isEqualTo(".../.O./X.. b");
        assertThat(resumed.facts()).isEqualTo(Map.of("last move", "b2"));
        assertThat(resumed.current().tree().tags()).containsEntry("black", "Ann \"the\" Ace");
        assertThat(resumed.warnings()).isEmpty();
    }

    @Test
    void theUnfinishedGamesAreTheSameWithACacheThatIsFreshStaleOrDamaged() throws IOException {
        var open = start();
        open.current().tree().tags().put("black", "Zoë");
        play(open, "a1");
        var won = start();
        play(won, "a1", "b1", "a2", "b2", "a3");
        for (int copy = 0; copy < 60; copy++) {
            Files.copy((copy % 2 == 0 ? open : won).file(), open.file().resolveSibling("copy" + copy + ".plyboard"));
        }
        assertThat(unfinished()).hasSize(31);
        Path cache = home.resolve("cache/unfinished-games");
        byte[] cached = Files.readAllBytes(cache);
        assertThat(unfinished()).hasSize(31);

        play(open, "b1", "a2", "b2", "a3");
        Files.delete(open.file().resolveSibling("copy0.plyboard"));
        assertThat(unfinished()).hasSize(29);

        cached[cached.length / 2] ^= 1;
        Files.write(cache, cached);
        assertThat(unfinished()).hasSize(29);
        assertThat(games.unfinished(game -> true, 2)).isEqualTo(unfinished().subList(0, 2));
    }

    private List<SavedGame> unfinished() {
        List<SavedGame> listed = games.unfinished(game -> true, Integer.MAX_VALUE);
        assertThat(listed)
                .isEqualTo(games.list().filter(game -> !game.finished()).toList());
        return listed;
    }

    @Test
    void aMoveIsAppendedToTheSameFile() throws IOException {
        var game = start();
        play(game, "a1");
        String before = Files.readString(game.file());
        play(game, "b2");

        assertThat(Files.readString(game.file()))
                .isEqualTo(before + "2. white b2\nfact \"last move\" b2\nsaved 2 unfinished\n");
    }

    @Test
    void survivesUndoAndKeepsTheVariation() {
        var game = start();
        play(game, "a1", "b2");
        undo(game);
        assertThat(position(resume(game))).isEqualTo(".../.../X.. w");

        play(game, "c3", "a2");

        assertThat(position(resume(game))).isEqualTo("..O/X../X.. w");
        assertThat(Records.write(resume(game).current().tree(), "plyboard"))
                .isEqualTo(Records.write(game.current().tree(), "plyboard"));
    }

    @Test
    void aSaveCutAnywhereOpensUpToItsLastWholeMove() throws IOException {
        var game = start();
        play(game, "a1");
        int first = (int) Files.size(game.file());
        play(game, "b2", "c3");
        byte[] whole = Files.readAllBytes(game.file());
        for (int length = first; length <= whole.length; length++) {
            Files.write(game.file(), Arrays.copyOf(whole, length));
            String kept = Files.readString(game.file());
            int moves = kept.contains("black c3\n") ? 3 : kept.contains("white b2\n") ? 2 : 1;
            assertThat(resume(game).current().ply()).isEqualTo(moves);
        }
    }

    @Test
    void aGameResumedTwiceBecomesTwoGames() {
        var first = start();
        play(first, "a1");
        var second = resume(first);
        play(second, "b2");
        play(first, "c3");

        assertThat(position(resume(first))).isEqualTo("..O/.../X.. b");
        assertThat(position(resume(second))).isEqualTo(".../.O./X.. b");
    }

    @Test
    void aFailedSaveIsReportedAndTheNextHoldsEverything() throws IOException {
        Path inTheWay = Files.createFile(home.resolve("games"));
        var game = start();
        assertThatThrownBy(() -> play(game, "a1"))
                .isInstanceOf(StorageException.class)
                .hasMessageContaining("is in the way");

        Files.delete(inTheWay);
        play(game, "b2");

        assertThat(position(resume(game))).isEqualTo(".../.O./X.. b");
    }

    @Test
    void listsTheLatestFirstAndKnowsWhatIsFinished() throws IOException {
        var old = start();
        play(old, "a1");
        Files.setLastModifiedTime(old.file(), FileTime.fromMillis(0));
        var resigned = start();
        resign(resigned);
        Files.writeString(home.resolve("games/junk.plyboard"), "nothing");

        assertThat(games.list().map(saved -> saved.id() + " " + saved.plies() + " " + saved.finished()))
                .containsExactly(resigned.id() + " 0 true", old.id() + " 1 false");
        assertThat(games.find("../games/" + old.id())).isEmpty();
    }

    private Autosave<?, ?> start() {
        return games.start(new GameTree<>(new Noughts()).root());
    }

    private Autosave<?, ?> resume(Autosave<?, ?> game) {
        return games.resume(games.find(game.id()).orElseThrow());
    }

    private static <B extends Board, M extends Move> void play(Autosave<B, M> game, String... moves) {
        for (String move : moves) {
            game.save(game.current().tree().extend(() -> game.current().play(move)), Map.of("last move", move));
        }
    }

    private static <B extends Board, M extends Move> void undo(Autosave<B, M> game) {
        game.save(game.current().parent().orElseThrow(), Map.of());
    }

    private static <B extends Board, M extends Move> void resign(Autosave<B, M> game) {
        game.save(game.current().after(new Step.Resignation<>(Side.BLACK)), Map.of());
    }

    private static String position(Autosave<?, ?> game) {
        return PositionText.write(game.current());
    }
}
