package dev.plyboard.checkers;

import dev.plyboard.engine.conformance.Budget;
import dev.plyboard.engine.conformance.ConformanceTest;
import org.junit.jupiter.api.Tag;

/** Enough games for some of them to end by the draw rules. */
@Tag("slow")
class LongConformanceTest extends ConformanceTest<Checkers> {
    @Override
    protected Budget budget() {
        return Budget.USUAL.withGames(100).withSeed(2);
    }
}
