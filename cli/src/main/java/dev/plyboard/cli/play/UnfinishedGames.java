package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.engine.storage.SavedGame;
import dev.plyboard.engine.storage.SavedGames;
import dev.plyboard.engine.text.PlainText;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The games that can be resumed, numbered from the latest. Each method can keep to the saves of one game. */
record UnfinishedGames(SavedGames saved, Clock clock, PlayOutput output) {
    /** How far back the menu looks, so that it opens at once however many games were played. */
    private static final int RECENT = 20;

    @Inject
    UnfinishedGames {}

    void list(@Nullable String gameId) {
        List<SavedGame> games = unfinished(gameId).toList();
        Columns rows = new Columns();
        for (int index = 0; index < games.size(); index++) {
            SavedGame game = games.get(index);
            Fields fields = new Fields()
                    .put("number", index + 1)
                    .put("id", game.id())
                    .put("game", game.game())
                    .put("variant", game.variant())
                    .put("plies", game.plies())
                    .put("savedAt", game.savedAt())
                    .put("file", game.file());
            output.report(() -> fields);
            rows.row(index + 1, when(game), what(game), who(game));
        }
        rows.lines().forEach(output::say);
        String command = "plyboard play " + (gameId == null ? "" : gameId + " ") + "--resume N";
        output.say(games.isEmpty() ? "There is no unfinished game." : "'" + command + "' continues one.");
    }

    /** The latest one in a line, for the menu. */
    Optional<String> latest() {
        return saved.list()
                .limit(RECENT)
                .filter(game -> !game.finished())
                .findFirst()
                .map(game -> what(game) + ", of " + when(game));
    }

    /** The game with a number of the list or an id. With neither, the latest unfinished one, else the latest. */
    SavedGame pick(@Nullable String gameId, String which) {
        if (which.isEmpty()) {
            return unfinished(gameId)
                    .findFirst()
                    .or(() -> all(gameId).findFirst())
                    .orElseThrow(() -> new BadInputException("there is no saved game to resume"));
        }
        Optional<SavedGame> found = which.matches("[1-9]\\d{0,8}")
                ? unfinished(gameId).skip(Integer.parseInt(which) - 1L).findFirst()
                : saved.find(which);
        return found.orElseThrow(() -> new BadInputException(
                "there is no saved game '" + PlainText.excerpt(which) + "'; 'plyboard play --list' shows them"));
    }

    private Stream<SavedGame> all(@Nullable String gameId) {
        return saved.list().filter(game -> gameId == null || game.game().equals(gameId));
    }

    private Stream<SavedGame> unfinished(@Nullable String gameId) {
        return all(gameId).filter(game -> !game.finished());
    }

    private String when(SavedGame game) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
                .format(game.savedAt().atZone(clock.getZone()));
    }

    private static String what(SavedGame game) {
        return game.game() + " (" + game.variant() + ") at move " + game.plies();
    }

    private static String who(SavedGame game) {
        SavedSetup setup = new SavedSetup(game.facts());
        List<String> names = Stream.iterate(0, seat -> setup.name(seat).isPresent(), seat -> seat + 1)
                .flatMap(seat -> setup.name(seat).stream())
                .toList();
        return String.join(" - ", names);
    }
}
