package dev.plyboard.cli.promise;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What a program may rely on, as lines under subjects. A release may add a line and never drop one. With a demand, such
 * as a method that must be implemented, it is the other way round.
 */
final class Facts {
    private static final String DEMAND = "demands ";
    private static final String INDENT = "  ";

    private final Map<String, SortedSet<String>> stated = new TreeMap<>();
    private final Set<List<String>> implied = new HashSet<>();

    static Facts parse(String text) {
        Facts facts = new Facts();
        String subject = "";
        for (String line : text.lines().filter(line -> !line.isBlank()).toList()) {
            if (line.startsWith(INDENT)) {
                facts.state(subject, line.substring(INDENT.length()));
            } else {
                subject = line;
            }
        }
        return facts;
    }

    void state(String subject, String fact) {
        stated.computeIfAbsent(subject, key -> new TreeSet<>()).add(fact);
    }

    void demand(String subject, String duty) {
        state(subject, DEMAND + duty);
    }

    /** A fact that keeps an old promise but makes no new one, such as a method that has moved up to a superclass. */
    void imply(String subject, String fact) {
        implied.add(List.of(subject, fact));
    }

    /** How these facts would break a program that relies on the released ones. */
    List<String> breaks(Facts released) {
        List<String> breaks = new ArrayList<>();
        released.stated.forEach((subject, promised) -> {
            Set<String> now = stated.get(subject);
            if (now == null) {
                breaks.add(subject + " is gone");
                return;
            }
            promised.stream()
                    .filter(fact -> !isDemand(fact) && !now.contains(fact) && !implied.contains(List.of(subject, fact)))
                    .forEach(fact -> breaks.add(subject + " has lost: " + fact));
            now.stream()
                    .filter(fact -> isDemand(fact) && !promised.contains(fact))
                    .forEach(fact -> breaks.add(subject + " newly " + fact));
        });
        return breaks;
    }

    /** These facts and all the earlier ones, less the demands that have been lifted. */
    String textWith(Facts released) {
        released.stated.forEach((subject, promised) ->
                promised.stream().filter(fact -> !isDemand(fact)).forEach(fact -> state(subject, fact)));
        StringBuilder text = new StringBuilder();
        stated.forEach((subject, facts) -> {
            text.append(text.isEmpty() ? "" : "\n").append(subject).append('\n');
            facts.forEach(fact -> text.append(INDENT).append(fact).append('\n'));
        });
        return text.toString();
    }

    private static boolean isDemand(String fact) {
        return fact.startsWith(DEMAND);
    }
}
