package dev.plyboard.web.workshop;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is wrong on a line of the student's file. The compiler, the check of classes and a stack trace all write its place as "Name.java:12". */
record LineMark(int line, String text) {
    static List<LineMark> in(Stream<String> messages, String fileName) {
        Pattern place = Pattern.compile("\\b" + Pattern.quote(fileName) + ":(\\d{1,6})(: (error: )?)?");
        return messages.flatMap(String::lines)
                .flatMap(said -> place.matcher(said)
                        .results()
                        .map(found -> new LineMark(
                                Integer.parseInt(found.group(1)),
                                found.start() == 0 ? said.substring(found.end()) : said)))
                .distinct()
                .toList();
    }
}
