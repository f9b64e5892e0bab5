package dev.plyboard.cli;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.plyboard.api.BadInputException;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Environment;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.options.GameOperand;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.engine.cursor.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import picocli.CommandLine;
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
            int exit = start(globals, arguments);
            console.loss().ifPresent(cause -> {
                throw new BadInputException("cannot write the output: " + cause);
            });
            return exit;
        } catch (Exception | Error failure) {
            return new FailureReporter(console, globals).report(failure);
        } finally {
            console.flush();
        }
    }

    private int start(GlobalOptions globals, String... arguments) throws Exception {
        // Guice takes as long to start as Picocli and the games together, so it starts beside them.
        CliModule wiring = new CliModule(console, environment, globals);
        FutureTask<Injector> injector = new FutureTask<>(() -> injector(wiring));
        Workers.start("wiring", injector);

        Optional<Class<?>> bare = CommandList.bare(arguments);
        if (bare.isPresent()) {
            wiring.findBuiltInGames();
            Object command = injector.get().getInstance(bare.get());
            if (arguments.length > 1) {
                ((GameOperand) command).setGame(arguments[1]);
            }
            if (command instanceof Runnable runnable) {
                runnable.run();
                return Exit.DONE;
            }
            return (Integer) ((Callable<?>) command).call();
        }
        List<String> words = new ArrayList<>(List.of(arguments));
        List<String> operands = CommandLineModel.readGlobals(globals, arguments);
        console.setUp(globals.json(), globals.debug());
        while (!operands.isEmpty() && operands.get(0).equals(HELP)) {
            operands.remove(0);
            words.remove(HELP);
            words.add("--help");
        }
        CommandLineModel grammar = new CommandLineModel(console);
        if (operands.isEmpty()) {
            CommandList.ALL.forEach(grammar::mention);
        } else {
            Class<?> command = CommandList.named(operands.get(0));
            wiring.findBuiltInGames();
            grammar.add(injector.get().getInstance(command));
        }
        return execute(grammar.commandLine(), words);
    }

    /** Every command with all its options, to be described or to parse arguments. Nothing is run. */
    public CommandLine grammar() {
        Injector injector = injector(new CliModule(console, environment, new GlobalOptions()));
        CommandLineModel grammar = new CommandLineModel(console);
        CommandList.ALL.forEach(command -> grammar.add(injector.getInstance(command)));
        return grammar.commandLine();
    }

    private Injector injector(Module wiring) {
        // Reflection starts faster than generated classes, and works on every JDK.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        return Guice.createInjector(
                overrides.isEmpty() ? wiring : Modules.override(wiring).with(overrides));
    }

    private int execute(CommandLine root, List<String> words) {
        ParseResult parsed = root.parseArgs(words.toArray(new String[0]));
        if (!parsed.hasSubcommand() && !parsed.isVersionHelpRequested()) {
            root.usage(parsed.isUsageHelpRequested() ? console.out() : console.err());
            return parsed.isUsageHelpRequested() ? Exit.DONE : Exit.BAD_INPUT;
        }
        return new CommandLine.RunLast().execute(parsed);
    }
}
