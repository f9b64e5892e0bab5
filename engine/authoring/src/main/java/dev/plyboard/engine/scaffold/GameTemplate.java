package dev.plyboard.engine.scaffold;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.SimpleGame;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.SourceCompiler;
import dev.plyboard.engine.plugin.ApiVersion;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** A working game with a chosen id: a small one of its own, or the heir of another. */
public record GameTemplate(String id, Optional<ParentGame> parent) {
    /** The classes that the templates name, which a game's class would hide. */
    private static final Set<String> TAKEN = Set.of(
            "Conformance",
            "ConformanceTest",
            "Diagram",
            "GridBoard",
            "GridGame",
            "List",
            "Optional",
            "Outcome",
            "Override",
            "Point",
            "Side",
            "String",
            "Test");

    private static final String ID_METHOD = """
                @Override
                public String id() {
                    return "%s";
                }

            """;

    private static final String TITLE_METHOD = ID_METHOD.replace("id()", "title()");

    public GameTemplate {
        if (!Spelling.isId(id)) {
            throw new BadInputException("a game's name is up to 64 lower-case letters, digits and hyphens, such as"
                    + " 'five-field', not '" + PlainText.excerpt(id) + "'");
        }
    }

    /** The name of the game's class: its id in camel case, unless Java or the templates need that word. */
    public String className() {
        String name = Stream.of(id.split("-"))
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        boolean inherited = parent.stream()
                .anyMatch(game -> game.type().getSimpleName().equals(name)
                        || game.boardName().equals(name));
        return TAKEN.contains(name) || inherited || !SourceVersion.isName(name) ? "My" + name : name;
    }

    public Scaffold singleFile() throws IOException {
        Scaffold files = new Scaffold()
                .fill(
                        className() + ".java",
                        template(".java.txt"),
                        values("// " + ApiVersion.KEY + ": " + ApiVersion.CURRENT));
        parent.filter(game -> !game.isOnTheShelf())
                .flatMap(ParentGame::source)
                .ifPresent(source -> files.addUnlessThere(source.fileName(), source.text()));
        return files;
    }

    /** A module with a service entry and tests. */
    public Scaffold mavenModule() throws IOException {
        String word = id.replace("-", "");
        String pack = "games." + (SourceVersion.isName(word) ? word : "my" + word);
        String path = pack.replace('.', '/') + "/" + className();
        Scaffold files = MavenProject.named(id, parent.isPresent() ? SharedApi.WITH_GAMES : SharedApi.ENGINE)
                .fill("src/main/java/" + path + ".java", template(".java.txt"), values("package " + pack + ";"))
                .add("src/main/resources/META-INF/services/" + Game.class.getName(), pack + "." + className() + "\n")
                .fill(
                        "src/test/java/" + path + "Test.java",
                        template("Test.java.txt"),
                        Map.of("package", pack, "class", className()));
        parent.flatMap(ParentGame::source)
                .ifPresent(source -> files.add(
                        "src/main/java/" + pack.replace('.', '/') + "/" + source.fileName(),
                        inPackage(pack, source.text())));
        return files;
    }

    /** A one-file plugin, with the imports that it was free to leave out. */
    private static String inPackage(String pack, String text) {
        return SourceCompiler.GAME_IMPORTS.stream()
                .map(name -> "import " + name + ".*;")
                .filter(line -> !text.contains(line))
                .map(line -> line + "\n")
                .collect(Collectors.joining("", "package " + pack + ";\n\n", text));
    }

    private String template(String suffix) {
        return (parent.isPresent() ? "Heir" : "Game") + suffix;
    }

    private Map<String, String> values(String header) {
        String idMethod = SimpleGame.idOf(className()).equals(id) ? "" : ID_METHOD.formatted(id);
        Map<String, String> values =
                new HashMap<>(Map.of("header", header, "class", className(), "idMethod", idMethod));
        parent.ifPresent(game -> {
            values.put("parent", game.type().getSimpleName());
            values.put("board", game.boardName());
            values.put("imports", game.imports());
            if (game.namesItself()) {
                values.put("idMethod", ID_METHOD.formatted(id) + TITLE_METHOD.formatted(className()));
            }
        });
        return values;
    }
}
