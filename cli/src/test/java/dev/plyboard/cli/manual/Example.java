package dev.plyboard.cli.manual;

import dev.plyboard.cli.manual.Page.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One use of {@code plyboard} in the manual.
 *
 * @param typed the lines of its input
 * @param shown what the page says that it prints, if it says
 * @param runnable whether it can be run as it stands, or only parsed
 */
record Example(List<String> arguments, List<String> typed, List<String> shown, int exit, boolean runnable) {
    private static final Pattern PROGRAM = Pattern.compile("(.*[/\\\\])?plyboard(\\.bat|\\.cmd)?");
    private static final Pattern JAR = Pattern.compile(".*plyboard[^/]*\\.jar");
    private static final Pattern FILE_HEADER = Pattern.compile("plyboard( [a-z]+)? \\d+");
    private static final Pattern EXIT = Pattern.compile("#.*\\bexits (\\d+)");
    private static final Pattern ANSWER = Pattern.compile("(\\w+ to move:) (.*)");

    /** GAME, [GAME], FILE..., $NAME, {} or results/*: what the reader or the shell fills in. */
    static final Pattern BLANK =
            Pattern.compile("[A-Z][A-Z_/,|]*(=.*|\\.[a-z]+)?|\\[.*|.*]|.*\\.\\.\\.|.*(\\$|\\{}|\\*).*");

    static List<Example> in(Passage passage) {
        List<Example> examples = new ArrayList<>();
        String text = passage.text().replace("\\\n", " ");
        if (passage.language().equals("console")) {
            for (String exchange : text.split("(?m)^(?=\\$ )")) {
                List<String> lines = exchange.lines().toList();
                if (!exchange.startsWith("$ ")) {
                    throw new AssertionError("a console block must begin with '$ '");
                }
                examples.addAll(onLine(lines.get(0).substring(2), lines.subList(1, lines.size()), false));
            }
        } else {
            boolean inline = passage.language().equals(Passage.INLINE);
            text.lines()
                    .filter(line -> !FILE_HEADER.matcher(line.strip()).matches())
                    .forEach(line -> examples.addAll(onLine(line, List.of(), inline)));
        }
        return examples;
    }

    private static List<Example> onLine(String line, List<String> below, boolean inline) {
        List<Example> examples = new ArrayList<>();
        List<String> before = List.of();
        for (List<String> words : Shell.commands(line)) {
            List<String> typed = new ArrayList<>(printedBy(before));
            List<String> shown = new ArrayList<>();
            for (String printed : below) {
                Matcher answer = ANSWER.matcher(printed);
                if (answer.matches()) {
                    typed.add(answer.group(2));
                }
                shown.add(answer.matches() ? answer.group(1) : printed);
            }
            Matcher exit = EXIT.matcher(line);
            int code = exit.find() ? Integer.parseInt(exit.group(1)) : 0;
            argumentsIn(words).ifPresent(arguments -> {
                boolean mention = inline && words.get(0).equals("plyboard") && isOnlyAName(arguments);
                boolean runnable = !mention && arguments.stream().noneMatch(Example::cannotBeRun);
                examples.add(new Example(arguments, typed, shown, code, runnable));
            });
            before = words;
        }
        return examples;
    }

    /** The words after the program's name, unless that is only a folder that some other program is given. */
    private static Optional<List<String>> argumentsIn(List<String> words) {
        boolean first = true;
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            boolean more = i + 1 < words.size();
            if ((first && more && PROGRAM.matcher(word).matches())
                    || (more && word.equals("./plyboard"))
                    || (i > 0
                            && words.get(i - 1).equals("-jar")
                            && JAR.matcher(word).matches())) {
                return Optional.of(words.subList(i + 1, words.size()));
            }
            first &= word.matches("\\w+=.*");
        }
        return Optional.empty();
    }

    private static boolean isOnlyAName(List<String> arguments) {
        return arguments.size() == 1
                || (arguments.size() == 2 && arguments.get(0).equals("workshop"));
    }

    private static boolean cannotBeRun(String argument) {
        return BLANK.matcher(argument).matches() || argument.matches("(.*=)?engine:.*");
    }

    private static List<String> printedBy(List<String> words) {
        return words.size() > 2 && words.subList(0, 2).equals(List.of("printf", "%s\\n"))
                ? words.subList(2, words.size())
                : List.of();
    }

    @Override
    public String toString() {
        return "plyboard " + String.join(" ", arguments);
    }
}
