package dev.plyboard.web;

import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.storage.SavedGames;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.random.RandomGenerator;

/**
 * What the server takes from the application around it.
 *
 * @param terminalGames the games saved outside the browser, which the host may review
 * @param seeds for the computer's players and the rolls; no token comes from here
 */
public record ServerDependencies(
        Catalogue catalogue,
        Players players,
        Records records,
        DataFolder data,
        SavedGames terminalGames,
        Clock clock,
        RandomGenerator seeds) {
    @Inject
    public ServerDependencies {}

    public ServerDependencies with(Players others) {
        return new ServerDependencies(catalogue, others, records, data, terminalGames, clock, seeds);
    }
}
