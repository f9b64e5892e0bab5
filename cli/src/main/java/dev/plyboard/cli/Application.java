package dev.plyboard.cli;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Environment;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.cli.options.Parent;
import dev.plyboard.engine.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParseResult;

/**
 * One run of the command line. The arguments are read twice: first for the global options, on which the wiring depends,
 * and then for the one command that they name.
 */
public final class Application {
    private static final String HELP = "help";

    private final Console console;
    private final Environment environment;
    private final List<Module> overrides;

    /** An application in which the bindings of {@code overrides} replace the usual ones. */
    public Application(Console console, Environment environment, Module... overrides) {
        this.console = console;
        this.environment = environment;
        this.overrides = List.of(overrides);
    }

    /** Runs a command and gives its exit code. Whatever goes wrong is reported, never thrown. */
    public int run(String... arguments) {
        GlobalOptions globals = new GlobalOptions();
        try {
            List<String> rest = lenient(new CommandLine(globals))
                    .setUnmatchedArgumentsAllowed(true)
                    .parseArgs(arguments)
                    .unmatched();
            Optional<String> name =
                    rest.stream().filter(word -> !word.startsWith("-")).findFirst();
            List<String> words = new ArrayList<>(List.of(arguments));
            if (name.equals(Optional.of(HELP))) {
                words.remove(HELP);
                words.add("--help");
                return run(words.toArray(String[]::new));
            }
            return execute(commandLine(name, injector(globals)), arguments);
        } catch (RuntimeException | Error failure) {
            return new Failures(console, globals).report(failure);
        } finally {
            console.flush();
        }
    }

    private Injector injector(GlobalOptions globals) {
        // Reflection starts faster than generated classes, and works on every JDK.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        Module wiring = new Wiring(console, environment, globals);
        return Guice.createInjector(
                overrides.isEmpty() ? wiring : Modules.override(wiring).with(overrides));
    }

    private CommandLine commandLine(Optional<String> name, Injector injector) {
        List<Class<?>> needed = name.isEmpty()
                ? Commands.ALL
                : List.of(Commands.named(name.get())
                        .orElseThrow(() -> Spelling.unknown("command", name.get(), Commands.names())));
        CommandLine root = new CommandLine(new RootCommand());
        needed.forEach(command -> root.addSubcommand(withSubcommands(injector.getInstance(command))));
        addGlobalOptions(root);
        return lenient(root)
                .setOut(console.out())
                .setErr(console.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(24)
                .setColorScheme(CommandLine.Help.defaultColorScheme(console.colourful() ? Ansi.ON : Ansi.OFF))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    throw failure;
                });
    }

    private static CommandLine withSubcommands(Object command) {
        CommandLine line = new CommandLine(command);
        if (command instanceof Parent parent) {
            parent.subcommands().forEach(line::addSubcommand);
        }
        return line;
    }

    private static void addGlobalOptions(CommandLine command) {
        command.addMixin("global", new GlobalOptions());
        command.getCommandSpec()
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .parameterListHeading("%n");
        command.getSubcommands().values().forEach(Application::addGlobalOptions);
    }

    /** A file may be called {@code @home.sgf}, and the later of two values wins, as with most programs. */
    private static CommandLine lenient(CommandLine command) {
        return command.setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    }

    private int execute(CommandLine root, String[] arguments) {
        ParseResult parsed = root.parseArgs(arguments);
        if (!parsed.hasSubcommand() && !parsed.isVersionHelpRequested()) {
            root.usage(parsed.isUsageHelpRequested() ? console.out() : console.err());
            return parsed.isUsageHelpRequested() ? Exit.DONE : Exit.BAD_INPUT;
        }
        return new CommandLine.RunLast().execute(parsed);
    }
}
