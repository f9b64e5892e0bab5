package dev.plyboard.cli.workshop;

import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.workshop.Grade;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Grades as a table for a spreadsheet, by RFC 4180. */
final class Csv {

    /** Without it, Excel misreads names that are not ASCII. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final List<String> COLUMNS = List.of(
            "dir",
            "exercise",
            "passed",
            "status",
            "right",
            "cases",
            "mistakes",
            "message",
            "student",
            "id",
            "mark",
            "note");

    /** What a spreadsheet would take for a formula, also where its locale splits cells at semicolons or tabs. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t])(?=[\\s\\p{Z}\"]*[=+\\-@＝＋－＠])");

    private Csv() {}

    static String of(List<GradeReport> all) {
        List<Map<String, Boolean>> verdicts = all.stream()
                .map(graded -> graded.job().counts() ? graded.verdicts() : Map.<String, Boolean>of())
                .toList();
        List<String> rules = verdicts.stream()
                .flatMap(row -> row.keySet().stream())
                .distinct()
                .toList();
        StringBuilder table = new StringBuilder(BYTE_ORDER_MARK)
                .append(row(
                        COLUMNS.stream(), rules.stream().map(rule -> COLUMNS.contains(rule) ? "rule " + rule : rule)));
        for (int i = 0; i < all.size(); i++) {
            Map<String, Boolean> own = all.get(i).mark().isPresent() ? verdicts.get(i) : Map.of();
            table.append(row(
                    cells(all.get(i)),
                    rules.stream().map(rule -> !own.containsKey(rule) ? "" : own.get(rule) ? "1" : "0")));
        }
        return table.toString();
    }

    private static Stream<String> cells(GradeReport graded) {
        Grade grade = graded.grade();
        return Stream.of(
                graded.folder(),
                grade.exercise(),
                String.valueOf(grade.passed()),
                grade.status().id(),
                String.valueOf(grade.right()),
                String.valueOf(grade.cases()),
                String.join(" ", graded.mistakes()),
                grade.message().lines().limit(2).collect(Collectors.joining(": ")),
                graded.student(),
                graded.job().handIn().id(),
                graded.mark()
                        .map(mark -> BigDecimal.valueOf(mark)
                                .setScale(4, RoundingMode.HALF_UP)
                                .stripTrailingZeros()
                                .toPlainString())
                        .orElse(""),
                graded.writtenNote());
    }

    private static String row(Stream<String> fixed, Stream<String> rules) {
        return CSVFormat.RFC4180.format(
                        Stream.concat(fixed, rules).map(Csv::asText).toArray()) + "\r\n";
    }

    static String asText(String value) {
        return FORMULA.matcher(PlainText.line(value)).replaceAll("$1'");
    }
}
