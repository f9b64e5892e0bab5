package dev.plyboard.engine.handin;

import java.util.List;

/**
 * Java files that are compiled together.
 *
 * @param folder the project that they lie in, or else their source folder
 * @param files none if the folder is an archive that cannot be opened
 */
public record Work(ExportEntry folder, List<ExportEntry> files) {

    public static final String PROPERTIES = "workshop.properties";
    public static final String SOURCES = "src/main/java";

    long modified() {
        return files.stream().mapToLong(ExportEntry::modified).max().orElse(0);
    }
}
