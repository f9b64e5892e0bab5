package dev.plyboard.engine.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.text.PlainText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/**
 * Where an entry lies within its zip.
 *
 * @param fault why it is refused, or nothing
 */
record ZipMember(List<String> path, ZipArchiveEntry header, String fault) {

    /** A path that leaves the zip is charged to the folder in which it sets out. */
    static Optional<ZipMember> of(ZipArchiveEntry header) {
        String name = nameOf(header);
        if (name.endsWith("\\") && !header.isDirectory()) {
            return of(new ZipArchiveEntry(name.replace('\\', '/')), name);
        }
        return of(header, name);
    }

    private static Optional<ZipMember> of(ZipArchiveEntry header, String name) {
        List<String> path = Stream.of(name.split("[/\\\\]"))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
        boolean absolute = !path.isEmpty() && name.matches("(?s)([A-Za-z]:)?[/\\\\].*");
        if (absolute || path.contains("..")) {
            List<String> start = path.subList(0, absolute ? 0 : Math.min(path.indexOf(".."), FileEntry.DEEPEST));
            Stream<String> folders = start.stream().takeWhile(part -> !FileEntry.isLitter(part));
            String shown = PlainText.excerpt(name);
            return Optional.of(new ZipMember(
                    Stream.concat(folders, Stream.of(shown)).toList(),
                    header,
                    "a zip has a path that leaves its folder: " + shown));
        } else if (path.stream().anyMatch(FileEntry::isLitter)) {
            return Optional.empty();
        } else if (path.size() > FileEntry.DEEPEST) {
            return Optional.of(new ZipMember(path.subList(0, FileEntry.DEEPEST), header, FileEntry.TOO_DEEP));
        }
        return Optional.of(new ZipMember(
                path, header, header.isUnixSymlink() ? "a zip holds a link: " + PlainText.excerpt(name) : ""));
    }

    /** macOS and the zip command write UTF-8 without the flag that says so. */
    private static String nameOf(ZipArchiveEntry header) {
        String utf8 = new String(header.getRawName(), UTF_8);
        return utf8.contains("\uFFFD") || header.getNameSource() == ZipArchiveEntry.NameSource.UNICODE_EXTRA_FIELD
                ? header.getName()
                : utf8;
    }
}
