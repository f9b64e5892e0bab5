package dev.plyboard.engine.record;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.record.format.Evidence;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.own.PlyboardFormat;
import dev.plyboard.engine.record.pgn.Pgn;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.BrokenRulesException;
import dev.plyboard.engine.tree.Watchdog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds out what the records of one file are. The format comes from the content. Then each game that has the format
 * offers its readings; those with the best evidence are played, and the one that gets furthest wins.
 */
final class RecordDetection {
    private final Catalogue catalogue;
    private final Request request;
    private final PluginWatch watch;
    private final List<Game<?, ?>> games;

    /** How often each game and variant was the only one to fit. A file seldom mixes them, so this breaks ties. */
    private final Map<String, Integer> proven = new HashMap<>();

    RecordDetection(Catalogue catalogue, Request request, PluginWatch watch) {
        this.catalogue = catalogue;
        this.request = request;
        this.watch = watch;
        games = request.game()
                .<List<Game<?, ?>>>map(id -> List.of(catalogue.get(id)))
                .orElse(catalogue.loadedGames());
    }

    /** The format whose first game starts earliest; a later one may be quoted in a comment. */
    RecordFormat<?> formatOf(String name, String beginning) {
        Map<String, RecordFormat<?>> formats = formats();
        NavigableMap<Integer, List<RecordFormat<?>>> byStart = new TreeMap<>();
        for (RecordFormat<?> format : formats.values()) {
            format.recognise(beginning)
                    .ifPresent(start -> byStart.computeIfAbsent(start, none -> new ArrayList<>())
                            .add(format));
        }
        Predicate<RecordFormat<?>> isNamed = format -> format.extensions().contains(Records.extension(name));
        Optional<RecordFormat<?>> named =
                formats.values().stream().filter(isNamed).findFirst();
        boolean binary = beginning.indexOf('\0') >= 0;
        if (!byStart.isEmpty()) {
            List<RecordFormat<?>> tied = byStart.firstEntry().getValue();
            return tied.stream()
                    .filter(format -> tied.size() == 1 || format.isSureOf(beginning))
                    .findFirst()
                    .or(() -> tied.stream().filter(isNamed).findFirst())
                    .orElse(tied.get(0));
        } else if (named.isPresent() && !binary && !beginning.isBlank()) {
            return named.get();
        }
        String known = String.join(", ", new TreeSet<>(formats.keySet()));
        String why = beginning.isBlank() ? "it is empty" : binary ? "it is binary" : "it is none of " + known;
        throw new RecordException(Fault.NO_GAME, 0, "the file holds no game: " + why);
    }

    boolean isExtension(String extension) {
        return formats().values().stream()
                .anyMatch(format -> format.extensions().contains(extension));
    }

    /** The game that was asked for wins a tie. Another's format is recognised to name it in the refusal. */
    private Map<String, RecordFormat<?>> formats() {
        Map<String, RecordFormat<?>> formats = new LinkedHashMap<>(Map.of(PlyboardFormat.ID, new PlyboardFormat()));
        Stream.concat(
                        games.stream().map(Records::formats),
                        catalogue.loadedGames().stream().map(Records::writtenFormats))
                .flatMap(List::stream)
                .forEach(format -> formats.putIfAbsent(format.id(), format));
        if (formats.containsKey(Pgn.ID) || catalogue.shelvedFormats().contains(Pgn.ID)) {
            formats.put(Pgn.ID, new Pgn(() -> Stream.concat(games.stream(), catalogue.shelvedWith(Pgn.ID).stream())));
        }
        return formats;
    }

    <D> Reading read(String source, int index, RecordFormat<D> syntax, D parsed) {
        try {
            List<Transcript<?, ?>> candidates = candidates(syntax, parsed);
            List<Replayer<?, ?>> played = new ArrayList<>();
            candidates.forEach(one -> played.add(play(one, candidates.size() == 1)));
            Replayer<?, ?> best = choose(played);
            Optional<String> guess = guess(best, played);
            if (candidates.size() > 1 && best.leftVariations()) {
                best = play(best.transcript(), true);
            }
            return best.reading(source, index, syntax.id(), guess);
        } catch (RecordException e) {
            return Reading.failed(source, index, syntax.id(), e.fault());
        } catch (OutOfMemoryError e) {
            return Reading.failed(
                    source, index, syntax.id(), RecordLimits.outOfMemory().fault());
        } catch (BadInputException e) {
            String rule = e instanceof BrokenRulesException ? "plugin" : "settings";
            return Reading.failed(source, index, syntax.id(), Fault.unreadable(rule, 0, "" + e.getMessage()));
        }
    }

