package dev.plyboard.engine.handin;

import dev.plyboard.engine.archive.FileEntry;
import dev.plyboard.engine.archive.FileEntry.Kind;
import dev.plyboard.engine.archive.ZipReader;
import dev.plyboard.engine.handin.ExportNames.Owned;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Divides folders and zips among students, so that every entry belongs to exactly one {@link HandIn}. Their files can be
 * read until this is closed.
 */
public final class ClassExport implements AutoCloseable {

    private final ZipReader zips = new ZipReader();
    private final FolderReader folders = new FolderReader(Optional.of(zips));
    private final WorkFinder finder;

    /** The test tells whether some work is still as it was handed out. */
    public ClassExport(Predicate<Work> untouched) {
        finder = new WorkFinder(untouched);
    }

    /** All at a path as one student's, whatever it looks like. */
    public HandIn asOne(Path path) {
        FileEntry entry = folders.read(path);
        return HandIn.of(entry.stem(), "", entry, finder);
    }

    /** Each path is a student's, or a class's. */
    public List<HandIn> at(List<Path> paths) {
        List<FileEntry> given = paths.stream()
                .map(folders::read)
                .filter(entry -> paths.size() == 1 || !entry.name().equals("__MACOSX"))
                .toList();
        List<HandIn> found = new ArrayList<>();
        for (Owned owned : ExportNames.in(FileEntry.holding(Kind.FOLDER, "", "", given))) {
            FileEntry root = owned.entry();
            FileEntry level = root;
            while (!isStudents(level)
                    && level.children().size() == 1
                    && level.children().get(0).isFolder()
                    && !ExportNames.isNamed(level.children().get(0))) {
                level = level.children().get(0);
            }
            boolean isOnlyFolder = paths.size() == 1 && root.kind() == Kind.FOLDER && !isStudents(root);
            if (owned.named()) {
                found.add(handIn(owned, ""));
            } else if (holdsSeveral(level)
                    || holdsNamed(level)
                    || (isOnlyFolder && root.children().stream().anyMatch(this::mayBeWork))) {
                divide(holdsSeveral(level) || holdsNamed(level) ? level : root, "", found);
            } else {
                found.add(handIn(owned, ""));
            }
        }
        return found;
    }

    @Override
    public void close() {
        zips.close();
    }

    /** Each entry is a student's, unless it is a section with several. */
    private void divide(FileEntry folder, String prefix, List<HandIn> found) {
        List<Owned> entries = ExportNames.in(folder);
        List<Boolean> sections = entries.stream()
                .map(owned -> !owned.named() && isSection(owned.entry()))
                .toList();
        boolean amongSections = sections.contains(true)
                && 2L * Collections.frequency(sections, true)
                        >= entries.stream()
                                .filter(owned -> owned.entry().isFolder())
                                .count();
        for (int i = 0; i < entries.size(); i++) {
            Owned owned = entries.get(i);
            if (sections.get(i) || (amongSections && !owned.named() && holdsSeveral(owned.entry()))) {
                divide(owned.entry(), entries.size() == 1 ? prefix : prefix + owned.student() + "/", found);
            } else {
                found.add(handIn(owned, owned.named() ? "" : prefix));
            }
        }
    }

    private HandIn handIn(Owned owned, String prefix) {
        return HandIn.of(prefix + owned.student(), owned.id(), owned.entry(), finder);
    }

    /** A copy of the handout beside one piece of work does not make a second student. */
    private boolean isSection(FileEntry entry) {
        return holdsNamed(entry)
                || (holdsSeveral(entry)
                        && finder.in(entry).stream()
                                        .filter(work -> !finder.isUntouched(work))
                                        .count()
                                > 1);
    }

    private boolean holdsSeveral(FileEntry entry) {
        return !isProject(entry)
                && (finder.in(entry).size() > 1
                        || (!isStudents(entry)
                                && entry.children().stream()
                                                .filter(FileEntry::isFolder)
                                                .count()
                                        > 1));
    }

    private boolean mayBeWork(FileEntry entry) {
        return entry.isFolder() || !finder.in(entry).isEmpty();
    }

    private static boolean holdsNamed(FileEntry entry) {
        return !isProject(entry)
                && entry.children().stream().anyMatch(child -> ExportNames.isNamed(child) || holdsNamed(child));
    }

    /** Whether a folder is laid out as one student's work is. */
    private static boolean isStudents(FileEntry folder) {
        return folder.children().stream()
                .anyMatch(child ->
                        Work.isJava(child) || Set.of("src", Work.PROPERTIES).contains(child.name()));
    }

    private static boolean isProject(FileEntry folder) {
        return !WorkFinder.sourcesOf(folder).isEmpty();
    }
}
