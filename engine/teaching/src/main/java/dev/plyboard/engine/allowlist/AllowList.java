package dev.plyboard.engine.allowlist;

import dev.plyboard.engine.catalogue.PackedFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The classes and members of the JDK and of Plyboard that a submission may use, as {@code allowed.txt} lists them. */
final class AllowList {
    static final AllowList RULES_CODE = new AllowList();

    /** By the internal name of a class, or of a package with a star. */
    private final Map<String, Predicate<String>> members = new HashMap<>();

    private AllowList() {
        PackedFiles.text(AllowList.class, "allowed.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .forEach(line -> add(List.of(line.split(" "))));
    }

    private void add(List<String> words) {
        String folder = words.get(0).replace('.', '/') + "/";
        if (words.contains("only") || words.contains("except")) {
            boolean only = words.get(2).equals("only");
            List<String> named = words.subList(3, words.size());
            members.put(folder + words.get(1), member -> named.contains(member) == only);
        } else {
            words.stream().skip(1).forEach(type -> members.put(folder + type, member -> true));
        }
    }

    boolean has(String type) {
        return entry(type).isPresent();
    }

    /** Whether a member that this class itself declares may be used. */
    boolean has(String type, String member) {
        return entry(type)
                .filter(allowed -> allowed.test(member.replace("<init>", "new")))
                .isPresent();
    }

    private Optional<Predicate<String>> entry(String type) {
        return Optional.ofNullable(members.getOrDefault(
                type, members.get(type.substring(0, type.lastIndexOf('/') + 1) + "*")));
    }
}
