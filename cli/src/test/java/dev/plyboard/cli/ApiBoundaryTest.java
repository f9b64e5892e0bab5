package dev.plyboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import dev.plyboard.api.Internal;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** The line between what is kept for ever and what is marked {@link Internal}. */
class ApiBoundaryTest {
    private static JavaClasses product;

    @BeforeAll
    static void read() {
        product = ArchitectureTest.importProduct();
    }

    @Test
    void theApiExposesNothingInternal() {
        List<JavaClass> api = product.stream().filter(ApiBoundaryTest::isApi).toList();
        assertThat(api).extracting(JavaClass::getSimpleName).contains("Rules", "GameTree", "SgfNode", "GoBoard");
        assertThat(api.stream().flatMap(ApiBoundaryTest::leaks)).isEmpty();
    }

    @ParameterizedTest
    @FieldSource("dev.plyboard.cli.ArchitectureTest#GAMES")
    void aGameUsesOnlyWhatAnyPluginMay(String game) {
        String own = "dev.plyboard." + game + ".";
        List<JavaClass> types =
                product.stream().filter(type -> type.getName().startsWith(own)).toList();
        Stream<String> internalTypes = types.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use ->
                        !use.getTargetClass().getBaseComponentType().getName().startsWith(own))
                .filter(use -> isHidden(use.getTargetClass()))
                .map(Dependency::getDescription);
        Stream<String> internalMembers = types.stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(use -> !use.getTargetOwner().getName().startsWith(own))
                .filter(use -> use.getTarget().isAnnotatedWith(Internal.class))
                .map(use -> use.getDescription());
        assertThat(types).isNotEmpty();
        assertThat(Stream.concat(internalTypes, internalMembers)).isEmpty();
    }

    @Test
    void theFrontEndsAreInternalWhole() {
        assertThat(product.stream()
                        .filter(type -> type.getName().matches("dev\\.plyboard\\.(cli|web)\\..*"))
                        .filter(ApiBoundaryTest::isApi))
                .isEmpty();
    }

    private static Stream<String> leaks(JavaClass type) {
        Stream<JavaType> inherited = Stream.of(
                        type.getSuperclass().stream().toList(), type.getInterfaces(), type.getTypeParameters())
                .flatMap(Collection::stream);
        Stream<String> byMembers = type.getMembers().stream()
                .filter(member -> isVisible(member) && !member.isAnnotatedWith(Internal.class))
                .flatMap(member -> exposed(member.getFullName(), member.getAllInvolvedRawTypes().stream()));
        return Stream.concat(
                exposed(
                        type.getName(),
                        inherited
                                .flatMap(parent -> parent.getAllInvolvedRawTypes().stream())
                                .filter(parent -> !isInvisible(parent))),
                byMembers);
    }

    private static Stream<String> exposed(String where, Stream<JavaClass> types) {
        return types.filter(ApiBoundaryTest::isHidden).map(type -> where + " exposes " + type.getName());
    }

    /** A superclass that no stranger can name, and that passes no member on to one. */
    private static boolean isInvisible(JavaClass type) {
        return !isVisible(type) && type.getMembers().stream().noneMatch(ApiBoundaryTest::isVisible);
    }

    private static boolean isHidden(JavaClass type) {
        JavaClass element = type.getBaseComponentType();
        return element.getName().startsWith("dev.plyboard.") && !isApi(element);
    }

    private static boolean isApi(JavaClass type) {
        return isVisible(type)
                && !type.isAnnotatedWith(Internal.class)
                && !type.getPackage().isAnnotatedWith(Internal.class)
                && type.getEnclosingClass().map(ApiBoundaryTest::isApi).orElse(true);
    }

    private static boolean isVisible(HasModifiers element) {
        Set<JavaModifier> modifiers = element.getModifiers();
        return (modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED))
                && !modifiers.contains(JavaModifier.SYNTHETIC);
    }
}
