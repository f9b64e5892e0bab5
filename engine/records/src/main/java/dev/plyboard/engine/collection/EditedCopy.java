package dev.plyboard.engine.collection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.Unpacker;
import dev.plyboard.engine.record.Written;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.text.RecordText;
import dev.plyboard.engine.record.text.TextEncoding;
import dev.plyboard.engine.tree.GameTree;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;

/**
 * A file or archive with some of its games changed. Every other byte of its texts stays as it was. A changed game that
 * cannot take its old place whole, as in a format that is only read, stays there too, and is added as a file of its own.
 */
public final class EditedCopy {
    /** One file: a record, or a zip of several. */
    @SuppressWarnings("ArrayRecordComponent") // It is handed on, and never compared.
    public record Packed(String name, byte[] bytes) {}

    private final Map<FoundGame, GameTree<?, ?>> edited;
    private final Records records;
    private final Request request;
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private boolean changed;

    private EditedCopy(Map<FoundGame, GameTree<?, ?>> edited, Records records, Request request) {
        this.edited = edited;
        this.records = records;
        this.request = request;
    }

    /** The copy of a file that fits in memory, whose name may differ from its path's. */
    public static Packed of(
            Path file, String name, Map<FoundGame, GameTree<?, ?>> games, Records records, Request request)
            throws IOException {
        if (games.isEmpty()) {
            return new Packed(name, Files.readAllBytes(file));
        }
        EditedCopy copy = new EditedCopy(games, records, request);
        String plainName = Unpacker.withoutGz(name);
        try (Unpacker members = records.unpack(file)) {
            for (var next = members.next(); next.isPresent(); next = members.next()) {
                Unpacker.Member member = next.get();
                try (InputStream content = member.content().get()) {
                    copy.add(
                            member.name().isEmpty() ? plainName : member.unpackedName(),
                            member.name(),
                            content.readAllBytes());
                }
            }
        } catch (IOException e) {
            throw new BadInputException(
                    name + " cannot be copied whole (" + StorageException.reason(e)
                            + "); download each edited game from its review",
                    e);
        }
        if (!copy.changed) {
            return new Packed(name, Files.readAllBytes(file));
        }
        return copy.files.keySet().equals(Set.of(plainName))
                ? new Packed(plainName, copy.files.values().iterator().next())
                : new Packed(FilenameUtils.removeExtension(plainName) + ".zip", copy.zip());
    }

    private void add(String name, String member, byte[] original) {
        List<FoundGame> games = edited.keySet().stream()
                .filter(game -> game.member().equals(member))
                .sorted(Comparator.comparingInt(FoundGame::index))
                .toList();
        Optional<Charset> recoded =
                TextEncoding.recoded(original, request.encoding()).filter(any -> !games.isEmpty());
        byte[] text = recoded.map(charset -> new String(original, charset).getBytes(UTF_8))
                .orElse(original);
        ByteArrayOutputStream spliced = new ByteArrayOutputStream();
        int copied = 0;
        try (Readings readings =
                records.read(name, new ByteArrayInputStream(text), request.inEncoding(recoded.map(any -> UTF_8)))) {
            for (FoundGame game : games) {
                Reading old = readings.skipTo(game.index() - game.memberStart() + 1);
                GameTree<?, ?> tree = Objects.requireNonNull(edited.get(game));
                if (ownText(tree).equals(ownText(old.orElseThrow().tree()))) {
                    continue;
                }
                changed = true;
                RecordText.Span span = readings.span();
                Written written = whole(tree, old.format());
                boolean readWhole = !span.holdsMore()
                        && old.fault().filter(fault -> !fault.illegal()).isEmpty();
                if (readWhole && written.format().equals(old.format())) {
                    spliced.write(text, copied, (int) span.start() - copied);
                    spliced.writeBytes(((span.start() == 0 ? "" : "\n") + written.text() + "\n").getBytes(UTF_8));
                    copied = (int) span.end();
                } else {
                    String own = FilenameUtils.removeExtension(name) + "-game-" + game.index();
                    put(own + "." + written.format(), written.text().getBytes(UTF_8));
                }
            }
        }
        spliced.write(text, copied, text.length - copied);
        put(name, copied == 0 ? original : spliced.toByteArray());
    }

    /** A game in a format if that holds all of it, else in the first of its others that does. */
    private static Written whole(GameTree<?, ?> tree, String format) {
        return Records.formatsOf(tree.game()).stream()
                .sorted(Comparator.comparing(id -> !id.equals(format)))
                .map(id -> Records.write(tree, id))
                .filter(written -> written.losses().isEmpty())
                .findFirst()
                .orElseGet(() -> Records.write(tree, Records.OWN_FORMAT));
    }

    private static String ownText(GameTree<?, ?> tree) {
        return Records.write(tree, Records.OWN_FORMAT).text();
    }

    /** A tar may hold a name twice, or one that leads out of its folder. */
    private void put(String name, byte[] content) {
        String safe = name.replace("..", "_").replaceFirst("^[/\\\\]+", "");
        String free = safe;
        for (int twin = 2; files.containsKey(free); twin++) {
            free = twin + "-" + safe;
        }
        files.put(free, content);
    }

    private byte[] zip() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
