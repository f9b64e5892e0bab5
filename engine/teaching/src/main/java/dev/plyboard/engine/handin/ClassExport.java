package dev.plyboard.engine.handin;

import dev.plyboard.engine.archive.FileEntry;
import dev.plyboard.engine.archive.FileEntry.Kind;
import dev.plyboard.engine.archive.ZipReader;
import dev.plyboard.engine.handin.ExportNames.Owned;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Divides folders and zips among students, so that every entry belongs to exactly one {@link HandIn}. Their files can be
 * read until this is closed.
 */
public final class ClassExport implements AutoCloseable {

    private final ZipReader zips = new ZipReader();
    private final FolderReader folders = new FolderReader(zips);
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
        List<Owned> roots = ExportNames.in(FileEntry.holding(Kind.FOLDER, "", "", given));
        long unnamed = unnamedAmong(roots);
        List<HandIn> found = new ArrayList<>();
        for (Owned owned : roots) {
            FileEntry root = owned.entry();
            FileEntry level = unwrapped(root);
            boolean isExport = namesIn(level) > unnamed;
            boolean isOnlyFolder = paths.size() == 1 && root.kind() == Kind.FOLDER && !isStudents(root);
            if (owned.named()) {
                found.add(handIn(owned, ""));
            } else if (isExport || holdsSeveral(level)) {
                divide(level, "", isExport ? "" : owned.student() + "/", found);
            } else if (isOnlyFolder && root.children().stream().anyMatch(this::mayBeWork)) {
                divide(root, "", "", found);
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

    /**
     * Each entry is a student's, unless it is a section with several, or an export. A student can give a folder any
     * name, so those of a course system make an export only where they outnumber the other students beside it.
     *
     * @param prefix the sections above, which go before a folder's name
     * @param owners those of them that are no export, which go before a course system's name too
     */
    private void divide(FileEntry folder, String prefix, String owners, List<HandIn> found) {
        List<Owned> entries = ExportNames.in(folder);
        long unnamed = unnamedAmong(entries);
        List<Boolean> sections = entries.stream()
                .map(owned -> !owned.named() && (namesIn(owned.entry()) > unnamed || isSection(owned.entry())))
                .toList();
        boolean amongSections = sections.contains(true)
                && 2L * Collections.frequency(sections, true)
                        >= entries.stream()
                                .filter(owned -> owned.entry().isFolder())
                                .count();
        for (int i = 0; i < entries.size(); i++) {
            Owned owned = entries.get(i);
            if (sections.get(i) || (amongSections && !owned.named() && holdsSeveral(owned.entry()))) {
                String section = entries.size() == 1 ? "" : owned.student() + "/";
                boolean isExport = namesIn(owned.entry()) > unnamed;
                divide(owned.entry(), prefix + section, isExport ? owners : owners + section, found);
            } else {
                found.add(handIn(owned, owned.named() ? owners : prefix));
            }
        }
    }

    private HandIn handIn(Owned owned, String prefix) {
        return HandIn.of(prefix + owned.student(), owned.id(), owned.entry(), finder);
    }

    /** A copy of the handout beside one piece of work does not make a second student. */
    private boolean isSection(FileEntry entry) {
        return holdsSeveral(entry) && changedIn(entry) > 1;
    }

    /** How many entries hold some work, and no name of a course system's. */
    private long unnamedAmong(List<Owned> entries) {
        return entries.stream()
                .filter(owned -> !owned.named() && namesIn(owned.entry()) == 0 && changedIn(owned.entry()) > 0)
                .count();
    }

    private long changedIn(FileEntry entry) {
        return finder.in(entry).stream()
                .filter(work -> !finder.isUntouched(work))
                .count();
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

    /** How many entries beneath this one have a course system's name. */
    private static long namesIn(FileEntry entry) {
        return isProject(entry)
                ? 0
                : entry.children().stream()
                        .mapToLong(child -> ExportNames.isNamed(child) ? 1 : namesIn(child))
                        .sum();
    }

    /** Goes down through the folders that only hold another. */
    private static FileEntry unwrapped(FileEntry folder) {
        List<FileEntry> children = folder.children();
        boolean wraps = !isStudents(folder)
                && children.size() == 1
                && children.get(0).isFolder()
                && !ExportNames.isNamed(children.get(0));
        return wraps ? unwrapped(children.get(0)) : folder;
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
