package dev.plyboard.cli.manual;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The real command line's parser, which runs nothing. It lets a blank stand for any value, and a part be left out. */
record Grammar(CommandLine root) {
    Grammar {
        collectErrors(root);
    }

    /** The name of the command, once all its words are known to fit. */
    String commandOf(List<String> arguments) {
        String[] words = arguments.stream()
                .map(word -> word.replaceAll("^\\[|]?(\\.\\.\\.)?$", ""))
                .filter(word -> !word.isEmpty() && !word.equals("help"))
                .toArray(String[]::new);
        if (words.length == 1 && words[0].equals("COMMAND")) {
            return "";
        }
        ParseResult parsed = root.parseArgs(words);
        for (ParseResult level = parsed; level != null; level = level.subcommand()) {
            if (!level.unmatched().isEmpty()) {
                throw new AssertionError("the command line does not know " + level.unmatched());
            }
            for (Exception error : level.errors()) {
                if (!(error instanceof MissingParameterException) && !isAboutABlank(error)) {
                    throw new AssertionError(error.getMessage(), error);
                }
            }
        }
        return parsed.hasSubcommand() ? parsed.subcommand().commandSpec().name() : "";
    }

    private static boolean isAboutABlank(Exception error) {
        return error instanceof ParameterException usage
                && usage.getValue() != null
                && Example.BLANK.matcher(usage.getValue()).matches();
    }

    private static void collectErrors(CommandLine command) {
        command.getCommandSpec().parser().collectErrors(true);
        command.getSubcommands().values().forEach(Grammar::collectErrors);
    }
}
