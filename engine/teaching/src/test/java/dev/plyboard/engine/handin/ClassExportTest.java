package dev.plyboard.engine.handin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.engine.archive.FileEntry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each Java file ends in a word that tells which it is, and a row is a student with those words, or with a fault. */
class ClassExportTest {

    private static final String PROJECT = "src/main/java/Siege.java";

    @TempDir
    Path dir;

    @Test
    void moodleGivesAFolderOrAPrefix() throws IOException {
        assertThat(rowsOfZip(
                        "Ann Lee_11_assignsubmission_file_/work.zip",
                                zip("siege/" + PROJECT, java("ann"), "__MACOSX/siege/._Siege.java", "x"),
                        "Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html", "Hello",
                        "Ann Lee_12_assignsubmission_file_Siege.java", java("namesake"),
                        "Zoe\u0308_13_assignsubmission_file/v1/Siege.java", java("old"),
                        "Zoe\u0308_13_assignsubmission_file/v2/Siege.java", java("new")))
                .containsExactly("Ann Lee 11: ann", "Ann Lee 12: namesake", "Zoë 13: new");
    }

    @Test
    void canvasGivesAllFilesSideBySide() throws IOException {
        assertThat(rowsOfZip(
                        "leeann_101_9001_Siege-1.java", java("ann"),
                        "leeann_101_9002_Lines.java", "class Lines {} // lines",
                        "leeann_101_9003_SiegeTest.java", "class SiegeTest {} // test",
                        "okaforben_LATE_102_9004_siege.zip", zip(PROJECT, java("ben")),
                        "weichen_103_text.html", "Sorry"))
                .containsExactly(
                        "leeann 101: ann lines",
                        "okaforben 102: ben",
                        "weichen 103: there is no Java file here, only text.html");
    }

    @Test
    void blackboardGivesAttemptsAndReceipts() throws IOException {
        assertThat(rowsOfZip(
                        "HW_1_alee_attempt_2025-01-30-09-00-00_Siege.java",
                        java("first"),
                        "HW_1_alee_attempt_2025-01-31-09-00-00.txt",
                        "Name: Ann Lee (alee)\r\nAssignment: HW_1\r\n",
                        "HW_1_alee_attempt_2025-01-31-09-00-00_Siege.java",
                        java("second"),
                        "HW_1_b_lee_attempt_2025-01-31-09-00-00_Siege.java",
                        java("b"),
                        "HW_1_b_lee_attempt_2025-01-31-09-00-00.txt",
                        "Name: Bo Lee (b_lee)",
                        "HW_1_c_lee_attempt_2025-01-31-09-00-00.txt",
                        "Name: Cy Lee (c_lee)",
                        "HW_1_c_lee_attempt_2025-01-31-09-00-00_Siege.java",
                        java("c")))
                .containsExactly("Ann Lee alee: second", "Bo Lee b_lee: b", "Cy Lee c_lee: c");
    }

    @Test
    void gradescopeListsItsSubmitters() throws IOException {
        assertThat(rowsOfZip(
                        "assignment_7_export/submission_1/Siege.java", java("pair"),
                        "assignment_7_export/submission_2/Siege.java", java("unlisted"),
                        "assignment_7_export/submission_metadata.yml", """
                        submission_1:
                          :submitters:
                          - :name: Ann Lee
                            :sid: '007'
                          - :name: "Zo\\xEB"
                            :sid: 8
                          :created_at: !ruby/object:ActiveSupport::TimeWithZone
                            utc: 2025-01-31 09:00:00.000000000 Z
                        """))
                .containsExactly("Ann Lee, Zoë 007, 8: pair", "submission_2 2: unlisted");
    }

    @Test
    void classroomGivesClones() throws IOException {
        write(
                "siege-submissions/siege-alee/" + PROJECT,
                java("ann"),
                "siege-submissions/siege-alee/.git/Siege.java",
                java("git"),
                "siege-submissions/siege-alee/target/Siege.java",
                java("built"),
                "siege-submissions/siege-ben/README.md",
                "Nothing yet");
        assertThat(rows(dir)).containsExactly("alee: ann", "ben: there is no Java file here, only README.md");
    }

