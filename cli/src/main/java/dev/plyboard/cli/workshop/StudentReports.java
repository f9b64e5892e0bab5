package dev.plyboard.cli.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.cli.console.Columns;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.text.PlainText;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** A text file for each student, named so that any system can store it and no two fall together. */
final class StudentReports {

    private static final int LONGEST_NAME = 50;

    private StudentReports() {}

    static void write(List<GradeReport> all, Path folder, OutputFiles outputFiles) {
        Set<String> taken = new HashSet<>();
        for (GradeReport graded : all) {
            String base =
                    fileName((graded.student() + " " + graded.job().handIn().id()).strip());
            String name = base;
            for (int copy = 2; !taken.add(name.toUpperCase(Locale.ROOT)); copy++) {
                name = base + "-" + copy;
            }
            Path file = folder.resolve(name + ".txt");
            byte[] content = textOf(graded).getBytes(UTF_8);
            if (!OutputFiles.holds(file, content)) {
                outputFiles.write(file, content);
            }
        }
    }

    /** Letters and digits stay. Windows keeps some names for its devices. */
    static String fileName(String student) {
        String name = student.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceFirst("^-", "")
                .replaceFirst("^(.{" + LONGEST_NAME + "}).+", "$1")
                .replaceFirst("-$", "");
        return name.matches("(?i)|con|prn|aux|nul|(com|lpt)\\p{N}")
                ? "student" + (name.isEmpty() ? "" : "-" + name)
                : name;
    }

    private static String textOf(GradeReport graded) {
        Columns head = new Columns()
                .row("Student", graded.student())
                .row("Task", graded.grade().exercise())
                .row("Graded", graded.folder())
                .row(
                        "Mark",
                        graded.mark().map(mark -> Math.round(100 * mark) + "%").orElse("none"));
        if (!graded.writtenNote().isEmpty()) {
            head.row("Note", graded.writtenNote());
        }
        return head.lines().stream().map(PlainText::line).collect(Collectors.joining("\n", "", "\n\n"))
                + graded.feedback() + "\n";
    }
}
