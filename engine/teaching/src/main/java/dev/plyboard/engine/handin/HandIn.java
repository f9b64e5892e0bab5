package dev.plyboard.engine.handin;

import dev.plyboard.engine.archive.FileEntry;
import dev.plyboard.engine.archive.FileEntry.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one student handed in, and which of it is to be graded.
 *
 * @param id what the course system calls the student, if the export says
 * @param work the Java files, of which there are none if there is a fault
 * @param marker the nearest folder with a workshop.properties
 * @param fault why there is nothing to grade
 * @param note what was passed over
 */
public record HandIn(String student, String id, Work work, Optional<FileEntry> marker, String fault, String note) {

    static final int MOST_JAVA_FILES = 100;
    private static final int MOST_FILES = 10_000;
    private static final int MOST_MEGABYTES = 100;
    private static final int NAMES_SHOWN = 3;

    public static HandIn of(Work work) {
        return new HandIn("", "", work, Optional.of(work.folder()).filter(HandIn::isMarked), "", "");
    }

    /** Of several pieces of work, the newest that was changed is taken. */
    static HandIn of(String student, String id, FileEntry entry, WorkFinder finder) {
        Optional<String> refusal = refusalOf(entry);
        List<Work> all = refusal.isPresent() ? List.of() : finder.in(entry);
        Optional<Work> chosen = all.stream()
                .filter(work -> !work.files().isEmpty())
                .reduce(BinaryOperator.maxBy(
                        Comparator.comparing((Work work) -> all.size() > 1 && !finder.isUntouched(work))
                                .thenComparingLong(Work::modified)
                                .thenComparing(work -> work.folder().location())));
        Optional<FileEntry> marker = Stream.concat(chosen.map(Work::folder).stream(), entry.all().stream())
                .filter(HandIn::isMarked)
                .findFirst();
        if (chosen.isEmpty() || chosen.get().files().size() > MOST_JAVA_FILES) {
            String fault = chosen.isPresent()
                    ? "a submission may have at most " + MOST_JAVA_FILES + " Java files"
                    : refusal.orElseGet(() -> whyEmpty(entry));
            return new HandIn(student, id, new Work(entry, List.of()), marker, fault, "");
        }
        List<String> others = all.stream()
                .map(work -> work.folder().location())
                .filter(other -> !other.equals(chosen.get().folder().location()))
                .toList();
        return new HandIn(student, id, chosen.get(), marker, "", others.isEmpty() ? "" : "not graded: " + some(others));
    }

    /** Where the graded files lie, or else all that was handed in. */
    public String location() {
        return work.folder().location();
    }

    /** The names of the classes that the files are for. */
    public Set<String> classNames() {
        return work.files().stream()
                .map(file -> WorkFinder.typeIn(file.beginning()))
                .collect(Collectors.toSet());
    }

    /** Why one student may not hand this in. Only what lies in zips counts towards the limits. */
    static Optional<String> refusalOf(FileEntry entry) {
        List<FileEntry> all = entry.all();
        Optional<String> refused = all.stream()
                .filter(one -> one.kind() == Kind.REFUSED)
                .map(FileEntry::fault)
                .findFirst();
        if (refused.isPresent()) {
            return refused;
        } else if (all.stream().mapToDouble(FileEntry::size).sum() > MOST_MEGABYTES << 20) {
            return Optional.of("unpacks to more than the " + MOST_MEGABYTES + " MB that a submission may be");
        }
        long zipped = all.stream()
                .filter(one -> one.kind() == Kind.ZIP)
                .mapToLong(zip -> zip.all().size() - 1L)
                .max()
                .orElse(0);
        return zipped > MOST_FILES ? Optional.of("a zip holds more than " + MOST_FILES + " files") : Optional.empty();
    }

    private static boolean isMarked(FileEntry folder) {
        return folder.child(Work.PROPERTIES).isPresent();
    }

    private static String whyEmpty(FileEntry entry) {
        List<FileEntry> files =
                entry.all().stream().filter(one -> !one.isFolder()).toList();
        return files.stream()
                .map(file ->
                        WorkFinder.isOtherArchive(file) ? file.name() + " is not opened; hand in a zip" : file.fault())
                .filter(fault -> !fault.isEmpty())
                .findFirst()
                .orElseGet(() -> files.isEmpty()
                        ? "there is no Java file here: it is empty"
                        : "there is no Java file here, only "
                                + some(files.stream().map(FileEntry::name).toList()));
    }

    private static String some(List<String> names) {
        return names.stream().limit(NAMES_SHOWN).collect(Collectors.joining(", "))
                + (names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more" : "");
    }
}
