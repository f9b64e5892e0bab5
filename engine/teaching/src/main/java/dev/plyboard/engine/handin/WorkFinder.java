package dev.plyboard.engine.handin;

import dev.plyboard.engine.archive.FileEntry;
import dev.plyboard.engine.archive.FileEntry.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the pieces of work beneath a folder: Maven projects, loose Java files, and archives that may hide either. */
final class WorkFinder {

    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\h+([\\w.]+)\\h*;");
    private static final Pattern TYPE = Pattern.compile(
            "(?m)(?:^\\h*+|;\\h*+)(?:public\\h+)?(?:final\\h+|abstract\\h+)?(?:class|record|enum|interface)\\h+(\\w+)");
    private static final Pattern OTHER_ARCHIVE = Pattern.compile("(?is).*\\.(rar|7z|tar|tgz|gz|bz2|xz)");

    private final Predicate<Work> untouched;
    private final IdentityHashMap<FileEntry, Head> heads = new IdentityHashMap<>();

    /** What the top of a Java file says. */
    private record Head(List<String> packageParts, String type, boolean isTest) {}

    /** The test tells whether some work is still as it was handed out. */
    WorkFinder(Predicate<Work> untouched) {
        this.untouched = untouched;
    }

    List<Work> in(FileEntry entry) {
        List<Work> found = new ArrayList<>();
        Map<String, Work> loose = new LinkedHashMap<>();
        collect(entry, List.of(), found, loose);
        loose.values().forEach(work -> found.addAll(versionsOf(work)));
        return found;
    }

    boolean isUntouched(Work work) {
        return work.files().size() == 1 && untouched.test(work);
    }

    /** The files under a project's source folder. */
    static List<FileEntry> sourcesOf(FileEntry project) {
        Optional<FileEntry> folder = Optional.of(project);
        for (String name : Work.SOURCES.split("/", -1)) {
            folder = folder.flatMap(above -> above.child(name));
        }
        return folder.stream()
                .flatMap(root -> root.all().stream())
                .filter(Work::isJava)
                .toList();
    }

    static boolean isOtherArchive(FileEntry entry) {
        return entry.kind() == Kind.FILE && OTHER_ARCHIVE.matcher(entry.name()).matches();
    }

    private void collect(FileEntry entry, List<FileEntry> above, List<Work> found, Map<String, Work> loose) {
        if (Work.isJava(entry)) {
            if (above.isEmpty() || !headOf(entry).isTest) {
                FileEntry root = sourceFolder(entry, above);
                loose.computeIfAbsent(root.location(), key -> new Work(root, new ArrayList<>()))
                        .files()
                        .add(entry);
            }
            return;
        }
        Work project = new Work(entry, sourcesOf(entry));
        boolean isProject = !project.files().isEmpty();
        if (isProject) {
            found.add(project);
            if (!isUntouched(project)) {
                return;
            }
        }
        int before = found.size() + loose.size();
        List<FileEntry> here = Stream.concat(above.stream(), Stream.of(entry)).toList();
        boolean isBuilt = Stream.of("src", "pom.xml", Work.PROPERTIES)
                        .anyMatch(name -> entry.child(name).isPresent())
                || entry.children().stream().anyMatch(Work::isJava);
        for (FileEntry child : entry.children()) {
            if (!(isProject && child.name().equals("src"))
                    && !(isBuilt && child.name().equals("target"))) {
                collect(child, here, found, loose);
            }
        }
        if (!isProject && before == found.size() + loose.size() && mayHideWork(entry)) {
            found.add(project);
        }
    }

    private static boolean mayHideWork(FileEntry entry) {
        return entry.kind() == Kind.BROKEN
                || isOtherArchive(entry)
                || (FileEntry.isZip(entry.name()) && HandIn.refusalOf(entry).isPresent());
    }

    /** A file's folder, or the one above the folders that spell its package. */
    private FileEntry sourceFolder(FileEntry file, List<FileEntry> above) {
        List<String> parts = headOf(file).packageParts;
        int root = above.size() - 1 - parts.size();
        if (root >= 0
                && above.stream().skip(root + 1L).map(FileEntry::name).toList().equals(parts)) {
            return above.get(root);
        }
        return above.isEmpty() ? file : above.get(above.size() - 1);
    }

    /** Files that declare the same class are versions, or different students' work. The other files go with each. */
    private List<Work> versionsOf(Work loose) {
        List<FileEntry> rivals = loose.files().stream()
                .filter(file -> !headOf(file).type.isEmpty())
                .collect(Collectors.groupingBy(file -> headOf(file).type, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
        if (rivals.size() < 2) {
            return List.of(loose);
        }
        String type = headOf(rivals.get(0)).type;
        List<FileEntry> others = loose.files().stream()
                .filter(file -> !headOf(file).type.equals(type))
                .limit(HandIn.MOST_JAVA_FILES)
                .toList();
        return rivals.stream()
                .map(file -> new Work(
                        file, Stream.concat(Stream.of(file), others.stream()).toList()))
                .toList();
    }

    private Head headOf(FileEntry file) {
        return heads.computeIfAbsent(file, key -> {
            String text = file.beginning();
            Optional<String> packageName =
                    PACKAGE.matcher(text).results().findFirst().map(match -> match.group(1));
            return new Head(
                    packageName.map(name -> List.of(name.split("\\.", -1))).orElse(List.of()),
                    typeIn(text),
                    text.contains("org.junit") || typeIn(text).endsWith("Test"));
        });
    }

    /** The name of a source's first public class, else of its first, or nothing. A file that does not compile has one too. */
    static String typeIn(String source) {
        return TYPE.matcher(source)
                .results()
                .min(Comparator.comparing(match -> !match.group().contains("public")))
                .map(match -> match.group(1))
                .orElse("");
    }
}
