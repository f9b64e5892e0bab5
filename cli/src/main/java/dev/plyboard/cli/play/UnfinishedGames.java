package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.play.game.SavedSetup;
import dev.plyboard.engine.storage.SavedGame;
import dev.plyboard.engine.storage.SavedGames;
import dev.plyboard.engine.text.PlainText;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The games that can be resumed, numbered from the latest. Each method can keep to the saves of one game. */
record UnfinishedGames(SavedGames saved, Clock clock, Console console) {
    /** How far back the menu looks, so that it opens at once however many games were played. */
    private static final int RECENT = 20;

    @Inject
    UnfinishedGames {}

    void list(@Nullable String gameId) {
        List<SavedGame> games = unfinished(gameId, Integer.MAX_VALUE);
        Columns rows = new Columns();
        for (int index = 0; index < games.size(); index++) {
            SavedGame game = games.get(index);
            int number = index + 1;
            console.report(() -> new Fields()
                    .put("number", number)
                    .put("id", game.id())
                    .put("game", game.game())
                    .put("variant", game.variant())
                    .put("plies", game.plies())
                    .put("savedAt", game.savedAt())
                    .put("file", game.file()));
            rows.row(number, when(game), what(game), who(game));
        }
        rows.lines().forEach(console::say);
        String command = "plyboard play " + (gameId == null ? "" : gameId + " ") + "--resume N";
        console.say(games.isEmpty() ? "There is no unfinished game." : "'" + command + "' continues one.");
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
            return unfinished(gameId, 1).stream()
                    .findFirst()
                    .or(() -> all(gameId).findFirst())
                    .orElseThrow(() -> new BadInputException("there is no saved game to resume"));
        }
        Optional<SavedGame> found = which.matches("[1-9]\\d{0,8}")
                ? unfinished(gameId, Integer.parseInt(which)).stream()
                        .skip(Integer.parseInt(which) - 1L)
                        .findFirst()
                : saved.find(which);
        return found.orElseThrow(() -> new BadInputException(
                "there is no saved game '" + PlainText.excerpt(which) + "'; 'plyboard play --list' shows them"));
    }

    private Stream<SavedGame> all(@Nullable String gameId) {
        return saved.list().filter(game -> gameId == null || game.game().equals(gameId));
    }

    private List<SavedGame> unfinished(@Nullable String gameId, int most) {
        return saved.unfinished(game -> gameId == null || game.game().equals(gameId), most);
    }

    private String when(SavedGame game) {
        return LocalDateTime.ofInstant(game.savedAt(), clock.getZone())
                .truncatedTo(ChronoUnit.MINUTES)
                .toString()
                .replace('T', ' ');
    }

    private static String what(SavedGame game) {
        return game.game() + " (" + game.variant() + ") at move " + game.plies();
    }

    private static String who(SavedGame game) {
        SavedSetup setup = new SavedSetup(game.facts());
        List<String> names = new ArrayList<>();
        while (setup.name(names.size()).isPresent()) {
            names.add(setup.name(names.size()).orElseThrow());
        }
        return String.join(" - ", names);
    }
}
