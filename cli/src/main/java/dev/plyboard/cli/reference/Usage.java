package dev.plyboard.cli.reference;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * What the help says of one command.
 *
 * @param name the words that call it, such as "plyboard workshop grade"
 * @param arguments those of its own, without the options that every command takes
 * @param notes the lines that end its help, which are mostly examples
 */
public record Usage(String name, String synopsis, String summary, List<Argument> arguments, List<String> notes) {
    /** An option or an operand, as it is typed. */
    public record Argument(String form, String meaning) {}

    /** The program, and then every command in the order of the help. */
    public static List<Usage> allOf(CommandLine root) {
        return within(root).map(Usage::of).toList();
    }

    private static Stream<CommandLine> within(CommandLine command) {
        return Stream.concat(
                Stream.of(command), command.getSubcommands().values().stream().flatMap(Usage::within));
    }

    private static Usage of(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        Stream<OptionSpec> options = spec.options().stream()
                .filter(option -> !option.hidden() && !isGlobal(option, spec))
                .sorted(Comparator.comparingInt(OptionSpec::order));
        return new Usage(
                spec.qualifiedName(),
                command.getHelp().synopsis(0).strip(),
                text(spec.usageMessage().description(), " "),
                Stream.<ArgSpec>concat(spec.positionalParameters().stream(), options)
                        .map(argument -> new Argument(form(argument), text(argument.description(), " ")))
                        .toList(),
                text(spec.usageMessage().footer(), "\n").lines().toList());
    }

    private static boolean isGlobal(OptionSpec option, CommandSpec command) {
        return command.parent() != null && command.root().findOption(option.longestName()) != null;
    }

    private static String form(ArgSpec argument) {
        if (argument instanceof OptionSpec option) {
            return String.join(", ", option.names()) + (option.arity().max() == 0 ? "" : " " + option.paramLabel());
        }
        return argument.paramLabel() + (argument.isMultiValue() ? "..." : "");
    }

    private static String text(String[] lines, String separator) {
        return String.join(separator, lines)
                .replace("%n", "\n")
                .replace("%%", "%")
                .strip();
    }
}