    @Test
    void everyEntryOfAFolderGetsOneRow() throws IOException {
        write(
                "ann/a/b/c/" + PROJECT,
                java("ann"),
                "ann/report.pdf",
                "%PDF",
                "ben/a-work/" + PROJECT,
                java("ben"),
                "ben/handout.zip",
                zip(PROJECT, java("untouched")),
                "cy/" + PROJECT,
                java("untouched"),
                "cy/Siege.java",
                java("cy"),
                "dee.java",
                java("dee"),
                "eve.java",
                java("eve"),
                "fay.pdf",
                "%PDF",
                "gus.rar",
                "Rar!",
                "hal.zip",
                "PK",
                "ivy/.DS_Store",
                "",
                "jo/src/Siege.java",
                java("jo"),
                "jo/src/lines/Lines.java",
                "package lines;\nclass Lines {} // lines",
                "kim.ZIP",
                zip("siege\\src\\main\\java\\Siege.java", java("kim"), "siege\\", ""),
                "tuesday/lee/Siege.java",
                java("lee"),
                "tuesday/max.zip",
                zip("Siege.java", java("max")));
        assertThat(rows(dir))
                .map(row -> row.replaceFirst("(no zip).*", "$1"))
                .containsExactly(
                        "ann: ann",
                        "ben: ben",
                        "cy: cy",
                        "dee: dee",
                        "eve: eve",
                        "fay: there is no Java file here, only fay.pdf",
                        "gus: gus.rar is not opened; hand in a zip",
                        "hal: hal.zip is damaged, or is no zip",
                        "ivy: there is no Java file here: it is empty",
                        "jo: jo lines",
                        "kim: kim",
                        "tuesday/lee: lee",
                        "tuesday/max: max");
        assertThat(rows(
                        dir.resolve("ann").resolve("a"),
                        dir.resolve("dee.java"),
                        dir.resolve("jo"),
                        dir.resolve("lost")))
                .containsExactly("a: ann", "dee: dee", "jo: jo lines", "lost: no such file or folder");
    }

    @Test
    void aCourseSystemsNameInAStudentsFolderIsNotTakenForTheStudents() throws IOException {
        write(
                "ann/Siege.java",
                java("ann"),
                "ben/Ann Lee_11_assignsubmission_file/Siege.java",
                java("ben"),
                "cy/siege_2025_0131_Siege.java",
                java("cy"),
                "dee/work/Ann Lee_11_assignsubmission_file/Siege.java",
                java("dee"),
                "dee/work/Eve_12_assignsubmission_file/Siege.java",
                java("more"),
                "eve/Siege.java",
                java("eve"));
        List<String> expected =
                List.of("ann: ann", "ben: ben", "cy: cy", "dee/Ann Lee 11: dee", "dee/Eve 12: more", "eve: eve");

        assertThat(rows(dir)).isEqualTo(expected);
        assertThat(rows(Stream.of("ann", "ben", "cy", "dee", "eve")
                        .map(dir::resolve)
                        .toArray(Path[]::new)))
                .isEqualTo(expected);
    }

    @Test
    void anExportKeepsItsNamesBesideLateWork() throws IOException {
        write(
                "export/Ann_11_assignsubmission_file/Siege.java",
                java("ann"),
                "export/Ben_12_assignsubmission_file/Siege.java",
                java("ben"),
                "late/Siege.java",
                java("late"));

        assertThat(rows(dir))
                .containsExactly("Ann 11: ann", "Ben 12: ben", "late: late")
                .isEqualTo(rows(dir.resolve("export"), dir.resolve("late")));
    }

