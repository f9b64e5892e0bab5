package dev.plyboard.go;

import dev.plyboard.api.Settings;
import dev.plyboard.engine.conformance.ConformanceTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;

/** Every variant and option at the usual size, and the largest and narrowest boards. */
@Tag("slow")
class LargeBoardsConformanceTest extends ConformanceTest<Go> {
    @Override
    protected List<Settings> moreSettings() {
        return Stream.of("size=52x2", "japanese size=2x52", "tromp-taylor size=52x5", "capture size=52")
                .map(settings -> Goban.game(settings).settings())
                .toList();
    }
}
