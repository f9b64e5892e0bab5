package dev.plyboard.engine.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.testing.Noughts;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchivesTest {
    private static final Noughts GAME = new Noughts();
    private static final String ONE = "plyboard 1\ngame " + GAME.id() + "\n1. a1\nend\n";

    private final Records records = new Records(Catalogue.of(GAME)).unpackingAtMost(1 << 20);

    @Test
    void gamesAreCountedThroughTheMembersAndOtherFilesArePassedOver() throws IOException {
        Map<String, byte[]> files = new TreeMap<>(Map.of(
                "a/two.plyboard", bytes(ONE + ONE),
                "b.txt.gz", gzip(bytes(ONE)),
                "c.plyboard", bytes("?"),
                "README", bytes("Our games"),
                "__MACOSX/._c.plyboard", bytes("\0")));
        for (byte[] archive : List.of(zip(files), gzip(tar(files)), tar(files))) {
            try (Readings games = records.read("all", new ByteArrayInputStream(archive), Request.ANY)) {
                assertThat(describe(games))
                        .containsExactly(
                                "all, game 1 (a/two.plyboard) ok",
                                "all, game 2 (a/two.plyboard) ok",
                                "all, game 3 (b.txt.gz) ok",
                                "all, game 4 (c.plyboard) unreadable");
                assertThat(games.passedOver()).containsExactly("README");
            }
            try (Readings games = records.read("all", new ByteArrayInputStream(archive), Request.ANY)) {
                games.jumpTo("b.txt.gz", 3);
                assertThat(games.skipTo(3).member()).isEqualTo("b.txt.gz");
            }
        }
    }

    @Test
    void aFileIsReadAsItsStreamIs(@TempDir Path folder) throws IOException {
        for (byte[] packed : List.of(zip(Map.of("a.plyboard", bytes(ONE + ONE))), gzip(bytes(ONE + ONE)))) {
            Path file = Files.write(folder.resolve("games"), packed);
            assertThat(records.load(file, Request.ANY, 2).status()).isEqualTo("ok");
        }
    }

    @Test
    void theLimitHoldsForAllThatIsUnpacked() throws IOException {
        byte[] padded = bytes(ONE + "\n".repeat(600_000));
        for (byte[] archive : List.of(
                gzip(bytes(ONE + "\n".repeat(1 << 20))),
                zip(Map.of("a.plyboard", padded, "b.plyboard", padded)),
                zip(Map.of("a.zip", zip(Map.of("a.plyboard", padded, "b.plyboard", padded)))),
                zip(Map.of("a.plyboard.gz", gzip(padded), "b.plyboard.gz", gzip(padded))),
                gzip(tar(Map.of("a.bin", padded, "b.bin", padded))))) {
            assertThat(problems(archive)).singleElement().asString().contains("unpacked", "limit of 1 MB");
        }
    }

    @Test
    void aDamagedOrEmptyArchiveSaysSo() throws IOException {
        byte[] zip = zip(Map.of("a.plyboard", bytes(ONE)));
        assertThat(problems(Arrays.copyOf(zip, zip.length / 2)))
                .singleElement()
                .asString()
                .contains("damaged");
        assertThat(problems(Arrays.copyOf(gzip(bytes(ONE)), 20)))
                .singleElement()
                .asString()
                .contains("cannot read it");
        assertThat(problems(zip(Map.of("notes.txt", bytes("none")))))
                .containsExactly("all: the archive holds no record");
    }

    private List<String> problems(byte[] archive) {
        List<String> problems = new ArrayList<>();
        try (Readings games = records.read("all", new ByteArrayInputStream(archive), Request.ANY)) {
            games.forEachRemaining(game -> game.problem().ifPresent(problems::add));
        }
        return problems;
    }

    private static List<String> describe(Readings games) {
        List<String> all = new ArrayList<>();
        games.forEachRemaining(game -> all.add(game.place() + " " + game.status()));
        return all;
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(plain);
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ZipOutputStream(bytes)) {
            for (var file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] tar(Map<String, byte[]> files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new TarArchiveOutputStream(bytes)) {
            for (var file : files.entrySet()) {
                var entry = new TarArchiveEntry(file.getKey());
                entry.setSize(file.getValue().length);
                out.putArchiveEntry(entry);
                out.write(file.getValue());
                out.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }
}