    @Test
    void amongSectionsAnUntouchedHandoutIsAStudents() throws IOException {
        assertThat(rowsOfZip(
                        "inner.zip",
                        zip(
                                "a/ann/" + PROJECT,
                                java("ann"),
                                "a/ben/" + PROJECT,
                                java("ben"),
                                "b/cy/" + PROJECT,
                                java("cy"),
                                "b/dee/" + PROJECT,
                                java("untouched"))))
                .containsExactly("a/ann: ann", "a/ben: ben", "b/cy: cy", "b/dee: untouched");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "IBM437"})
    void namesWithoutTheFlagForUnicodeKeepTheirAccents(String charset) throws IOException {
        write(
                "class.zip",
                zip(
                        Charset.forName(charset),
                        header -> {},
                        "José Müller/Siege.java",
                        java("a"),
                        "Zoë/Siege.java",
                        java("b")));
        assertThat(rows(dir)).containsExactly("José Müller: a", "Zoë: b");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"../out.txt", "a/../../out.txt", "..\\out.txt", "/out.txt", "C:\\out.txt", ".git/../../out.txt"})
    void aZipThatEscapesFailsAlone(String path) throws IOException {
        assertFailsAlone(zip("siege/" + PROJECT, java("bad"), path, "x"), "leaves its folder");
    }

    @Test
    void anEscapeInTheClassesOwnZipIsChargedToItsFolder() throws IOException {
        assertThat(rowsOfZip("ann/Siege.java", java("ann"), "ben/Siege.java", java("ben"), "ben/../../x", "x"))
                .containsExactly("ann: ann", "ben: a zip has a path that leaves its folder: ben/../../x");
    }

    @Test
    void aZipWithALinkOrAPasswordFailsAlone() throws IOException {
        assertFailsAlone(
                zip(UTF_8, header -> header.setUnixMode(UnixStat.LINK_FLAG), "Siege.java", "../ann/Siege.java"),
                "holds a link");
        byte[] locked = zip("Siege.java", java("bad"));
        locked[directoryOf(locked) + 8] |= 1;
        assertFailsAlone(locked, "is encrypted");
    }

    @Test
    void aZipThatPassesALimitFailsAlone() throws IOException {
        byte[] large = zip("zeros", "0", "Siege.java", java("bad"));
        large[directoryOf(large) + 27] = 7;
        assertFailsAlone(large, "100 MB");
        assertFailsAlone(
                zip(IntStream.range(0, 10_001)
                        .boxed()
                        .flatMap(i -> Stream.of("f" + i, ""))
                        .toArray()),
                "10000 files");
        assertFailsAlone(zip("a/".repeat(5000) + "Siege.java", java("bad")), "64 deep");
        byte[] deep = zip("Siege.java", java("bad"));
        for (int i = 0; i < 8; i++) {
            deep = zip("inner.zip", deep);
        }
        assertFailsAlone(deep, "8 deep");
    }

    @Test
    void zipsThatMultiplyAreNotAllOpened() throws IOException {
        byte[] many = zip("a", "");
        for (int i = 0; i < 5; i++) {
            byte[] inner = many;
            many = zip(IntStream.range(0, 8)
                    .boxed()
                    .flatMap(copy -> Stream.of(copy + ".zip", inner))
                    .toArray());
        }
        write("ann.java", java("ann"), "bad.zip", many);
        assertThat(rows(dir)).containsExactly("ann: ann", "bad: a zip holds more than 1000 zips");
    }

    @Test
    void aFileThatIsNotAsItsZipDeclaresIsNotRead() throws IOException {
        byte[] lying = zip("Siege.java", java("bad"));
        lying[directoryOf(lying) + 24] = 5;
        write("bad.zip", lying);
        assertThatIOException().isThrownBy(() -> rows(dir));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToAnothersWorkIsNotFollowed() throws IOException {
        write("ann/Siege.java", java("ann"), "ben/.keep", "");
        Files.createSymbolicLink(dir.resolve("ben/Siege.java"), dir.resolve("ann/Siege.java"));
        assertThatThrownBy(() -> rows(dir)).hasMessage("Siege.java is a link, which is not followed");
    }

    private void assertFailsAlone(byte[] bad, String fault) throws IOException {
        write(
                "class/ann/Siege.java",
                java("ann"),
                "class/bad.zip",
                bad,
                "class.zip",
                zip("ann/Siege.java", java("ann"), "bad.zip", bad));
        for (String path : List.of("class", "class.zip")) {
            assertThat(rows(dir.resolve(path)))
                    .satisfiesExactly(
                            row -> assertThat(row).isEqualTo("ann: ann"),
                            row -> assertThat(row).startsWith("bad: ").contains(fault));
        }
        try (Stream<Path> files = Files.walk(dir)) {
            assertThat(files.filter(Files::isRegularFile)).hasSize(3);
        }
    }

    private List<String> rowsOfZip(Object... content) throws IOException {
        write("export.zip", zip(content));
        return rows(dir.resolve("export.zip"));
    }

    private static List<String> rows(Path... paths) throws IOException {
        List<String> rows = new ArrayList<>();
        try (ClassExport export =
                new ClassExport(work -> work.files().get(0).beginning().endsWith("untouched"))) {
            for (HandIn handIn : export.at(List.of(paths))) {
                StringBuilder row =
                        new StringBuilder((handIn.student() + " " + handIn.id()).strip() + ": " + handIn.fault());
                for (FileEntry file : handIn.work().files()) {
                    row.append(file.text(1).replaceFirst("(?s).*// ", "")).append(' ');
                }
                rows.add(row.toString().strip());
            }
        }
        return rows;
    }

    private static String java(String word) {
        return "public class Siege {} // " + word;
    }

    /** Names, each followed by its text or bytes. */
    private void write(Object... content) throws IOException {
        for (int i = 0; i < content.length; i += 2) {
            Path file = dir.resolve((String) content[i]);
            Files.createDirectories(file.resolveSibling(""));
            Files.write(file, bytes(content[i + 1]));
        }
    }

    private static byte[] zip(Object... content) throws IOException {
        return zip(UTF_8, header -> {}, content);
    }

    private static byte[] zip(Charset names, Consumer<ZipArchiveEntry> change, Object... content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            zip.setEncoding(names.name());
            zip.setUseLanguageEncodingFlag(false);
            for (int i = 0; i < content.length; i += 2) {
                ZipArchiveEntry header = new ZipArchiveEntry(((String) content[i]).replace('\\', '|'));
                header.setTime(1_700_000_000_000L);
                change.accept(header);
                zip.putArchiveEntry(header);
                zip.write(bytes(content[i + 1]));
                zip.closeArchiveEntry();
            }
        }
        // The library would turn backslashes into slashes.
        String written = bytes.toString(ISO_8859_1);
        for (int i = 0; i < content.length; i += 2) {
            String name = (String) content[i];
            written = name.contains("\\") ? written.replace(name.replace('\\', '|'), name) : written;
        }
        return written.getBytes(ISO_8859_1);
    }

    /** Where the first entry of the central directory begins. */
    private static int directoryOf(byte[] zip) {
        return new String(zip, ISO_8859_1).indexOf("PK\1\2");
    }

    private static byte[] bytes(Object content) {
        return content instanceof byte[] bytes ? bytes : content.toString().getBytes(UTF_8);
    }
}
