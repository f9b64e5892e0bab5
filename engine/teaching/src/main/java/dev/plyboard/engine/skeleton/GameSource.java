package dev.plyboard.engine.skeleton;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.nodeTypes.NodeWithImplements;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.Type;
import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.CompileException;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.compiler.SourceCompiler;
import dev.plyboard.engine.source.JavaFile;
import dev.plyboard.engine.source.PackedSources;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one file that a game is written in, from which a skeleton is cut. */
public final class GameSource {
    /** What a skeleton goes on implementing. Any other capability is the model's own business. */
    private static final Set<String> KEPT_CAPABILITIES = Set.of("Positions", "Editing", "Chance", "Hidden");

    private static final Pattern LOOKS_LIKE_CODE =
            Pattern.compile("[;{}]\\s*$|->|==|&&|\\w\\(.*\\)", Pattern.MULTILINE);
    private static final String STAND_IN = "Withheld";

    private final CompilationUnit unit;
    private final TypeDeclaration<?> type;
    final Members members;
    private final String className;

    /** The source of a game, or a {@link BadInputException} if it is not one file that stands alone. */
    public GameSource(Game<?, ?> game) {
        Class<?> compiled = game.getClass();
        className = compiled.getName();
        String unfit = game.id() + " cannot be an assignment: ";
        if (!compiled.getSuperclass().getName().startsWith("dev.plyboard.api.")
                || game.variants().get(0).rules().isPresent()) {
            throw new BadInputException(unfit + "its rules must be one file that builds on no other game");
        }
        unit = PackedSources.textOf(compiled)
                .flatMap(text -> JavaFile.parse(text.replace("\r\n", "\n")))
                .orElseThrow(
                        () -> new BadInputException(unfit + "its source is needed, so give --plugin the .java file"));
        type = unit.getTypes().stream()
                .filter(one -> one.getNameAsString().equals(compiled.getSimpleName()))
                .findFirst()
                .orElseThrow();
        members = new Members(unit, type, compiled);
    }

    public String className() {
        return className;
    }

    /** The classes of a version of this file, as a submission's would be compiled, or a {@link CompileException}. */
    public Classes compile(String text) throws IOException {
        return new SourceCompiler(SharedApi.ENGINE.classPath(), SourceCompiler.GAME_IMPORTS)
                .compile(List.of(new Source(type.getNameAsString() + ".java", text)));
    }

    /** Whether a student's file can be trusted to read a position as the model does. */
    public boolean givesPositions() {
        return !members.positionsNeedRules();
    }

    /** The file without its rules, and without the bodies of these helpers. */
    String skeleton(Set<String> withheld) {
        SourceEdits edits = new SourceEdits(unit);
        Set<BodyDeclaration<?>> given = members.given(withheld);
        for (BodyDeclaration<?> member : members.all) {
            if (!given.contains(member)) {
                edits.remove(member);
            } else if (members.isRequired(member) || members.isWithheld(member, withheld)) {
                String note = members.isRequired(member)
                        ? "Write this rule."
                        : "The model has a helper here, which the code you were given calls. It is not marked.";
                member.asMethodDeclaration()
                        .getBody()
                        .ifPresent(body -> edits.replace(body, emptyBody(member.asMethodDeclaration(), note)));
            }
        }
        if (type instanceof NodeWithImplements<?> declared) {
            edits.keepOnly(
                    declared.getImplementedTypes(),
                    kept -> KEPT_CAPABILITIES.contains(((ClassOrInterfaceType) kept).getNameAsString()));
        }
        String imports = SourceCompiler.GAME_IMPORTS.stream()
                .filter(name -> unit.getImports().stream()
                        .noneMatch(
                                own -> own.isAsterisk() && own.getNameAsString().equals(name)))
                .map(name -> "import " + name + ".*;\n")
                .collect(Collectors.joining());
        unit.getPackageDeclaration()
                .ifPresent(declaration -> edits.append(declaration, "\n\n" + imports.stripTrailing()));
        return (unit.getPackageDeclaration().isPresent() ? "" : imports) + edits.text();
    }

    /** The whole game, except that the code which a student is given finds these helpers empty. The rules still have them. */
    String withHelpersEmptiedForGivenCode(Set<String> helpers) {
        SourceEdits edits = new SourceEdits(unit);
        List<BodyDeclaration<?>> emptied = members.all.stream()
                .filter(member -> members.isWithheld(member, helpers))
                .toList();
        for (BodyDeclaration<?> member : members.all) {
            if (members.isWithheld(member, helpers)) {
                MethodDeclaration twin = member.asMethodDeclaration().clone().removeBody();
                twin.setName(twin.getNameAsString() + STAND_IN).getAnnotations().clear();
                edits.append(member, "\n" + twin.toString().replaceFirst(";\\s*$", " ") + emptyBody(twin, ""));
            } else if (!members.servesRules(member) || member.isFieldDeclaration()) {
                Members.tokensOf(member, true)
                        .filter(token -> emptied.stream().anyMatch(helper -> members.mayMean(token, helper)))
                        .forEach(token -> edits.replace(token, token.getText() + STAND_IN));
            }
        }
        return edits.text();
    }

    /** What the comments in the rules say, each as a paragraph. One that looks like code is left out. */
    public List<String> commentsOnRules() {
        return members.all.stream()
                .filter(member -> members.servesRules(member) && member.isMethodDeclaration())
                .flatMap(member -> Stream.concat(
                        JavaFile.gapBefore(member)
                                .sorted(Comparator.comparing(
                                        token -> token.getRange().orElseThrow().begin)),
                        Members.tokensOf(member, true)))
                .filter(token -> token.getCategory().isComment())
                .map(token -> token.getText().replaceAll("^/[*/]+|\\*/$|(?m)^\\s*\\*(?!/)|\\{@\\w+ #?([^}]*)}", "$1"))
                .filter(text -> !LOOKS_LIKE_CODE.matcher(text).find())
                .map(text -> text.replaceAll("\\s+", " ").strip())
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private static String emptyBody(MethodDeclaration method, String note) {
        String indent = "\n"
                + " ".repeat(method.getBegin().map(begin -> begin.column - 1).orElse(0));
        return "{" + indent + "    // " + note + indent + "    " + emptyAnswer(method) + indent + "}";
    }

    /** Nothing, in the method's own type; or else an argument of that type, as it came. */
    private static String emptyAnswer(MethodDeclaration method) {
        Type type = method.getType();
        String name = type instanceof ClassOrInterfaceType named ? named.getNameAsString() : type.asString();
        return switch (name) {
            case "void" -> "return;";
            case "boolean" -> "return false;";
            case "int", "long", "double" -> method.getNameAsString().equals("weight") ? "return 1;" : "return 0;";
            case "List", "Set", "Map" -> "return " + name + ".of();";
            case "Optional", "OptionalInt", "Stream", "IntStream" -> "return " + name + ".empty();";
            default ->
                method.getParameters().stream()
                        .filter(parameter -> parameter.getType().equals(type))
                        .findFirst()
                        .map(parameter -> "return " + parameter.getNameAsString() + ";")
                        .orElse("throw new UnsupportedOperationException(\"" + method.getNameAsString()
                                + " is not written yet\");");
        };
    }
}
