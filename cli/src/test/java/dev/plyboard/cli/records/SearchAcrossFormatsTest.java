package dev.plyboard.cli.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.collection.EditedCopy;
import dev.plyboard.engine.collection.FoundGame;
import dev.plyboard.engine.collection.GameCollection;
import dev.plyboard.engine.collection.PlayedMove;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a search makes of the built-in games and their own formats. */
class SearchAcrossFormatsTest {
    @TempDir
    Path home;

    private final Catalogue catalogue = Catalogue.discover(getClass().getClassLoader());
    private final Records records = new Records(catalogue);

    @Test
    void goIsFoundUnderAnyKomiAndRulesAndAfterCaptures() throws IOException {
        GameCollection games = collect("""
                (;SZ[5]KM[6.5]RU[Japanese]RE[W+R];B[ba];W[aa];B[ab];W[cc])
                (;SZ[5]KM[0.5]RU[Chinese]RE[B+1.5];B[de];W[ee];B[ed];W[bb])
                (;SZ[4]KM[0.5];B[ba];W[aa];B[ab];W[cc])
                """);
        Node<?, ?> typed = PositionText.read(catalogue.get("go"), Choice.DEFAULTS, "...X./....X/...../...../..... w")
                .root();
        assertThat(games.explore(typed))
                .extracting(PlayedMove::moves, PlayedMove::wins, PlayedMove::losses)
                .containsExactlyInAnyOrder(tuple(List.of("C3"), 1, 0), tuple(List.of("B2"), 0, 1));
    }

    @Test
    void aPositionOfCheckersIsFoundFromItsTextAndAResultNamesTheFirstMoversScoreFirst() throws IOException {
        GameCollection games = collect("[GameType \"21\"]\n[Result \"1-0\"]\n1. 11-15 22-18 2. 15x22 25x18 1-0\n");
        Node<?, ?> played = PositionText.read(catalogue.get("checkers"), Choice.DEFAULTS, "start 11-15 22-18 15x22")
                .root()
                .lineEnd();
        Node<?, ?> typed = PositionText.read(played.game(), Choice.DEFAULTS, PositionText.write(played))
                .root();
        assertThat(games.explore(typed)).containsExactly(new PlayedMove(List.of("25x18"), 1, 0, 0, 1));
    }

    @Test
    void anEditedGameTakesItsPlaceAndEveryOtherByteStays() throws IOException {
        String others = "\n(;GM[9]what is this)\n(;SZ[5] ;B[bb])\nRegards, Ann";
        Map<FoundGame, GameTree<?, ?>> edits = firstGameOf("(;SZ[5]KM[1];B[cc])" + others);
        assertThat(copy(edits).bytes()).isEqualTo(Files.readAllBytes(home.resolve("games")));
        edits.values().forEach(tree -> tree.root().lineEnd().play("a1"));
        assertThat(new String(copy(edits).bytes(), UTF_8)).contains(";W[ae]").endsWith(others.strip());
    }

    @Test
    void anEditedGameOfAFormatThatIsOnlyReadIsAddedBesideTheFile() throws IOException {
        Map<FoundGame, GameTree<?, ?>> edits = firstGameOf("\\HS\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE\n");
        edits.values().forEach(tree -> tree.root().lineEnd().play("a1"));
        EditedCopy.Packed copy = copy(edits);
        assertThat(Trees.all(records.read(copy.name(), new ByteArrayInputStream(copy.bytes()), Request.ANY)))
                .extracting(Reading::member, game -> game.orElseThrow().end().ply())
                .containsExactly(tuple("club-game-1.sgf", 2), tuple("club.txt", 1));
    }

    private Map<FoundGame, GameTree<?, ?>> firstGameOf(String text) throws IOException {
        FoundGame first = collect(text).get(file -> true, 1).orElseThrow();
        return Map.of(
                first,
                records.load(home.resolve("games"), Request.ANY, 1)
                        .orElseThrow()
                        .tree());
    }

    private EditedCopy.Packed copy(Map<FoundGame, GameTree<?, ?>> edits) throws IOException {
        return EditedCopy.of(home.resolve("games"), "club.txt", edits, records, Request.ANY);
    }

    private GameCollection collect(String text) throws IOException {
        Path file = Files.writeString(home.resolve("games"), text);
        var games =
                new GameCollection(List.of(file.toString()), home.resolve("index"), catalogue, records, Request.ANY);
        games.update(share -> {});
        return games;
    }
}