    private Replayer<?, ?> play(Transcript<?, ?> transcript, boolean whole) {
        // Any other game runs on the caller's thread, whose own watchdog limits the whole job.
        Runnable afterStep = watch.isPlugin(transcript.game()) ? Watchdog::beat : () -> {};
        return watch.run(transcript.game(), () -> new Replayer<>(transcript, request.strict(), whole, afterStep));
    }

    @SuppressWarnings("unchecked") // Formats with one id parse alike.
    private <D> List<Transcript<?, ?>> candidates(RecordFormat<D> syntax, D parsed) {
        List<Transcript<?, ?>> all = new ArrayList<>();
        List<BadInputException> refusals = new ArrayList<>();
        for (Game<?, ?> game : likelyGames(syntax.id(), syntax.gameOf(parsed))) {
            for (RecordFormat<?> format : Records.formats(game)) {
                try {
                    if (format.id().equals(syntax.id())) {
                        all.addAll(((RecordFormat<D>) format).read(parsed, game, request));
                    }
                } catch (BadInputException refusal) {
                    refusals.add(refusal);
                }
            }
        }
        if (all.isEmpty()) {
            throw refusals.isEmpty() ? unclaimed(syntax, parsed) : refusals.get(0);
        }
        Evidence best = all.stream()
                .map(Transcript::evidence)
                .min(Comparator.naturalOrder())
                .orElseThrow();
        return all.stream().filter(candidate -> candidate.evidence() == best).toList();
    }

    /** The games that have this format; of those, the ones with the variant that was asked for, if any has it. */
    private List<Game<?, ?>> likelyGames(String format, String named) {
        // A game of the shelf is loaded only for a record that names it, or is in its format.
        Stream<Game<?, ?>> shelved = request.game().isPresent()
                ? Stream.empty()
                : Stream.concat(catalogue.find(named).stream(), catalogue.shelvedWith(format).stream());
        List<Game<?, ?>> able = Stream.concat(games.stream(), shelved)
                .distinct()
                .filter(game ->
                        Records.formats(game).stream().anyMatch(own -> own.id().equals(format)))
                .toList();
        List<Game<?, ?>> fitting = able.stream().filter(request::singlesOut).toList();
        return fitting.isEmpty() ? able : fitting;
    }

    private <D> RecordException unclaimed(RecordFormat<D> syntax, D parsed) {
        String message = request.game()
                .map(id -> id + " has no records in " + syntax.id())
                .orElseGet(() -> "no installed game reads records of '" + PlainText.excerpt(syntax.gameOf(parsed))
                        + "'; name one with --game, or add one with --plugin");
        return new RecordException("unknown-game", 0, message);
    }

    private Replayer<?, ?> choose(List<Replayer<?, ?>> played) {
        int furthest = played.stream().mapToInt(Replayer::reach).max().orElseThrow();
        List<Replayer<?, ?>> tied =
                played.stream().filter(one -> one.reach() == furthest).toList();
        if (tied.size() == 1) {
            proven.merge(nameOf(tied.get(0).transcript().game()), 1, Integer::sum);
        }
        return tied.stream()
                .min(Comparator.<Replayer<?, ?>, Boolean>comparing(one -> !one.confirmsResult())
                        .thenComparingInt(one ->
                                -proven.getOrDefault(nameOf(one.transcript().game()), 0)))
                .orElseThrow();
    }

    private Optional<String> guess(Replayer<?, ?> best, List<Replayer<?, ?>> played) {
        Transcript<?, ?> transcript = best.transcript();
        List<String> rivals = played.stream()
                .filter(other -> other != best
                        && other.reach() == best.reach()
                        && !other.summary().equals(best.summary()))
                .map(other -> other.transcript().game())
                .map(game -> game.id().equals(transcript.game().id())
                        ? game.settings().variant()
                        : nameOf(game))
                .toList();

        boolean gameGuessed = transcript.guessesGame() && request.game().isEmpty();
        boolean variantGuessed =
                transcript.guessesVariant() && request.choice().variant().isEmpty();
        if (!gameGuessed && !variantGuessed) {
            return Optional.empty();
        }
        String flags =
                gameGuessed ? (variantGuessed ? "--game and --variant settle" : "--game settles") : "--variant settles";
        return Optional.of("guessed that this is "
                + (variantGuessed
                        ? nameOf(transcript.game())
                        : transcript.game().id())
                + (rivals.isEmpty() ? "" : ", but " + String.join(" or ", rivals) + " fits too and differs")
                + "; " + flags + " it");
    }

    private static String nameOf(Game<?, ?> game) {
        return game.settings().variant() + " " + game.id();
    }
}
