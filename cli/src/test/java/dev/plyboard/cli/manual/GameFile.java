package dev.plyboard.cli.manual;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The game that a page has the reader write. A block of Java is the whole file, or members that are added to it. */
final class GameFile {
    private static final Pattern CLASS = Pattern.compile("(?m)^public (?:final )?class (\\w+).*\\{\n");
    private static final Pattern MEMBER_NAME = Pattern.compile("(\\w+)(?:\\(| =| \\{| implements)");

    private String name = "";
    private String head = "";
    private final Map<String, String> members = new LinkedHashMap<>();

    /** A member replaces its namesake. */
    void edit(String code) {
        Matcher whole = CLASS.matcher(code);
        String body = code;
        if (whole.find()) {
            name = whole.group(1) + ".java";
            head = code.substring(0, whole.end());
            body = code.substring(whole.end(), code.lastIndexOf('}'));
            members.clear();
        } else if (name.isEmpty()) {
            throw new AssertionError("this Java is neither a whole game nor part of a file that the page links to");
        }
        Map<String, String> edits = new LinkedHashMap<>();
        for (String member : body.split("\n\n(?= {0,4}\\S)")) {
            Matcher named = MEMBER_NAME.matcher(member.replaceAll("(?s)/\\*.*?\\*/", ""));
            edits.merge(named.find() ? named.group(1) : member, member, (one, overload) -> one + "\n" + overload);
        }
        members.putAll(edits);
    }

    String name() {
        return name;
    }

    String text() {
        return head + String.join("\n\n", members.values()) + "\n}\n";
    }
}
