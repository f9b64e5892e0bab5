package dev.plyboard.checkers;

import dev.plyboard.engine.conformance.Budget;
import dev.plyboard.engine.conformance.ConformanceTest;

class CheckersConformanceTest extends ConformanceTest<Checkers> {
    @Override
    protected Budget budget() {
        return Budget.USUAL.withGames(3);
    }
}
