package dev.plyboard.cli.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.manual.DeskProcess.Printed;
import dev.plyboard.cli.manual.Page.Passage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Follows a page from top to bottom: saves its Java, and types its commands. */
record Reader(Desk desk, Grammar grammar) {
    /** The later of two values wins, so these cut a long command short and leave what the page says to be parsed. */
    private static final Map<String, String> SHORTER = Map.of(
            "match",
            "--games 2 --max-moves 2",
            "check",
            "--games 1 --patience 120",
            "bench",
            "--seconds 0.01",
            "perft",
            "--depth 2",
            "train",
            "--games 20",
            "balance",
            "--games 2 --max-moves 2",
            "review",
            "--player computer:nodes=1 --threads 1",
            "puzzles",
            "--player computer:nodes=1 --threads 1",
            "analyze",
            "--time 10");

    private static final String ON_ANY_LOCAL_PORT = "--host 127.0.0.1 --port 0";

    /** What does not work as the page says. */
    List<String> faultsIn(Page page) throws IOException {
        desk.clear();
        GameFile game = new GameFile();
        List<String> faults = new ArrayList<>();
        for (Passage passage : page.passages()) {
            String place = page + ":" + passage.line() + ": ";
            if (!passage.language().equals("java")) {
                for (Example example : Example.in(passage)) {
                    attempt(() -> type(example), place + example + "\n", faults);
                }
            } else if (!game.name().isEmpty() || !isQuoted(passage, page)) {
                attempt(() -> save(passage, game), place, faults);
            }
        }
        return faults;
    }

    private static boolean isQuoted(Passage java, Page page) throws IOException {
        Excerpt excerpt = new Excerpt(java.text().lines().toList());
        for (Path file : page.links().stream().map(page::follow).toList()) {
            if (file.toString().endsWith(".java") && Files.exists(file) && excerpt.isPartOf(Files.readString(file))) {
                return true;
            }
        }
        return false;
    }

    private void save(Passage java, GameFile game) throws IOException {
        game.edit(java.text());
        desk.write(game.name(), game.text());
        type(new Example(List.of("games", "--plugin", game.name()), List.of(), List.of(), 0, true));
    }

    private void type(Example example) throws IOException {
        String command = grammar.commandOf(example.arguments());
        if (!example.runnable()) {
            assertThat(example.shown())
                    .withFailMessage("the page shows the output of a command that cannot be run")
                    .isEmpty();
            return;
        }
        String added = command.equals("serve")
                ? ON_ANY_LOCAL_PORT
                : example.shown().isEmpty() ? SHORTER.getOrDefault(command, "") : "";
        List<String> arguments = Stream.concat(
                        example.arguments().stream(), added.lines().flatMap(Reader::words))
                .toList();
        Printed printed = desk.run(arguments, example.typed());
        assertThat(printed.exit())
                .withFailMessage(() -> "exits with " + printed.exit() + ":\n" + printed.text())
                .isEqualTo(example.exit());
        boolean expected = example.shown().isEmpty()
                ? printed.text().lines().noneMatch(line -> line.startsWith("warning: "))
                : new Excerpt(example.shown()).isAllOf(printed.text());
        assertThat(expected)
                .withFailMessage(() -> "prints something else:\n" + printed.text())
                .isTrue();
    }

    private static Stream<String> words(String line) {
        return Stream.of(line.split(" "));
    }

    private interface Step {
        void take() throws IOException;
    }

    private static void attempt(Step step, String place, List<String> faults) throws IOException {
        try {
            step.take();
        } catch (AssertionError fault) {
            faults.add(place + fault.getMessage());
        }
    }
}
