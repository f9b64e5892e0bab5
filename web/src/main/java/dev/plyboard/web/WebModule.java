package dev.plyboard.web;

import com.google.common.base.Ticker;
import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.storage.SavedGames;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.web.http.Address;
import dev.plyboard.web.http.Limits;
import dev.plyboard.web.http.ServerThreads;
import dev.plyboard.web.workshop.WorkshopOptions;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.random.RandomGenerator;

/** The parts of the server. */
final class WebModule extends AbstractModule {

    private final Address address;
    private final ServerDependencies dependencies;

    WebModule(Address address, ServerDependencies dependencies) {
        this.dependencies = dependencies;
        this.address = address;
    }

    @Override
    protected void configure() {
        bind(Catalogue.class).toInstance(dependencies.catalogue());
        bind(Players.class).toInstance(dependencies.players());
        bind(Records.class).toInstance(dependencies.records());
        bind(DataFolder.class).toInstance(dependencies.data());
        bind(SavedGames.class).toInstance(dependencies.terminalGames());
        bind(Clock.class).toInstance(dependencies.clock());
        bind(RandomGenerator.class).toInstance(dependencies.seeds());
        bind(Address.class).toInstance(address);
        bind(Limits.class).toInstance(Limits.USUAL);
        bind(WorkshopOptions.class).toInstance(WorkshopOptions.USUAL);
        bind(Watchdog.class).toInstance(Watchdog.USUAL);
        bind(Ticker.class).toInstance(Ticker.systemTicker());
    }

    @Provides
    @Singleton
    ScheduledExecutorService alarms() {
        var alarms = new ScheduledThreadPoolExecutor(2, ServerThreads.named("alarm"));
        alarms.setRemoveOnCancelPolicy(true);
        return alarms;
    }
}
