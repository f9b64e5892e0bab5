package dev.plyboard.cli.promise;

import dev.plyboard.cli.Cli;
import dev.plyboard.cli.Folders;
import dev.plyboard.cli.Running;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The exit code and the JSON of every command. */
class OutputTest {
    /** Prose, code, paths and times, and the steps in which the rules happen to work. */
    private static final Predicate<String> FIXED =
            JsonFacts.allBut("""
                    message summary description allowed title reason warnings losses question drawing test fix command
                    text source next file files dir out folders seconds savedAt url savedGames Date date
                    """).and(path -> !path.matches("(steps|sections)\\b.*"));

    @TempDir
    Path dir;

    private final Facts facts = new Facts();
    private final List<String> commands = new ArrayList<>();

    @Test
    void whatWasReleasedIsStillPrinted() throws IOException {
        Folders.copy(Needs.checkout().resolve("cli/src/test/resources/manual"), dir);
        Folders.copy(Needs.checkout().resolve("cli/src/test/resources/promise"), dir);
        positions();
        records();
        playing();
        computers();
        teaching();
        authoring();
        serving();

        Promises promises = Promises.named("commands");
        promises.mustNotBeRecordedWithout(Cli.in(dir).grammar().getSubcommands().keySet().stream()
                .filter(name -> !commands.contains(name))
                .toList());
        promises.mustBeKeptBy(facts);
    }

    private void positions() {
        values("games");
        values("games go");
        values("games no-such-game");
        values("no-such-command");
        values("show go --no-such-flag");
        values("show go --size 3 --moves A2+B2+A1");
        values("show go --size 3 --moves A1+A1");
        values("show go --size 3 --moves nonsense");
        values("show gomoku --size 3 -o connect=2 --moves a1+c3+b1");
        values("show checkers --moves 11-15+22-18 --out @board.svg");
        values("show --load @game.sgf --ply 1");
        values("perft checkers --depth 3 --divide");
        values("perft go --size 3 --depth 2 --reference");
    }

    private void records() {
        values("replay @match.pdn --legal");
        values("replay @illegal.sgf");
        values("replay @unreadable.sgf");
        values("replay @missing.sgf");
        values("convert @game.psq --to sgf");
        values("convert @game.sgf --out @game.plyboard");
        values("score @game.sgf --variant japanese -o komi=6.5 --dead G17+P17+Q17");
    }

    private void playing() {
        state("play gomoku --size 3 -o connect=2", FIXED, "a1", "a1", "moves", "c3", "undo", "redo", "b1");
        state("play go --size 3", FIXED, "B2", "pass", "pass", "quit");
        state("play checkers", path -> false, "11-15", "hint", "why 22-18", "quit");
        types("play checkers --list");
    }

    /** What a player chooses is free to change, so only types are kept. */
    private void computers() {
        types("analyze gomoku --size 7 --moves d4 --player mcts:nodes=50 --seed 1");
        values("analyze gomoku --size 3 -o connect=2 --moves a1+c3+b1");
        types("bench gomoku --playouts 2");
        types("match gomoku --size 3 -o connect=3 random random --games 2 --seed 1 --out @match");
        values("standings @finished-match");
        values("standings @missing");
        state("engine go", path -> false, "quit");
    }

    private void teaching() {
        values("explain go --position OOX/X..+b B1 --out @step.svg");
        values("explain checkers --moves 11-15+22-18 9-13");
        values("rules go");
        values("learn --file @my.lesson --check");
        values("learn --file @false.lesson --check");
        types("learn go --list");
        types("workshop list");
        values("workshop start gomoku-five --dir @five");
        values("workshop solution gomoku-five");
        types("workshop grade @five");
        state("workshop grade @handed-in", FIXED.and(JsonFacts.allBut("right cases")));
        values("workshop grade @my-games");
    }

    private void authoring() {
        values("new five-field --single-file --dir @new");
        types("check gomoku --variant freestyle --size 5 --games 1");
        types("check endless --plugin @Endless.java --games 1");
    }

    private void serving() {
        try (Running server = new Running(Cli.in(dir.resolve("home")), List.of("serve", "--port", "0", "--json"))) {
            server.awaitText("}");
            new JsonFacts(facts, FIXED, Map.of()).state("serve --port 0", List.of(ApiClient.parse(server.text())));
            commands.add("serve");
        }
    }

    private void values(String line) {
        state(line, FIXED);
    }

    private void types(String line) {
        state(line, path -> false);
    }

    /** In a command line, {@code @} is the test's folder and {@code +} a space within an argument. */
    private void state(String line, Predicate<String> isFixed, String... typed) {
        String[] arguments = Stream.of((line + " --json").split(" "))
                .map(word -> word.replace('+', ' ').replace("@", dir + "/"))
                .toArray(String[]::new);
        Cli.Result result = Cli.in(dir.resolve("home")).typing(typed).run(arguments);
        commands.add(arguments[0]);
        facts.state(line, "exit " + result.exit());
        if (!arguments[0].equals("engine")) {
            new JsonFacts(facts, isFixed, Map.of()).state(line, result.jsonLines());
        }
    }
}
