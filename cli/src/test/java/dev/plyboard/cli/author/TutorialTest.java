package dev.plyboard.cli.author;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Follows the tutorial as a reader would. A block of Java is the whole file, or members that are added to the class or
 * replace their namesakes. In a console block, each command must print the lines below it, but for those that are "...".
 */
class TutorialTest {
    private static final String FILE = "ConnectFour.java";
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(java|console)\n(.*?)^```");
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");
    private static final Pattern MEMBER_NAME = Pattern.compile("(?m)^    (?:public|private) .*?(\\w+)(?:\\(| =)");

    @TempDir
    Path dir;

    private String head = "";
    private final Map<String, String> members = new LinkedHashMap<>();
    private int commands;

    @Test
    void theTutorialWorksAsWritten() throws IOException {
        String tutorial = Files.readString(Needs.checkout().resolve("docs/tutorial.md"));
        for (MatchResult block : BLOCK.matcher(tutorial).results().toList()) {
            if (block.group(1).equals("java")) {
                edit(block.group(2));
            } else {
                for (String exchange : block.group(2).substring(2).split("(?m)^\\$ ")) {
                    run(exchange.lines().toList());
                }
            }
        }
        assertThat(commands)
                .isEqualTo(
                        tutorial.lines().filter(line -> line.startsWith("$ ")).count());
        assertThat(members).containsKeys("start", "legalMoves", "play", "outcome", "view", "check");
    }

    private void edit(String code) throws IOException {
        String body = code;
        if (code.contains("public class")) {
            head = code.substring(0, code.indexOf("{\n") + 2);
            body = code.substring(head.length(), code.lastIndexOf('}'));
            members.clear();
        }
        for (String member : body.split("\n\n")) {
            members.put(
                    MEMBER_NAME
                            .matcher(member)
                            .results()
                            .findFirst()
                            .orElseThrow()
                            .group(1),
                    member);
        }
        Files.writeString(dir.resolve(FILE), head + String.join("\n\n", members.values()) + "\n}\n");
    }

    /** Lines that begin with a prompt such as "Red to move: " are what the reader types. */
    private void run(List<String> exchange) {
        List<String> words = WORD.matcher(exchange.get(0))
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group(2))
                .map(word -> word.matches(".*\\.(java|plyboard|svg)")
                        ? dir.resolve(word).toString()
                        : word)
                .toList();
        assertThat(words.get(0)).isEqualTo("./plyboard");
        List<String> typed = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (String line : exchange.subList(1, exchange.size())) {
            if (line.matches("\\w+ to move: .*")) {
                typed.add(line.substring(line.indexOf(':') + 2).replace("save ", "save " + dir + "/"));
            } else if (!line.isBlank() && !line.equals("...")) {
                expected.add(line.strip().replace("./plyboard", "plyboard"));
            }
        }
        Cli.Result result = Cli.in(dir.resolve("home"))
                .typing(typed.toArray(String[]::new))
                .run(words.subList(1, words.size()).toArray(String[]::new));
        String printed = (result.out() + result.err()).replace(dir + "/", "");
        assertThat(result.exit()).as(printed).isEqualTo(printed.contains("FAIL") ? 1 : 0);
        assertThat(printed).containsSubsequence(expected.isEmpty() ? List.of("") : expected);
        commands++;
    }
}
