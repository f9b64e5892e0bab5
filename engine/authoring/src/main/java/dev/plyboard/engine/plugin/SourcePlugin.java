package dev.plyboard.engine.plugin;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.CompileException;
import dev.plyboard.engine.compiler.GameClasses;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.compiler.SourceCompiler;
import dev.plyboard.engine.compiler.SourceOutline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A plugin in a source file. Its games are the top-level classes that it declares. */
final class SourcePlugin {
    static final String SUFFIX = ".java";

    private static final String NEEDS = "(?im)^[ \\t]*//[ \\t]*" + ApiVersion.KEY + ":(.*)$";

    private final Path file;
    private final Source main;

    SourcePlugin(Path file) throws IOException {
        this.file = file;
        main = Source.read(file);
    }

    Plugin open(String loaderName, ClassCache cache) throws IOException, ClassNotFoundException {
        Classes classes = cache.read(file, main).orElse(null);
        if (classes == null || !isCurrent(classes)) {
            classes = compile();
            cache.write(file, main, classes);
        }
        ClassLoader loader = classes.loader(loaderName, SharedApi.WITH_GAMES.loader());
        List<String> games = new ArrayList<>();
        for (String name : classes.names()) {
            if (classes.sourceOf(name).orElseThrow().name().equals(main.fileName())
                    && GameClasses.isGame(loader.loadClass(name))) {
                games.add(name);
            }
        }
        if (games.isEmpty()) {
            throw new BadInputException("it holds no game; declare a class that extends SimpleGame or GridGame");
        }
        return new Plugin(loader, games);
    }

    /** The files beside it are drawn in only if it does not stand alone, as they may be unrelated namesakes. */
    private Classes compile() throws IOException {
        Pattern.compile(NEEDS)
                .matcher(main.text())
                .results()
                .findFirst()
                .ifPresent(line -> ApiVersion.require(line.group(1)));
        SourceCompiler compiler = new SourceCompiler(SharedApi.WITH_GAMES.classPath(), SourceCompiler.GAME_IMPORTS);
        try {
            return compiler.compile(List.of(main));
        } catch (CompileException alone) {
            List<Source> all = withNeighbours();
            if (all.size() == 1) {
                throw alone;
            }
            return compiler.compile(all);
        }
    }

    /** The file, then those in its folder or on the shelf whose names it uses, and so on. */
    private List<Source> withNeighbours() throws IOException {
        List<Source> all = new ArrayList<>(List.of(main));
        Set<String> tried = new HashSet<>();
        for (int i = 0; i < all.size(); i++) {
            SourceOutline outline = SourceOutline.of(all.get(i));
            tried.addAll(outline.declared());
            for (String name : outline.used()) {
                if (Character.isUpperCase(name.charAt(0)) && tried.add(name)) {
                    neighbour(name + SUFFIX)
                            .filter(source -> !source.text().equals(main.text()))
                            .ifPresent(all::add);
                }
            }
        }
        return all;
    }

    /** Whether the source of every class still reads as it did. */
    private boolean isCurrent(Classes classes) throws IOException {
        for (Optional<Source> compiled :
                classes.names().stream().map(classes::sourceOf).collect(Collectors.toSet())) {
            if (compiled.isEmpty()
                    || !neighbour(compiled.get().name()).map(Source::text).equals(compiled.map(Source::text))) {
                return false;
            }
        }
        return true;
    }

    /** A game of the shelf is compiled along with a file that extends it, so that the two share a package. */
    private Optional<Source> neighbour(String fileName) throws IOException {
        Path beside = file.resolveSibling(fileName);
        return Files.isRegularFile(beside)
                ? Optional.of(Source.read(beside))
                : Source.carriedBy(SourcePlugin.class.getClassLoader(), fileName);
    }
}
