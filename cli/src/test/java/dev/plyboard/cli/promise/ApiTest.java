package dev.plyboard.cli.promise;

import com.google.common.reflect.ClassPath;
import dev.plyboard.api.Game;
import java.io.IOException;
import java.util.List;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The API is what is public and not internal in the three libraries, and each game's class and rules. */
class ApiTest {
    private static final Pattern API_PACKAGE =
            Pattern.compile("dev\\.plyboard\\.(api|sgf|engine|\\w+\\.rules)(\\..*)?");

    private static List<Class<?>> api;

    @BeforeAll
    static void findTheApi() throws IOException {
        Stream<Class<?>> games = ServiceLoader.load(Game.class).stream().map(ServiceLoader.Provider::type);
        Stream<Class<?>> libraries = ClassPath.from(ApiTest.class.getClassLoader()).getAllClasses().stream()
                .filter(type -> API_PACKAGE.matcher(type.getPackageName()).matches())
                .filter(type -> !type.url().getPath().contains("/test-classes/"))
                .map(ClassPath.ClassInfo::load);
        api = Stream.concat(games.flatMap(ApiTest::withNested), libraries)
                .filter(Signatures::isExported)
                .toList();
    }

    @Test
    void whatWasReleasedStillCompilesAndLinks() throws IOException {
        Promises.named("api").mustBeKeptBy(Signatures.of(api));
    }

    private static Stream<Class<?>> withNested(Class<?> type) {
        return Stream.of(type.getNestMembers());
    }
}
