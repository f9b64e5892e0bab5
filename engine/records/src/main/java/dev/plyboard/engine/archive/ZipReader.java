package dev.plyboard.engine.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.archive.FileEntry.Kind;
import dev.plyboard.engine.text.Blame;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;

/**
 * Lists zips, and keeps them open so that their files can be read. Nothing is unpacked under its own name: only a zip
 * within a zip is copied, to a temporary file that goes when it is closed.
 */
public final class ZipReader implements AutoCloseable {

    private static final int DEEPEST = 8;
    private static final int MOST_ENTRIES = 200_000;
    private static final int MOST_INNER_ZIPS = 1000;
    private static final int MOST_INNER_MEGABYTES = 500;

    /** What Windows writes names in, in western Europe. It has the letters of the format's own default, code page 437. */
    private static final Charset DOS = Charset.forName("IBM850");

    private final List<FileChannel> open = new ArrayList<>();

    /** What is left to a zip and to all the zips within it. */
    private static final class Budget {
        long entries = MOST_ENTRIES;
        long zips = MOST_INNER_ZIPS;
        long bytes = (long) MOST_INNER_MEGABYTES << 20;
    }

    /**
     * Where a zip lies.
     *
     * @param export whether it may hold a whole class, so that each zip in it has a budget of its own
     */
    private record Nesting(int depth, boolean export, Budget budget) {}

    private interface Opening {
        FileChannel channel(Budget budget) throws IOException;
    }

    /** With {@code export}, it may gather many people's zips, so that each of those has limits of its own. */
    public FileEntry read(Path file, String name, boolean export) {
        return withBudget(name, file.toString(), 1, export, budget -> {
            requireFewEntries(file);
            return kept(FileChannel.open(file));
        });
    }

    /** A zip that is no file yet. The caller limits the stream. */
    public FileEntry read(InputStream zip, String name) {
        return withBudget(name, name, 1, false, budget -> copyOf(zip));
    }

    @Override
    public void close() {
        closeFrom(0);
    }

    private FileEntry withBudget(String name, String location, int depth, boolean export, Opening opening) {
        int before = open.size();
        try {
            return read(name, location, new Nesting(depth, export, new Budget()), opening);
        } catch (BadInputException spent) {
            closeFrom(before);
            return FileEntry.faulty(Kind.REFUSED, name, location, String.valueOf(spent.getMessage()));
        }
    }

    private FileEntry read(String name, String location, Nesting nesting, Opening opening) {
        if (nesting.depth > DEEPEST) {
            return FileEntry.faulty(Kind.REFUSED, name, location, "its zips are more than " + DEEPEST + " deep");
        }
        try {
            ZipFile zip = ZipFile.builder()
                    .setSeekableByteChannel(opening.channel(nesting.budget))
                    .setCharset(DOS)
                    .get();
            List<ZipArchiveEntry> headers = Collections.list(zip.getEntries());
            nesting.budget.entries -= headers.size();
            require(nesting.budget.entries >= 0, MOST_ENTRIES + " files");
            List<ZipMember> members = headers.stream()
                    .flatMap(header -> ZipMember.of(header).stream())
                    .toList();
            if (members.stream()
                    .anyMatch(member -> member.header().getGeneralPurposeBit().usesEncryption())) {
                return FileEntry.faulty(
                        Kind.BROKEN, name, location, name + " is encrypted; only a zip without a password can be read");
            }
            boolean wrapper = members.stream()
                            .filter(member -> !member.header().isDirectory())
                            .count()
                    == 1;
            return FileEntry.holding(
                    Kind.ZIP, name, location, new Listing(zip, nesting, wrapper).children(members, 0, location));
        } catch (BadInputException spent) {
            throw spent;
        } catch (IOException | RuntimeException e) {
            return FileEntry.faulty(
                    Kind.BROKEN, name, location, name + " is damaged, or is no zip: " + Blame.describe(e));
        }
    }

    /** Turns one zip's flat list of paths into folders. */
    private final class Listing {
        private final ZipFile zip;
        private final Nesting nesting;
        private final boolean wrapper;

