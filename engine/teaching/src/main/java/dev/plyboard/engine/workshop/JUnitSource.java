package dev.plyboard.engine.workshop;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import java.lang.reflect.RecordComponent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Cases as JUnit tests that show their boards. */
record JUnitSource(RequiredMethod signature) {
    private static final String DEEPER = "        ";

    /** A test class with these tests in it. It imports all that any later test may need. */
    String testClass(List<String> tests) {
        return """
                package %s;

                import static org.junit.jupiter.api.Assertions.assertEquals;

                import dev.plyboard.api.Side;
                import dev.plyboard.api.grid.*;
                import dev.plyboard.engine.exercise.Letters;
                import java.util.*;
                import org.junit.jupiter.api.Test;

                /** A few examples. Add your own: "workshop grade --as-test" prints a failure in this form. */
                class %sTest {
                %s}
                """.formatted(
                        signature.packageName,
                        signature.className,
                        tests.stream()
                                .map(test -> test.indent(4))
                                .collect(Collectors.joining("\n"))
                                .replaceAll("(?m) +$", ""));
    }

    String test(String name, Record given, Object expected) {
        StringBuilder body = new StringBuilder();
        List<String> names = Stream.of(given.getClass().getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        List<Object> arguments = ValueText.components(given);
        for (int i = 0; i < names.size(); i++) {
            String comment = arguments.get(i) instanceof Point point ? " // " + point : "";
            body.append("var " + names.get(i) + " = " + literal(arguments.get(i)) + ";" + comment + "\n");
        }
        body.append("assertEquals(%s, %s.%s(%s));"
                .formatted(literal(expected), signature.className, signature.methodName, String.join(", ", names)));
        return "@Test\nvoid " + methodName(name) + "() {\n" + body.toString().indent(4) + "}";
    }

    private String literal(Object value) {
        if (value instanceof String text) {
            return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
        } else if (value instanceof Side side) {
            return "Side." + side.name();
        } else if (value instanceof Point point) {
            return "new Point(" + point.x() + ", " + point.y() + ")";
        } else if (value instanceof Grid<?> grid) {
            String rows = Stream.of(ValueText.diagram(grid).split("/"))
                    .map(row -> DEEPER + String.join(" ", row.split("")) + "\n")
                    .collect(Collectors.joining());
            return (ValueText.holdsLetters(grid) ? "Letters" : "Diagram") + ".read(\"\"\"\n" + rows + DEEPER
                    + "\"\"\")";
        } else if (value instanceof Set<?> set) {
            return call("Set.of", set.stream().sorted(Comparator.comparing(ValueText::write)));
        } else if (value instanceof List<?> list) {
            return call("List.of", list.stream());
        } else if (value instanceof Optional<?> optional) {
            return call(optional.isPresent() ? "Optional.of" : "Optional.empty", optional.stream());
        } else if (value instanceof Record record) {
            String type = signature.className + "." + record.getClass().getSimpleName();
            return call("new " + type, ValueText.components(record).stream());
        }
        return value.toString();
    }

    private String call(String function, Stream<?> arguments) {
        return arguments.map(this::literal).collect(Collectors.joining(", ", function + "(", ")"));
    }

    private static String methodName(String words) {
        String name = Pattern.compile("[^A-Za-z0-9]+(.?)")
                .matcher(words.replace("'", ""))
                .replaceAll(gap -> gap.group(1).toUpperCase(Locale.ROOT));
        return SourceVersion.isName(name) ? name : "example" + name;
    }
}
