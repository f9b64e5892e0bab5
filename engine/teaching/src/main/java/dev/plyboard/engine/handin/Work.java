package dev.plyboard.engine.handin;

import dev.plyboard.engine.archive.FileEntry;
import java.util.List;
import java.util.Locale;

/**
 * Java files that are compiled together.
 *
 * @param folder the project that they lie in, or else their source folder
 * @param files none if the folder is an archive that cannot be opened
 */
public record Work(FileEntry folder, List<FileEntry> files) {

    public static final String PROPERTIES = "workshop.properties";
    public static final String SOURCES = "src/main/java";

    long modified() {
        return files.stream().mapToLong(FileEntry::modified).max().orElse(0);
    }

    static boolean isJava(FileEntry entry) {
        return entry.kind() == FileEntry.Kind.FILE
                && entry.name().toLowerCase(Locale.ROOT).endsWith(".java");
    }
}
