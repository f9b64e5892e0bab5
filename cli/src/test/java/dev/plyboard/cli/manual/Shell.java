package dev.plyboard.cli.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** As much of the shell's syntax as the manual uses. */
final class Shell {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<ignored>#.*|\\d?>+ *&?\\S+|< *[^\\s(]+)|(?<separator>(?<=\\s)\\|+|[&;()]+)|(?:\"[^\"]*\"|'[^']*'|[^\\s&;()])+");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

    private Shell() {}

    /** The words of each command on a line, without quotes, redirections or the comment. */
    static List<List<String>> commands(String line) {
        List<List<String>> commands = new ArrayList<>(List.of(new ArrayList<>()));
        Matcher token = TOKEN.matcher(line);
        while (token.find()) {
            if (token.group("separator") != null) {
                commands.add(new ArrayList<>());
            } else if (token.group("ignored") == null) {
                commands.get(commands.size() - 1)
                        .add(QUOTED.matcher(token.group()).replaceAll("$1$2"));
            }
        }
        return commands;
    }
}
