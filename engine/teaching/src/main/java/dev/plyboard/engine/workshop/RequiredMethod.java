package dev.plyboard.engine.workshop;

import com.github.javaparser.JavaToken;
import com.github.javaparser.TokenRange;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.exercise.Exercise;
import dev.plyboard.engine.exercise.Handout;
import dev.plyboard.engine.source.JavaFile;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The method that an exercise asks for, as its model solution declares it. */
final class RequiredMethod {
    final String packageName;
    final String className;
    final String methodName;
    final String stub;
    private final String packageLine;
    private final String head;
    private final List<String> types;

    RequiredMethod(Exercise<?, ?> exercise) {
        Handout handout = exercise.handout();
        Supplier<BadInputException> unfit = () -> new BadInputException("the model solution of '" + exercise.id()
                + "' must be Java that declares a package, a public class, and a public static method");
        CompilationUnit model =
                JavaFile.parse(handout.solution().replace("\r\n", "\n")).orElseThrow(unfit);
        TypeDeclaration<?> type = model.getTypes().stream()
                .filter(TypeDeclaration::isPublic)
                .findFirst()
                .orElseThrow(unfit);
        MethodDeclaration method = type.getMethods().stream()
                .filter(one -> one.isPublic() && one.isStatic())
                .findFirst()
                .orElseThrow(unfit);
        packageName = model.getPackageDeclaration().orElseThrow(unfit).getNameAsString();
        packageLine = textOf(model.getPackageDeclaration().orElseThrow());
        className = type.getNameAsString();
        methodName = method.getNameAsString();
        head = method.getParameters().stream()
                .map(RequiredMethod::textOf)
                .collect(Collectors.joining(", ", textOf(method.getType()) + " " + methodName + "(", ")"));
        types = Stream.concat(
                        Stream.of(method.getType()),
                        method.getParameters().stream().map(Parameter::getType))
                .map(one -> unqualified(one.asString()))
                .toList();
        JavaToken brace =
                method.getBody().flatMap(Node::getTokenRange).orElseThrow(unfit).getBegin();
        String indent = "\n" + " ".repeat(method.getBegin().orElseThrow().column - 1);
        stub = new TokenRange(brace.findFirstToken(), brace)
                + indent + "    // Write this method."
                + indent + "    return " + handout.placeholder() + ";"
                + indent + "}\n}\n";
    }

    /** Where the student's file lies below a source folder, without its suffix. */
    String path() {
        return packageName.replace('.', '/') + "/" + className;
    }

    /** The model, or an edit of it, in another package. */
    String movedTo(String otherPackage, String source) {
        return source.replace(packageLine, "package " + otherPackage + ";");
    }

    /** The method in a class whose name ends so, in any package. This runs none of the classes' code. */
    Optional<Method> in(Classes classes, String ending) {
        ClassLoader loader = classes.loader("submission", SharedApi.ENGINE.loader());
        try {
            for (String name : classes.names()) {
                if (("." + name).endsWith("." + ending)) {
                    return Stream.of(loader.loadClass(name).getDeclaredMethods())
                            .filter(this::fits)
                            .findFirst();
                }
            }
            return Optional.empty();
        } catch (ClassNotFoundException | LinkageError | SecurityException unloadable) {
            return Optional.empty();
        }
    }

    private boolean fits(Method method) {
        Stream<Type> its =
                Stream.concat(Stream.of(method.getGenericReturnType()), Stream.of(method.getGenericParameterTypes()));
        return method.getName().equals(methodName)
                && Modifier.isStatic(method.getModifiers())
                && its.map(type -> unqualified(type.getTypeName())).toList().equals(types);
    }

    private static String textOf(Node node) {
        return node.getTokenRange().orElseThrow().toString();
    }

    private static String unqualified(String typeName) {
        return typeName.replaceAll("\\w+[.$]|\\s", "");
    }

    @Override
    public String toString() {
        return "public static " + head;
    }
}
