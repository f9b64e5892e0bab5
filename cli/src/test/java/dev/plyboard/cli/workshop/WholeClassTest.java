package dev.plyboard.cli.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class of 30 with known mistakes and messy packaging, from the export's zip to the spreadsheet. */
@Tag("slow")
class WholeClassTest {

    private static final List<String> RULES =
            List.of("legal-moves", "corner-first", "occupied", "play", "turn", "outcome");

    @TempDir
    Path dir;

    private TeachersGame game;
    private final Map<String, byte[]> export = new LinkedHashMap<>();
    private final List<String> expected = new ArrayList<>();

    /** A source, with its status, its mark and a digit for each rule. */
    private record Answer(String source, String result) {}

    @Test
    void everyMarkIsRight() throws IOException {
        Cli cli = Cli.in(dir.resolve("home"));
        game = TeachersGame.assign(dir.resolve("teacher"), cli);
        String start = Files.readString(game.handout().resolve(TeachersGame.SOURCE));
        String play = "Point above =";
        Answer right = new Answer(game.model(), "passed 1 111111");
        Answer corner = new Answer(game.edited("== 16", "== 17"), "wrong 0.8333 101111");
        Answer below = new Answer(game.edited("NORTH", "SOUTH"), "wrong 0.8333 111011");
        Answer two = new Answer(corner.source.replace("winByRow(3)", "winByRow(4)"), "wrong 0.6667 101110");

        folder("Ann Lee/", right, "Ann Lee");
        folder("ben/week 3/final/siege/", corner, "ben");
        folder("Zoe\u0308 Mu\u0308ller/", below, "Zoë Müller");
        folder("=1+1/", two, "'=1+1");
        folder("李明/", right, "李明");
        folder("cy/mine/", below, "cy");
        export.putAll(project("cy/original/", start));
        folder("dee/", new Answer(start, "wrong 0 000000"), "dee");
        folder("eve/", two, "eve");
        export.put("eve/workshop.properties", bytes("format=1\nexercise=gomoku-five"));
        folder("fay/", corner, "fay");
        export.remove("fay/workshop.properties");
        folder("gus/", below, "gus");
        export.put("gus/target/generated/Siege.java", bytes(right.source));
        export.put("gus/.git/Siege.java", bytes(right.source));
        export.put("__MACOSX/gus/._Siege.java", new byte[] {0, 5, 22, 7});
        folder("tuesday/hal/", right, "tuesday/hal");
        folder("tuesday/ivy/", corner, "tuesday/ivy");
        file("jo.zip", zip(project("", right.source)), "jo", right.result);
        file("kim/outer.zip", zip(Map.of("inner.zip", zip(project("siege/", two.source)))), "kim", two.result);
        file("lee.zip", zip(Map.of("siege\\src\\main\\java\\Siege.java", bytes(below.source))), "lee", below.result);
        file("Siege.java", bytes(corner.source), "Siege", corner.result);
        file("max/Siege.java", bytes("\uFEFF" + right.source), "max", right.result);
        file("Ned O'Neil_11_assignsubmission_file/a.zip", zip(project("a/", below.source)), "Ned O'Neil", below.result);
        file("Oli, Jr._12_assignsubmission_file_Siege.java", bytes(right.source), "Oli, Jr.", right.result);
        file("patpia_LATE_301_9001_Siege-1.java", bytes(right.source), "patpia", right.result);
        file("quinn_302_9002_siege.zip", zip(project("siege/", two.source)), "quinn", two.result);
        file("HW_ray_attempt_2025-01-31-09-00-00_Siege.java", bytes(corner.source), "ray", corner.result);
        folder(
                "loops/",
                new Answer(game.edited(play, "while (point != null) {} " + play), "time-limit 0 000000"),
                "loops");
        String flood = "while (point != null) System.out.print(\"x\".repeat(99999)); ";
        folder("floods/", new Answer(game.edited(play, flood + play), "output-limit 0 000000"), "floods");
        folder("typo/", new Answer(game.edited(play, "Point ="), "not-compiled 0 000000"), "typo");
        file(
                "escapes.zip",
                zip(Map.of("Siege.java", bytes(right.source), "../escaped.txt", bytes("x"))),
                "escapes",
                "unreadable");
        file("sam.pdf", bytes("%PDF"), "sam", "unreadable");
        file("tia.rar", bytes("Rar!"), "tia", "unreadable");
        file("uma/", bytes(""), "uma", "unreadable");
        file("vic.zip", Arrays.copyOf(zip(project("", right.source)), 500), "vic", "unreadable");

        Path zip = Files.write(dir.resolve("export.zip"), zip(export));
        Path csv = dir.resolve("marks.csv");
        Path reports = dir.resolve("reports");
        Cli.Result result = cli.run(
                "workshop",
                "grade",
                zip.toString(),
                "--plugin=" + game.file(),
                "--csv=" + csv,
                "--reports=" + reports,
                "--seconds=6",
                "--json");

        List<CSVRecord> rows = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Files.readString(csv)))
                .getRecords();
        assertThat(rows).hasSize(30).map(WholeClassTest::summary).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(result.jsonLines()).hasSize(30);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("its folder names gomoku-five, but the class's task is siege");
        assertThat(reports.toFile().list()).hasSize(30);
        assertThat(reports.resolve("tuesday-ivy.txt"))
                .content(UTF_8)
                .contains("83%", "WRONG  corner-first", "expected");
    }

    private static String summary(CSVRecord row) {
        String rules = RULES.stream().map(row::get).collect(Collectors.joining());
        return String.join(" ", row.get("student"), row.get("status"), row.get("mark"), rules)
                .strip();
    }

    private void folder(String prefix, Answer answer, String student) throws IOException {
        export.putAll(project(prefix, answer.source));
        expected.add(student + " " + answer.result);
    }

    private void file(String name, byte[] content, String student, String result) {
        export.put(name, content);
        expected.add(student + " " + result);
    }

    private Map<String, byte[]> project(String prefix, String source) throws IOException {
        return Map.of(
                prefix + TeachersGame.SOURCE,
                bytes(source),
                prefix + "workshop.properties",
                Files.readAllBytes(game.handout().resolve("workshop.properties")));
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
