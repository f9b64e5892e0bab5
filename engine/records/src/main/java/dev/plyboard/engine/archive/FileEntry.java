package dev.plyboard.engine.archive;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.record.text.TextEncoding;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IOSupplier;

/**
 * A file or folder, on a disk or in a zip. A zip that could be opened is a folder.
 *
 * @param location its path for people, which goes on through zips
 * @param size in bytes, for a file in a zip, and otherwise 0
 * @param modified in milliseconds
 * @param fault why it is broken or refused
 */
public record FileEntry(
        String name,
        String location,
        Kind kind,
        List<FileEntry> children,
        long size,
        long modified,
        String fault,
        IOSupplier<InputStream> content) {

    public static final int DEEPEST = 64;
    public static final String TOO_DEEP = "its folders are more than " + DEEPEST + " deep";

    public enum Kind {
        FILE,
        FOLDER,
        ZIP,
        /** What may hold files, but cannot be opened. */
        BROKEN,
        /** What passes a limit or leaves its zip. */
        REFUSED
    }

    public FileEntry {
        name = Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    public static FileEntry file(
            String name, String location, long size, long modified, IOSupplier<InputStream> content) {
        return new FileEntry(name, location, Kind.FILE, List.of(), size, modified, "", content);
    }

    public static FileEntry holding(Kind kind, String name, String location, List<FileEntry> children) {
        return new FileEntry(name, location, kind, children, 0, 0, "", InputStream::nullInputStream);
    }

    public static FileEntry faulty(Kind kind, String name, String location, String fault) {
        return new FileEntry(name, location, kind, List.of(), 0, 0, fault, () -> {
            throw new BadInputException(fault);
        });
    }

    /** What editors, archivers and version control leave behind. */
    public static boolean isLitter(String name) {
        return name.startsWith(".")
                || Set.of("__MACOSX", "Thumbs.db", "desktop.ini").contains(name);
    }

    public static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    public FileEntry renamed(String other) {
        return new FileEntry(other, location, kind, children, size, modified, fault, content);
    }

    public boolean isFolder() {
        return kind == Kind.FOLDER || kind == Kind.ZIP;
    }

    /** The name without a file's suffix. */
    public String stem() {
        return kind == Kind.FOLDER ? name : name.replaceFirst("(?<=.)(\\.tar)?\\.\\w{1,4}$", "");
    }

    public Optional<FileEntry> child(String wanted) {
        return children.stream().filter(child -> child.name.equals(wanted)).findFirst();
    }

    /** This entry and all beneath it. */
    public List<FileEntry> all() {
        List<FileEntry> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children);
        }
        return all;
    }

    /** The file's text, or a {@link BadInputException} if it is larger than this. */
    public String text(int mostMegabytes) throws IOException {
        try (InputStream in = content.get()) {
            byte[] bytes = in.readNBytes((mostMegabytes << 20) + 1);
            if (bytes.length > mostMegabytes << 20) {
                throw new BadInputException(name + " is larger than the " + mostMegabytes + " MB that it may be");
            }
            return TextEncoding.decode(bytes);
        }
    }

    /** Enough of the file to tell what it is. One that cannot be read is empty here, and says why when it is read whole. */
    public String beginning() {
        try (InputStream in = content.get()) {
            return TextEncoding.decode(in.readNBytes(1 << 16));
        } catch (IOException | BadInputException unreadable) {
            return "";
        }
    }
}
