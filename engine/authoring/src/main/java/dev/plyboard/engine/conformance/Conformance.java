package dev.plyboard.engine.conformance;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Option;
import dev.plyboard.api.Settings;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.text.Blame;
import dev.plyboard.engine.tree.Watchdog;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Runs the kit.
 *
 * <pre>{@code
 * ConformanceReport report = Conformance.check(new Hex(), Settings.of("standard").with("size", "5"), Sampling.USUAL);
 * }</pre>
 */
public final class Conformance {
    /** No game shows these sooner, or can be tried in the time. */
    private static final Set<Requirement> ENDLESS = Set.of(Requirement.ENDS, Requirement.RETURNS);

    private Conformance() {}

    /**
     * The settings worth checking, within what a choice leaves open: every variant, as it stands and on a small board,
     * and every value of the options that have just a few.
     */
    public static List<Settings> settingsOf(Game<?, ?> game, Choice choice) {
        List<Settings> variants = game.variants().stream()
                .filter(variant -> choice.variant().map(variant.id()::equals).orElse(true))
                .map(variant -> new Settings(variant.id(), choice.options()))
                .filter(settings -> accepts(game, settings))
                .toList();
        if (variants.isEmpty()) {
            // Says why the choice is refused.
            return List.of(choice.applyTo(game).settings());
        }
        List<Settings> all = new ArrayList<>(variants);
        List<Settings> small =
                variants.stream().map(settings -> small(game, settings)).toList();
        all.addAll(small);
        for (Option<?> option : choice.options().isEmpty() ? game.options() : List.<Option<?>>of()) {
            for (String value : option.choices()) {
                small.stream()
                        .filter(settings -> !option.defaultText().equals(Optional.of(value)))
                        .map(settings -> settings.with(option.key(), value))
                        .filter(settings -> accepts(game, settings))
                        .findFirst()
                        .ifPresent(all::add);
            }
        }
        return all.stream().distinct().toList();
    }

    public static ConformanceReport check(Game<?, ?> game, Settings settings, Sampling sampling) {
        return check(game, settings, sampling, List.of());
    }

    /** The same, with every game opened by these moves. */
    public static ConformanceReport check(Game<?, ?> game, Settings settings, Sampling sampling, List<String> opening) {
        Game<?, ?> chosen;
        try {
            chosen = Choice.of(settings).applyTo(game);
        } catch (BadInputException refused) {
            throw refused;
        } catch (RuntimeException | LinkageError e) {
            CheckedGame<?, ?> unplayed = new CheckedGame<>(game, sampling.seed(), Check.class);
            UnmetRequirement fault = UnmetRequirement.thrown(e, " in with()");
            Failure failure = failure(game.id(), settings, sampling, unplayed, Shrinking.SHORTEST, 0, fault);
            return new ConformanceReport(settings, 0, 0, Optional.of(failure));
        }
        return run(chosen, settings, sampling, opening);
    }

    private static <B extends Board, M extends Move> ConformanceReport run(
            Game<B, M> game, Settings settings, Sampling sampling, List<String> opening) {
        RandomGames<B, M> trial = new RandomGames<>(game, sampling, opening);
        Optional<UnmetRequirement> fault;
        try {
            fault = new Watchdog(sampling.patience()).run(trial::run);
        } catch (Watchdog.StuckException stuck) {
            fault = Optional.of(new UnmetRequirement(
                    Requirement.RETURNS, stuck.getMessage() + Blame.place(List.of(stuck.getStackTrace()))));
        }
        if (fault.isEmpty()) {
            return new ConformanceReport(settings, trial.games, trial.positions, Optional.empty());
        }
        CheckedGame<B, M> walk = trial.walk;
        UnmetRequirement found = fault.get();
        Shrinking shrinking = Shrinking.NONE;
        if (opening.isEmpty() && !ENDLESS.contains(found.requirement)) {
            ShortestFailure<B, M> search = new ShortestFailure<>(game, sampling, walk);
            shrinking = search.run();
            walk = search.best();
            found = Objects.requireNonNull(walk.fault);
        }
        Failure failure = failure(game.id(), settings, sampling, walk, shrinking, trial.games, found);
        return new ConformanceReport(settings, trial.games, trial.positions, Optional.of(failure));
    }

    private static Failure failure(
            String id,
            Settings settings,
            Sampling sampling,
            CheckedGame<?, ?> walk,
            Shrinking shrinking,
            int games,
            UnmetRequirement fault) {
        List<String> moves = List.copyOf(walk.texts);
        List<String> arguments = new ArrayList<>(List.of("check", id, "--variant", settings.variant()));
        settings.options().forEach((key, value) -> arguments.addAll(List.of("-o", key + "=" + value)));
        arguments.addAll(List.of("--seed", Long.toString(sampling.seed())));
        if (moves.size() > Failure.MOST_MOVES_SHOWN || fault.requirement == Requirement.RANDOM_PLAY) {
            arguments.addAll(List.of("--games", Integer.toString(sampling.games())));
        } else if (!moves.isEmpty()) {
            arguments.addAll(List.of("--moves", String.join(" ", moves)));
        } else if (games > 1) {
            arguments.addAll(List.of("--games", Integer.toString(games)));
        }
        return new Failure(
                fault.requirement,
                fault.problem,
                moves,
                shrinking,
                board(walk),
                arguments,
                Optional.ofNullable(fault.getCause()));
    }

    private static String board(CheckedGame<?, ?> walk) {
        ObservedBoard<?, ?> last = walk.last;
        if (last == null) {
            return "(no board could be drawn)";
        }
        String note = last.ply() < walk.texts.size() ? "\n(before " + walk.texts.get(last.ply()) + ")" : "";
        return BareViewText.of(last.view(), last.game().sides()) + note;
    }

    private static Settings small(Game<?, ?> game, Settings settings) {
        return Stream.of("7x6", "6", "8", "9")
                .filter(size -> !settings.options().containsKey("size"))
                .map(size -> settings.with("size", size))
                .filter(sized -> accepts(game, sized))
                .findFirst()
                .orElse(settings);
    }

    /** Settings on which a game crashes are kept, for the check to report. */
    private static boolean accepts(Game<?, ?> game, Settings settings) {
        try {
            Choice.of(settings).applyTo(game);
            return true;
        } catch (RuntimeException | LinkageError e) {
            return !(e instanceof BadInputException);
        }
    }
}
