import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.allowlist.ClassCheck;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.compiler.SourceCompiler;
import dev.plyboard.engine.source.PackedSources;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShelfTest {
    private final Catalogue catalogue = Catalogue.discover(ShelfTest.class.getClassLoader());

    @Test
    void theMainGamesComeFirstAndOnlyTheyAreLoaded() {
        assertThat(catalogue.listings())
                .map(Catalogue.Listing::id)
                .startsWith("checkers", "go", "gomoku")
                .contains("hex", "nim");
        assertThat(catalogue.loadedGames()).hasSize(3);
    }

    @Test
    void theIndexSaysWhatEachGameDoes() {
        assertThat(catalogue.games())
                .map(game -> new Catalogue.Listing(game.id(), game.title(), game.summary()))
                .isEqualTo(catalogue.listings());
    }

    @Test
    void everyGameOfTheShelfMayBeHandedInAsAStudentsWork() throws IOException {
        List<Source> sources = catalogue.games().stream()
                .filter(catalogue::isOnShelf)
                .map(Object::getClass)
                .map(type -> new Source(
                        type.getName() + ".java", PackedSources.textOf(type).orElseThrow()))
                .toList();
        assertThat(sources).hasSize(catalogue.listings().size() - 3);
        assertThat(ClassCheck.refusalsIn(new SourceCompiler(SharedApi.ENGINE.classPath(), List.of()).compile(sources)))
                .isEmpty();
    }
}
