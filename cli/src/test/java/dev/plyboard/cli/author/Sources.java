package dev.plyboard.cli.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.compiler.SourceCompiler;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Plugins for tests. */
final class Sources {
    private Sources() {}

    /** Tic-tac-toe under another name and with more members, as short as it can be written: with no imports. */
    static String game(String name, String members) {
        return """
                public class %s extends GridGame<Point> {
                    public GridBoard start() { return GridBoard.empty(3, 3); }
                    public List<Point> legalMoves(GridBoard board) { return board.grid().emptyPoints(); }
                    public GridBoard play(GridBoard board, Point move) { return board.place(move); }
                    public Optional<Outcome> outcome(GridBoard board) { return board.winByRow(3).or(board::drawIfFull); }
                    %s
                }
                """.formatted(name, members);
    }

    /** A jar of some source, with a service entry and the lines of a manifest. */
    static Path jar(Path file, String source, String services, String manifest) throws IOException {
        List<String> imports = List.of("dev.plyboard.api", "dev.plyboard.api.grid", "java.util");
        Files.write(
                file,
                new SourceCompiler(SharedApi.classPath(), imports)
                        .compile(List.of(new Source("Source.java", source)))
                        .toJar());
        try (FileSystem jar = FileSystems.newFileSystem(file)) {
            Path folder = Files.createDirectories(jar.getPath("META-INF/services"));
            Files.writeString(folder.resolve("dev.plyboard.api.Game"), services, UTF_8);
            Files.writeString(folder.resolveSibling("MANIFEST.MF"), "Manifest-Version: 1.0\n" + manifest + "\n", UTF_8);
        }
        return file;
    }
}
