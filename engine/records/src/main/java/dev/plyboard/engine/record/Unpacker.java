package dev.plyboard.engine.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.archive.FileEntry;
import dev.plyboard.engine.archive.ZipReader;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordLimits;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The texts in a file, one after another: the file itself, or what it holds if it is a zip, a gzip or a tar. The content
 * tells which. One limit holds for the file and for all that comes out of it.
 */
public final class Unpacker implements AutoCloseable {
    /** Those that say that a file is packed. */
    static final Set<String> EXTENSIONS = Set.of("zip", "gz", "tgz", "tar");

    /** Enough to reach the mark of a tar. */
    private static final int HEAD = 512;

    private static final String GZIP = "\u001F\u008B";

    /**
     * One text, which must be read before the next is asked for.
     *
     * @param name its path within the archive, or none if it is the whole file
     * @param unpackedName ends in the extension that hints at its format
     */
    public record Member(String name, String unpackedName, IOSupplier<InputStream> content) {}

    private final String name;
    private final Optional<Path> path;
    private final IOSupplier<InputStream> source;
    private final long limit;

    private @Nullable InputStream opened;
    private @Nullable ZipReader zips;
    private @Nullable IOSupplier<Optional<Member>> members;
    private boolean packed;
    private long unpacked;
    private long read;
    private double packedShare;

    private Unpacker(String name, Optional<Path> path, IOSupplier<InputStream> source, long limit) {
        this.name = name;
        this.path = path;
        this.source = source;
        this.limit = limit;
    }

    static Unpacker of(Path file, long limit) {
        IOSupplier<InputStream> source = () -> {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            } else if (Files.size(file) > limit) {
                throw RecordLimits.fileTooLarge(limit);
            }
            return Files.newInputStream(file);
        };
        return new Unpacker(file.toString(), Optional.of(file), source, limit);
    }

    static Unpacker of(String name, InputStream bytes, long limit) {
        return new Unpacker(name, Optional.empty(), () -> bytes, limit);
    }

    /** The next text, or a {@link RecordException} if the file is refused as a whole. */
    public Optional<Member> next() throws IOException {
        if (members == null) {
            members = open();
        }
        requireWithinLimit();
        return members.get();
    }

    boolean isPacked() {
        return packed;
    }

    /** How much of the file has been read. For a zip this is an estimate. */
    long bytesRead() {
        return zips == null ? read : (long) (unpacked * packedShare);
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(opened);
        if (zips != null) {
            zips.close();
        }
    }

    private IOSupplier<Optional<Member>> open() throws IOException {
        opened = source.get();
        InputStream file = new BufferedInputStream(counted(opened, count -> read += count));
        String head = head(file);
        if (head.startsWith("PK\3\4") || head.startsWith("PK\5\6")) {
            packed = true;
            return membersOfZip(file);
        }
        packed = head.startsWith(GZIP);
        InputStream text = packed ? new BufferedInputStream(limited(new GZIPInputStream(file))) : file;
        head = head(text);
        if (head.length() == HEAD && head.startsWith("ustar", 257) && head.charAt(99) == 0) {
            TarArchiveInputStream tar = new TarArchiveInputStream(packed ? text : limited(text), UTF_8.name());
            packed = true;
            return () -> nextIn(tar);
        }
        return inTurn(Stream.of(new Member("", withoutGz(name), () -> text)));
    }

    private static IOSupplier<Optional<Member>> inTurn(Stream<Member> all) {
        Iterator<Member> rest = all.iterator();
        return () -> rest.hasNext() ? Optional.of(rest.next()) : Optional.empty();
    }

    private IOSupplier<Optional<Member>> membersOfZip(InputStream file) throws IOException {
        zips = new ZipReader();
        FileEntry zip = path.filter(Files::isRegularFile).isPresent()
                ? zips.read(path.get(), "it", false)
                : zips.read(limited(file), "it");
        if (!zip.fault().isEmpty()) {
            throw new RecordException(
                    zip.kind() == FileEntry.Kind.REFUSED ? RecordLimits.RULE : "file", 0, zip.fault());
        }
        List<FileEntry> files = zip.all().stream()
                .filter(entry -> !entry.isFolder())
                .sorted(Comparator.comparing(FileEntry::location))
                .toList();
        double size = files.stream().mapToDouble(FileEntry::size).sum();
        if (size > limit) {
            throw new RecordException(RecordLimits.RULE, 0, pastTheLimit());
        }
        packedShare = path.map(own -> own.toFile().length()).orElse(read) / Math.max(1, size);
        unpacked = 0;
        return inTurn(files.stream()
                .map(entry -> member(entry.location().substring(zip.location().length() + 1), () -> {
                    if (!entry.fault().isEmpty()) {
                        throw new IOException(entry.fault());
                    }
                    return limited(entry.content().get());
                })));
    }

    private Optional<Member> nextIn(TarArchiveInputStream tar) throws IOException {
        for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            String within = entry.getName().replaceFirst("^\\./", "");
            boolean plain = entry.isFile() && !entry.isSymbolicLink() && !entry.isLink() && !entry.isSparse();
            if (plain && Stream.of(within.split("/")).noneMatch(FileEntry::isLitter)) {
                return Optional.of(member(within, () -> CloseShieldInputStream.wrap(tar)));
            }
        }
        return Optional.empty();
    }

    private Member member(String within, IOSupplier<InputStream> content) {
        return new Member(within, withoutGz(within), () -> {
            InputStream bytes = new BufferedInputStream(content.get());
            return head(bytes).startsWith(GZIP) ? limited(new GZIPInputStream(bytes)) : bytes;
        });
    }

    private InputStream limited(InputStream bytes) {
        return counted(bytes, count -> {
            unpacked += count;
            requireWithinLimit();
        });
    }

    private void requireWithinLimit() throws IOException {
        if (unpacked > limit) {
            throw new IOException(pastTheLimit());
        }
    }

    private String pastTheLimit() {
        return "unpacked, " + RecordLimits.fileTooLarge(limit).getMessage();
    }

    private static InputStream counted(InputStream bytes, IOConsumer<Integer> counter) {
        return new ProxyInputStream(bytes) {
            @Override
            protected void afterRead(int count) throws IOException {
                counter.accept(Math.max(0, count));
            }

            /** A pipe cannot say, and fails if it is asked. Gzip asks to learn whether another part follows. */
            @Override
            public int available() {
                return 1;
            }
        };
    }

    /** The coming bytes, as a letter each. */
    private static String head(InputStream buffered) throws IOException {
        buffered.mark(HEAD);
        String head = new String(buffered.readNBytes(HEAD), ISO_8859_1);
        buffered.reset();
        return head;
    }

    /** The name of what a gzip holds, or any other name as it is. */
    public static String withoutGz(String name) {
        return name.replaceFirst("(?i)\\.gz$", "");
    }
}
