package dev.plyboard.engine.record;

import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.tree.BrokenRulesException;
import dev.plyboard.engine.tree.Watchdog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Runs the rules of plugins under a {@link Watchdog}, for one job such as reading a file or updating an index. Rules that
 * got stuck are not called again in that job, since each call would cost another wait and another thread.
 */
public final class PluginWatch {

    private final Catalogue catalogue;
    private final Watchdog watchdog;
    /** By game and variant. */
    private final Map<List<String>, BrokenRulesException> stuck = new HashMap<>();

    PluginWatch(Catalogue catalogue, Watchdog watchdog) {
        this.catalogue = catalogue;
        this.watchdog = watchdog;
    }

    public boolean isPlugin(Game<?, ?> game) {
        return catalogue.plugins().stream().anyMatch(plugin -> plugin.id().equals(game.id()));
    }

    /** The result of work on a game, or a {@link BrokenRulesException} if a plugin gets stuck or has been. */
    public <T> T run(Game<?, ?> game, Supplier<T> work) {
        if (!isPlugin(game)) {
            return work.get();
        }
        List<String> rules = List.of(game.id(), game.settings().variant());
        BrokenRulesException earlier = stuck.get(rules);
        if (earlier != null) {
            throw earlier;
        }
        try {
            return watchdog.guard(game, work);
        } catch (BrokenRulesException broken) {
            if (broken.isStuck()) {
                stuck.put(rules, broken);
            }
            throw broken;
        }
    }

    /** Whether any rules have got stuck, so that sound games may have been refused too. */
    public boolean hasGivenUp() {
        return !stuck.isEmpty();
    }
}
