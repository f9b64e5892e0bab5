package dev.plyboard.engine.handin;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.archive.FileEntry;
import dev.plyboard.engine.archive.FileEntry.Kind;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Tells whose the entries of a folder are, from the names that course systems give them. */
final class ExportNames {

    /** {@code Ann Lee_1234_assignsubmission_file}, as a folder or before a file's name. */
    private static final Pattern MOODLE =
            Pattern.compile("(?<name>.+?)_(?<id>\\d+)_assignsubmission_[a-z]+_?(?<file>.*)");

    /** {@code Homework 1_alee_attempt_2025-01-31-02-51-33_Siege.java}, beside a receipt that ends in {@code .txt}. */
    private static final Pattern BLACKBOARD =
            Pattern.compile(".+_(?<name>(?<id>[^_]+))_attempt_(?<time>\\d{4}(?:-\\d\\d){5})_?(?<file>.*)");

    /** {@code leeann_LATE_1234_56789_Siege-1.java}: the student's number, and then the file's. */
    private static final Pattern CANVAS = Pattern.compile(
            "(?<name>[^_\\d]+)_(?:LATE_|late_)?(?<id>\\d{3,})_(?:\\d{3,}_|(?=(?:text|link)\\.html))(?<file>.+)");

    private static final Pattern GRADESCOPE = Pattern.compile("(?<name>submission_(?<id>\\d+))(?<file>)");
    private static final String GRADESCOPE_NAMES = "submission_metadata.yml";
    private static final int MOST_MEGABYTES = 64;

    private static final Pattern RECEIPT = Pattern.compile("Name: (.+) \\((.*)\\)");

    /**
     * An entry, and whose it is.
     *
     * @param named whether a course system has said so, which makes all beneath it one student's
     */
    record Owned(String student, String id, FileEntry entry, boolean named) {}

    private ExportNames() {}

    static boolean isNamed(FileEntry entry) {
        return match(entry).isPresent();
    }

    /** The folder's entries in their order, with those of one student gathered in a folder. */
    static List<Owned> in(FileEntry folder) {
        Map<String, Owned> listed = folder.child(GRADESCOPE_NAMES)
                .map(file -> submitters(file, folder))
                .orElse(Map.of());
        Map<Object, List<FileEntry>> byStudent = new LinkedHashMap<>();
        for (FileEntry entry : folder.children()) {
            if (listed.isEmpty() || !entry.name().equals(GRADESCOPE_NAMES)) {
                Object key = match(entry).<Object>map(ExportNames::studentOf).orElse(byStudent.size());
                byStudent.computeIfAbsent(key, any -> new ArrayList<>()).add(entry);
            }
        }
        List<Owned> owned = new ArrayList<>();
        for (List<FileEntry> entries : byStudent.values()) {
            FileEntry first = entries.get(0);
            owned.add(Optional.ofNullable(listed.get(first.name()))
                    .or(() -> match(first).map(match -> gathered(match, entries)))
                    .orElseGet(() -> new Owned(withoutAssignment(first, folder), "", first, false)));
        }
        return owned;
    }

    private static Optional<Matcher> match(FileEntry entry) {
        return Stream.of(MOODLE, BLACKBOARD, CANVAS, GRADESCOPE)
                .map(pattern -> pattern.matcher(entry.name()))
                .filter(Matcher::matches)
                .findFirst();
    }

    /** Blackboard's user names may hold the underscore that parts them from the title, so the title counts too. */
    private static String studentOf(Matcher match) {
        return match.group().substring(0, match.end("id")).replaceFirst("_(LATE|late)_", "_");
    }

    /** GitHub Classroom clones into {@code ASSIGNMENT-submissions/ASSIGNMENT-USER}. */
    private static String withoutAssignment(FileEntry entry, FileEntry folder) {
        String prefix = folder.stem().replaceFirst("(?<=-)submissions$", "");
        return !prefix.equals(folder.stem()) && entry.stem().startsWith(prefix)
                ? entry.stem().substring(prefix.length())
                : entry.stem();
    }

    /** Only the last of Blackboard's attempts counts. */
    private static Owned gathered(Matcher first, List<FileEntry> entries) {
        String student = first.group("name");
        String id = first.group("id");
        String attempt = entries.stream()
                .map(ExportNames::attemptOf)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        List<FileEntry> files = new ArrayList<>();
        for (FileEntry entry : entries) {
            String name = match(entry).orElseThrow().group("file");
            if (name.equals(".txt")) {
                Matcher receipt = RECEIPT.matcher(entry.beginning());
                if (receipt.lookingAt()) {
                    student = receipt.group(1);
                    id = receipt.group(2);
                }
            } else if (attemptOf(entry).equals(attempt)) {
                files.add(name.isEmpty() ? entry : entry.renamed(name));
            }
        }
        FileEntry shown =
                files.stream().filter(Work::isJava).findFirst().orElse(files.isEmpty() ? entries.get(0) : files.get(0));
        return new Owned(student, id, FileEntry.holding(Kind.FOLDER, student, shown.location(), files), true);
    }

    private static String attemptOf(FileEntry entry) {
        Matcher match = BLACKBOARD.matcher(entry.name());
        return match.matches() ? match.group("time") : "";
    }

    /** Gradescope's list of who handed in each folder. It is read as a tree of text, since it has Ruby's own tags. */
    private static Map<String, Owned> submitters(FileEntry file, FileEntry folder) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(MOST_MEGABYTES << 20);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        Map<String, Node> submissions;
        try {
            submissions = fieldsOf(new Yaml(options).compose(new StringReader(file.text(MOST_MEGABYTES))));
        } catch (IOException | YAMLException | BadInputException unreadable) {
            // The folders keep their numbers, and the file gets a row like any other that is no work.
            return Map.of();
        }
        Map<String, Owned> owners = new HashMap<>();
        for (FileEntry entry : folder.children()) {
            if (fieldsOf(submissions.get(entry.name())).get(":submitters") instanceof SequenceNode people
                    && !people.getValue().isEmpty()) {
                owners.put(entry.name(), new Owned(each(people, ":name"), each(people, ":sid"), entry, true));
            }
        }
        return owners;
    }

    private static String each(SequenceNode people, String field) {
        return people.getValue().stream()
                .map(person -> fieldsOf(person).get(field) instanceof ScalarNode value ? value.getValue() : "")
                .collect(Collectors.joining(", "));
    }

    private static Map<String, Node> fieldsOf(@Nullable Node node) {
        Map<String, Node> fields = new HashMap<>();
        if (node instanceof MappingNode mapping) {
            for (NodeTuple field : mapping.getValue()) {
                if (field.getKeyNode() instanceof ScalarNode key) {
                    fields.put(key.getValue(), field.getValueNode());
                }
            }
        }
        return fields;
    }
}
