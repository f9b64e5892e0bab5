package dev.plyboard.engine.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.plyboard.api.Side;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.testing.Noughts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCollectionTest {
    private static final Noughts GAME = new Noughts();

    @TempDir
    Path home;

    private final Catalogue catalogue = Catalogue.of(GAME);
    private final Records records = new Records(catalogue);
    private final Narrator<?, ?> narrator = new Narrator<>(GAME);
    private final String first = narrator.id(Side.FIRST);
    private GameCollection games;

    @BeforeEach
    void collect() throws IOException {
        Files.createDirectory(home.resolve("club"));
        write("a.plyboard", game("Zoë Lee", "1997-05-11", "a1 b1 a2 b2 a3") + game("Ben", "1997.6.1", "c3 b2 b3"));
        write("b.plyboard", game("Ann", "2001", "b2 a1 a2 b1 c3 c1"));
        write("notes.txt", "Our games");
        games = collection(home.resolve("club"));
        games.update(share -> {});
    }

    @Test
    void namesMatchInPartWhateverTheirCaseAndAccents() {
        assertThat(found(GameQuery.of("lee ZOE"))).containsExactly("Zoë Lee");
        assertThat(found(GameQuery.of("n 2001"))).containsExactly("Ann");
        assertThat(found(GameQuery.of("%"))).isEmpty();
        assertThat(found(GameQuery.of(""))).containsExactly("Zoë Lee", "Ben", "Ann");
    }

    @Test
    void datesMatchByTheirBeginningOrInARangeAndResultsByTheWinner() {
        assertThat(found(query("1997-06", ""))).containsExactly("Ben");
        assertThat(found(query("1997-05-12..2001", ""))).containsExactly("Ben", "Ann");
        assertThat(found(query("..1997", ""))).containsExactly("Zoë Lee", "Ben");
        assertThat(found(query("", first))).containsExactly("Zoë Lee");
        assertThatThrownBy(() -> query("11/05/1997", "")).hasMessageContaining("is no date");
    }

    @Test
    void aPositionIsFoundInAnySymmetryAndByAnyOrderOfMoves() {
        assertThat(found(GameQuery.of("").through(after("c1")))).containsExactly("Zoë Lee", "Ben");
        assertThat(found(GameQuery.of("").through(after("a2 b2 a1")))).containsExactly("Ben");
        assertThat(found(GameQuery.of("").through(after("a2")))).isEmpty();
    }

    @Test
    void theExplorerJoinsMovesThatAreAlikeAndScoresThemForTheMover() {
        assertThat(games.explore(after("")))
                .extracting(move -> Set.copyOf(move.moves()), PlayedMove::games, PlayedMove::wins, PlayedMove::losses)
                .containsExactly(tuple(Set.of("a1", "a3", "c1", "c3"), 2, 1, 0), tuple(Set.of("b2"), 1, 0, 1));
        assertThat(games.explore(after("a3")))
                .extracting(move -> Set.copyOf(move.moves()), PlayedMove::losses)
                .containsExactlyInAnyOrder(tuple(Set.of("a2", "b3"), 1), tuple(Set.of("b2"), 0));
    }

    @Test
    void onlyWhatChangedIsReadAgain() throws IOException {
        assertThat(games.update(share -> {}).read()).isZero();
        write("a.plyboard", game("Cy", "2020", "a2"));
        Files.delete(home.resolve("club/b.plyboard"));
        write("c.plyboard", game("Di", "2020", "a1").replace(" a1\n", " a1\n2. a1\n"));
        GameCollection.State state = games.update(share -> {});
        assertThat(state.read()).isEqualTo(2);
        assertThat(state.problem().orElseThrow()).contains("c.plyboard, game 1");
        assertThat(found(GameQuery.of("").through(after("")))).containsExactly("Cy", "Di");
        assertThat(found(GameQuery.of("").through(after("b2")))).isEmpty();
    }

    @Test
    void collectionsShareAnIndexAndSeeOnlyTheirOwnFiles() {
        games = collection(home.resolve("club/b.plyboard"));
        assertThat(games.update(share -> {}).read()).isZero();
        assertThat(found(GameQuery.of(""))).containsExactly("Ann");
        assertThat(games.explore(after("")))
                .singleElement()
                .extracting(PlayedMove::games)
                .isEqualTo(1);
    }

    @Test
    void anIndexThatIsDeletedOrDamagedIsBuiltAgain() throws IOException {
        Files.delete(home.resolve("an index#.db"));
        assertThat(games.update(share -> {}).read()).isEqualTo(3);
        Files.writeString(home.resolve("an index#.db"), "not a database".repeat(100));
        assertThat(games.update(share -> {}).read()).isEqualTo(3);
        assertThat(found(GameQuery.of(""))).hasSize(3);
    }

    @Test
    void anInterruptedFileIsReadAgainWhole() throws IOException {
        write("many.plyboard", game("Cy", "2020", "a2").repeat(300));
        int[] told = {0};
        assertThatThrownBy(() -> games.update(share -> {
                    if (++told[0] == 290) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        games.update(share -> {});
        assertThat(found(GameQuery.of("").through(after("b1")))).hasSize(300);
    }

    private GameCollection collection(Path path) {
        return new GameCollection(
                List.of(path.toString()), home.resolve("an index#.db"), catalogue, records, Request.ANY);
    }

    private static GameQuery query(String date, String result) {
        return new GameQuery("", List.of(), "", date, result, game -> true, Optional.empty());
    }

    private List<String> found(GameQuery query) {
        List<String> names = new ArrayList<>();
        games.find(query, 0, Integer.MAX_VALUE, game -> names.add(game.names().get(0)));
        return names;
    }

    private static Node<?, ?> after(String moves) {
        return PositionText.read(GAME, Choice.DEFAULTS, "start " + moves).root().lineEnd();
    }

    private String game(String name, String date, String moves) {
        GameTree<?, ?> tree = after(moves).tree();
        tree.tags().putAll(Map.of(first, name, GameTree.DATE, date));
        return Records.write(tree, Records.OWN_FORMAT).text();
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(home.resolve("club").resolve(name), text);
    }
}