        Listing(ZipFile zip, Nesting nesting, boolean wrapper) {
            this.zip = zip;
            this.nesting = nesting;
            this.wrapper = wrapper;
        }

        List<FileEntry> children(List<ZipMember> members, int level, String above) {
            Map<String, List<ZipMember>> folders = new HashMap<>();
            Map<String, ZipMember> files = new HashMap<>();
            for (ZipMember member : members) {
                int below = member.path().size() - level;
                if (below == 1
                        && (!member.header().isDirectory() || !member.fault().isEmpty())) {
                    files.put(member.path().get(level), member);
                } else if (below > 0) {
                    folders.computeIfAbsent(member.path().get(level), name -> new ArrayList<>())
                            .add(member);
                }
            }
            List<FileEntry> children = new ArrayList<>();
            folders.forEach((name, within) -> children.add(FileEntry.holding(
                    Kind.FOLDER, name, above + "/" + name, children(within, level + 1, above + "/" + name))));
            files.forEach((name, member) -> children.add(file(member, name, above + "/" + name)));
            children.sort(Comparator.comparing(FileEntry::name));
            return children;
        }

        private FileEntry file(ZipMember member, String name, String location) {
            ZipArchiveEntry header = member.header();
            if (!member.fault().isEmpty()) {
                return FileEntry.faulty(Kind.REFUSED, name, location, member.fault());
            } else if (!FileEntry.isZip(name)) {
                return FileEntry.file(name, location, header.getSize(), header.getTime(), () -> contentOf(header));
            }
            Opening copy = budget -> copyOf(header, budget);
            return nesting.export
                    ? withBudget(name, location, nesting.depth + 1, wrapper, copy)
                    : read(name, location, new Nesting(nesting.depth + 1, false, nesting.budget), copy);
        }

        private FileChannel copyOf(ZipArchiveEntry header, Budget budget) throws IOException {
            require(--budget.zips >= 0, MOST_INNER_ZIPS + " zips");
            require(header.getSize() <= budget.bytes, MOST_INNER_MEGABYTES + " MB of zips");
            budget.bytes -= header.getSize();
            try (InputStream in = contentOf(header)) {
                return ZipReader.this.copyOf(in);
            }
        }

        /** No more than the zip declares, since the limits go by that. */
        private InputStream contentOf(ZipArchiveEntry header) throws IOException {
            InputStream declared = BoundedInputStream.builder()
                    .setInputStream(zip.getInputStream(header))
                    .setMaxCount(header.getSize())
                    .get();
            return ChecksumInputStream.builder()
                    .setInputStream(declared)
                    .setChecksum(new CRC32())
                    .setExpectedChecksumValue(header.getCrc())
                    .get();
        }
    }

    private FileChannel copyOf(InputStream zip) throws IOException {
        Path file = Files.createTempFile("plyboard-", ".zip");
        try {
            try (OutputStream out = Files.newOutputStream(file)) {
                zip.transferTo(out);
            }
            requireFewEntries(file);
            return kept(FileChannel.open(file, READ, DELETE_ON_CLOSE));
        } catch (IOException | RuntimeException e) {
            Files.delete(file);
            throw e;
        }
    }

    /** The JDK counts a zip's entries without making an object of each, so millions of them fill no memory. */
    private static void requireFewEntries(Path file) throws IOException {
        try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(file.toFile(), ISO_8859_1)) {
            require(zip.size() <= MOST_ENTRIES, MOST_ENTRIES + " files");
        } catch (ZipException unusual) {
            // The other reader opens more kinds, and says why if it cannot.
        }
    }

    private static void require(boolean kept, String limit) {
        if (!kept) {
            throw new BadInputException("a zip holds more than " + limit);
        }
    }

    private FileChannel kept(FileChannel channel) {
        open.add(channel);
        return channel;
    }

    private void closeFrom(int first) {
        List<FileChannel> later = open.subList(first, open.size());
        later.forEach(IOUtils::closeQuietly);
        later.clear();
    }
}
