package dev.plyboard.go.training;

import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.Size;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.Replay;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.go.Go;
import dev.plyboard.go.cursor.FastBoard;
import dev.plyboard.go.network.Planes;
import dev.plyboard.go.rules.GoBoard;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Writes the positions of recorded games for {@code tools/go-network/train.py}, in the planes that the player shows its
 * network. Each is 363 little-endian shorts: the planes of each point, the point played, and twice the mover's komi.
 */
public final class GoPositionWriter {
    private static final Size BOARD = new Size(19, 19);
    private static final int FEWEST_MOVES = 50;

    private GoPositionWriter() {}

    /** Takes a folder of SGF files, how many of them to use at most, and the file to write. */
    public static void main(String[] arguments) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of(arguments[0]))) {
            files = new ArrayList<>(all.filter(file -> file.toString().endsWith(".sgf"))
                    .sorted()
                    .toList());
        }
        Collections.shuffle(files, new Random(0));
        Records records = new Records(Catalogue.of(new Go()));
        int positions = 0;
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(Path.of(arguments[2])))) {
            for (Path file : files.subList(0, Math.min(files.size(), Integer.parseInt(arguments[1])))) {
                try (Readings games = records.read(file, Request.ANY)) {
                    while (games.hasNext()) {
                        Optional<Replay<?, ?>> game = games.next().replay();
                        positions += game.isPresent() ? write(game.get().end(), out) : 0;
                    }
                }
            }
        }
        System.out.println(positions + " positions written");
    }

    /** A game's positions, if it is a 19x19 game of some length, and how many there were. */
    static int write(Node<?, ?> end, OutputStream out) throws IOException {
        if (!(end.game() instanceof Go go) || !go.terms().size().equals(BOARD) || end.ply() < FEWEST_MOVES) {
            return 0;
        }
        FastBoard board = new FastBoard((GoBoard) end.tree().root().board(), false);
        Planes planes = new Planes(board);
        ByteBuffer row = ByteBuffer.allocate(Short.BYTES * (BOARD.area() + 2)).order(ByteOrder.LITTLE_ENDIAN);
        long recent = 0;
        int written = 0;
        for (Node<?, ?> node : end.path()) {
            if (node.parent().isPresent()
                    && node.parent().get().board() instanceof GoBoard before
                    && node.step() instanceof Step.Play<?> play
                    && play.move() instanceof Point point
                    && play.side() == before.toMove()) {
                board.copyFrom(new FastBoard(before, false));
                int move = board.lattice().index(point);
                row.clear();
                Arrays.stream(planes.read(recent)).forEach(bits -> row.putShort((short) bits));
                row.putShort((short) planes.place(move));
                row.putShort((short) Math.round((board.toMove() == 0 ? -2 : 2) * Planes.komiOf(go.terms())));
                out.write(row.array());
                recent = Planes.remember(recent, move);
                written++;
            } else {
                recent = Planes.remember(recent, FastBoard.PASS);
            }
        }
        return written;
    }
}
