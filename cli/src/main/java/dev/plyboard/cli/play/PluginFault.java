package dev.plyboard.cli.play;

import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import java.util.stream.Stream;

/** What a game's author needs to know when its code throws. */
final class PluginFault {
    private PluginFault() {}

    static String describe(Node<?, ?> node, String occasion, Throwable fault) {
        Class<?> game = node.game().getClass();
        String source = Stream.of(fault.getStackTrace())
                .filter(frame -> !frame.getClassName().matches("(java|jdk|dev\\.plyboard\\.(api|engine|cli))\\..*"))
                .findFirst()
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
        return "the plugin " + node.game().id() + " (" + game.getName() + ") failed " + occasion + ": "
                + PlainText.line(fault.toString()) + source + "\nThe game so far is kept. Position: " + position(node);
    }

    private static String position(Node<?, ?> node) {
        try {
            return PositionText.write(node);
        } catch (RuntimeException alsoBroken) {
            return "after move " + node.ply();
        }
    }
}
