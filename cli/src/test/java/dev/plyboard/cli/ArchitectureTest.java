package dev.plyboard.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    static final List<String> GAMES = List.of("gomoku", "checkers", "go");

    private static JavaClasses product;

    @BeforeAll
    static void read() {
        product = importProduct();
    }

    static JavaClasses importProduct() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .withImportOption(location -> !location.contains("/test-classes/"))
                .importPackages("dev.plyboard");
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void nothingOutsideAGameDependsOnIt(String game) {
        classes()
                .that()
                .resideInAPackage("dev.plyboard." + game + "..")
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAPackage("dev.plyboard." + game + "..")
                .check(product);
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void rulesUseOnlyTheApiAndTheJdk(String game) {
        String rules = "dev.plyboard." + game + ".rules..";
        classes()
                .that()
                .resideInAPackage(rules)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(rules, "dev.plyboard.api..", "java..", "org.jspecify..")
                .check(product);
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void rulesHoldNoTracing(String game) {
        noClasses()
                .that()
                .resideInAPackage("dev.plyboard." + game + ".rules..")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("Trace")
                .check(product);
    }

    @Test
    void theApiStandsAlone() {
        classes()
                .that()
                .resideInAPackage("dev.plyboard.api..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.plyboard.api..", "java..", "org.jspecify..")
                .check(product);
    }

    @Test
    void onlyTheTopsOfTheCommandLineAndTheServerKnowTheInjector() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.plyboard.cli", "dev.plyboard.web")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.google.inject..")
                .check(product);
    }

    /** The games may share a name for the same role, and so may their trainers. */
    @Test
    void oneNameMeansOneThing() {
        Map<String, Set<String>> places = new TreeMap<>();
        product.stream()
                .filter(type -> type.isTopLevelClass()
                        && !type.getSimpleName().equals("package-info")
                        && !type.getPackageName().startsWith("dev.plyboard.testing"))
                .forEach(type -> places.computeIfAbsent(type.getSimpleName(), name -> new TreeSet<>())
                        .add(type.getPackageName()
                                .replaceFirst("plyboard\\.(" + String.join("|", GAMES) + ")\\b.*", "GAME")));
        assertThat(places)
                .allSatisfy((name, packages) -> assertThat(packages).as(name).hasSize(1));
    }

    @Test
    void thereIsNoStaticState() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .check(product);
    }

    @ParameterizedTest
    @ValueSource(strings = {"engine", "web", "cli"})
    void packagesFormNoCycle(String module) {
        slices().matching("dev.plyboard." + module + ".(**)")
                .should()
                .beFreeOfCycles()
                .check(product);
    }

    /** ArchUnit does not see string constants, so this reads the sources. */
    @Test
    void theFrameworkNeverTestsAGamesId() throws IOException {
        String id = "\"(" + String.join("|", GAMES) + ")\"";
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("engine", "cli", "web")) {
            try (Stream<Path> files = Files.walk(Needs.checkout().resolve(module))) {
                files.filter(file -> file.toString().matches(".*src.main.*\\.(java|js)"))
                        .forEach(sources::add);
            }
        }
        assertThat(sources).isNotEmpty();
        for (Path source : sources) {
            assertThat(Files.readAllLines(source))
                    .as(source.toString())
                    .noneMatch(line -> !line.strip().matches("(/\\*|\\*|//).*") && line.matches(".*" + id + ".*"));
        }
    }

    /** The classes that are named store and play games, or show reviews. Every other gets a view from them. */
    @Test
    void noRouteOfAGameReachesItsSecrets() {
        noClasses()
                .that()
                .resideInAPackage("dev.plyboard.web..")
                .and()
                .haveNameNotMatching(
                        ".*\\.(Room|Rooms|SeenRooms|ServedGame|GameRunner|RecordRoutes|RecordEditor|RecordJson)(\\$.*)?")
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "the whole game is taken",
                        access -> access.getTarget()
                                .getFullName()
                                .matches(".*\\.(Room|Table)\\.(current|tree|node|index|seenBy)\\(.*")))
                .check(product);
    }

    @Test
    void theFrontEndsWriteFilesOnlyThroughOutputFiles() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.plyboard.cli..", "dev.plyboard.web..")
                .and()
                .doNotBelongToAnyOf(ShellFiles.class)
                .should()
                .callMethodWhere(
                        DescribedPredicate.describe(
                                "a file is written",
                                call -> call.getTarget()
                                        .getFullName()
                                        .matches(
                                                ".*\\.(Files\\.(write|copy|move|newOutputStream|newBufferedWriter)|AtomicFile\\.write).*")))
                .check(product);
    }
}
