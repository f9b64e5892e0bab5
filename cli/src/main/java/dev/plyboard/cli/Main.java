package dev.plyboard.cli;

import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Environment;

/** Runs the command line on the real streams and environment. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        Environment environment = new Environment(System.getenv());
        System.exit(new Application(Console.system(environment), environment).run(arguments));
    }
}
