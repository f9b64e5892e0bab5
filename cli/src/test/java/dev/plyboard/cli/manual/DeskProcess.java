package dev.plyboard.cli.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plyboard.cli.Cli;
import dev.plyboard.cli.Running;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** Runs the commands that a {@link Desk} sends, one on each line. */
final class DeskProcess {
    record Order(List<String> arguments, List<String> typed) {}

    /** Both streams as one text, as a terminal shows them. */
    record Printed(int exit, String text) {}

    private DeskProcess() {}

    public static void main(String[] home) throws IOException {
        ObjectMapper json = new ObjectMapper();
        PrintStream answers = new PrintStream(System.out, true, UTF_8);
        System.setOut(System.err);
        BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = orders.readLine(); line != null; line = orders.readLine()) {
            answers.println(json.writeValueAsString(run(Path.of(home[0]), json.readValue(line, Order.class))));
        }
    }

    private static Printed run(Path home, Order order) {
        Cli cli = order.typed().isEmpty()
                ? Cli.in(home)
                : Cli.in(home).typing(order.typed().toArray(String[]::new));
        try (Running command = new Running(cli, order.arguments())) {
            int exit = order.arguments().contains("serve") && command.awaitText("http://") ? 0 : command.awaitExit();
            return new Printed(exit, command.text());
        }
    }
}
