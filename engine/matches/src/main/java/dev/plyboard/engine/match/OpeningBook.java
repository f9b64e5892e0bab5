package dev.plyboard.engine.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.text.TextEncoding;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** Openings from a file with one on each line, as moves or as a position. They are played in order, round and round. */
public final class OpeningBook<B extends Board, M extends Move> implements Openings<B, M> {
    private static final Pattern COMMENT = Pattern.compile("(^|\\s)#.*");
    private static final Pattern MOVE_NUMBER = Pattern.compile("^\\d+\\.+");

    private final Game<B, M> game;
    private final List<String> lines = new ArrayList<>();
    private final CRC32 checksum = new CRC32();

    /** Reads and checks every opening, or throws a {@link BadInputException} that names the line at fault. */
    public OpeningBook(Game<B, M> game, Path file) throws IOException {
        this.game = game;
        int number = 0;
        for (String raw : textOf(file).lines().toList()) {
            number++;
            String line = COMMENT.matcher(Normalizer.normalize(raw.replace("\uFEFF", ""), Normalizer.Form.NFKC))
                    .replaceFirst("")
                    .strip();
            try {
                add(line.matches("\".*\"") ? line.substring(1, line.length() - 1) : line);
            } catch (BadInputException e) {
                throw new BadInputException(file + ", line " + number + ": " + e.getMessage(), e);
            }
        }
        if (lines.isEmpty()) {
            throw new BadInputException(file + " holds no opening");
        }
    }

    @Override
    public GameTree<B, M> open(int round, long seed) {
        return read(lines.get(round % lines.size()));
    }

    @Override
    public String description() {
        return lines.size() + " from a file, checksum " + HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    private static String textOf(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder, and not a file of openings");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(RecordLimits.GAME_BYTES);
            if (stream.read() >= 0) {
                throw new BadInputException(file + " is too large: a file of openings may hold 16 MB");
            }
            String text = TextEncoding.decode(bytes);
            if (text.indexOf('\0') >= 0) {
                throw new BadInputException(file + " is not text");
            }
            return text;
        }
    }

    private void add(String line) {
        if (words(line).isEmpty()) {
            return;
        }
        Node<B, M> end = read(line).root().lineEnd();
        end.requireSetUp();
        if (end.outcome().isPresent()) {
            throw new BadInputException("the game is already over after this opening");
        }
        lines.add(line);
        checksum.update((PositionText.write(end) + "\n").getBytes(UTF_8));
    }

    private GameTree<B, M> read(String line) {
        GameTree<B, M> tree = new GameTree<>(game);
        Node<B, M> node = tree.root();
        for (String word : words(line)) {
            try {
                node = node.play(word);
            } catch (IllegalMoveException e) {
                BadInputException refusal = new BadInputException(
                        "move " + (node.ply() + 1) + " (" + PlainText.excerpt(word) + ") is refused: "
                                + node.reasonFor(e),
                        e);
                return position(line).orElseThrow(() -> refusal);
            }
        }
        return tree;
    }

    private Optional<GameTree<B, M>> position(String line) {
        Optional<Positions<B>> positions = game.capability(Positions.class);
        try {
            return positions.map(text -> new GameTree<>(game, text.readPosition(line)));
        } catch (BadInputException noPositionEither) {
            return Optional.empty();
        }
    }

    /** The moves of a line, without their numbers. Commas and semicolons part them, unless the game's moves hold one. */
    private List<String> words(String line) {
        B start = game.rules().start();
        boolean punctuated = game.notation()
                .write(start, game.rules().legalMoves(start).get(0))
                .matches(".*[,;].*");
        return Pattern.compile(punctuated ? "[,;]*(\\s+|$)" : "[\\s,;]+")
                .splitAsStream(line)
                .map(word -> MOVE_NUMBER.matcher(word).replaceFirst(""))
                .filter(word -> !word.isEmpty() && !word.equals("*"))
                .toList();
    }
}
