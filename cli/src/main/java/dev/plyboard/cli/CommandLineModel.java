package dev.plyboard.cli;

import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.cli.options.Parent;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;

/** Picocli's model of the command line, with only as many commands as a run needs. */
final class CommandLineModel {
    static {
        // No option is a date or a script, and looking for their classes slows every start.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.setProperty("picocli.disable.closures", "true");
    }

    private final Console console;
    private final CommandLine root = new CommandLine(new RootCommand());

    CommandLineModel(Console console) {
        this.console = console;
        addGlobalOptions(root);
        String built = RootCommand.class.getPackage().getImplementationVersion();
        root.getCommandSpec().version("plyboard " + (built == null ? "(unpackaged)" : built));
    }

    /** Fills in the global options, and gives the other words that are no options: a command's name comes first. */
    static List<String> readGlobals(GlobalOptions globals, String... arguments) {
        List<String> rest = new ArrayList<>(lenient(new CommandLine(globals))
                .setUnmatchedArgumentsAllowed(true)
                .parseArgs(arguments)
                .unmatched());
        rest.removeIf(word -> word.startsWith("-"));
        return rest;
    }

    void add(Object command) {
        CommandLine line = new CommandLine(command);
        if (command instanceof Parent parent) {
            parent.subcommands().forEach(line::addSubcommand);
        }
        addGlobalOptions(line);
        root.addSubcommand(line);
    }

    /** Lists a command in the help, without building it. */
    void mention(Class<?> command) {
        Command declared = command.getAnnotation(Command.class);
        CommandSpec entry = CommandSpec.create();
        entry.usageMessage().description(declared.description());
        root.addSubcommand(declared.name(), entry);
    }

    CommandLine commandLine() {
        return lenient(root)
                .setOut(console.out())
                .setErr(console.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(24)
                .setColorScheme(CommandLine.Help.defaultColorScheme(console.colourful() ? Ansi.ON : Ansi.OFF));
    }

    private static void addGlobalOptions(CommandLine command) {
        command.addMixin("global", new GlobalOptions());
        command.getCommandSpec()
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .parameterListHeading("%n");
        command.getSubcommands().values().forEach(CommandLineModel::addGlobalOptions);
    }

    /** A file may be called {@code @home.sgf}, and the later of two values wins, as with most programs. */
    private static CommandLine lenient(CommandLine command) {
        return command.setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    }
}
