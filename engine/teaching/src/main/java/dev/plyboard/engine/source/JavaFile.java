package dev.plyboard.engine.source;

import com.github.javaparser.JavaParser;
import com.github.javaparser.JavaToken;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ParserConfiguration.LanguageLevel;
import com.github.javaparser.Range;
import com.github.javaparser.StaticJavaParser;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithCondition;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.javadoc.description.JavadocInlineTag;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A parsed Java file. The parser is a library, so that this needs no compiler. */
public final class JavaFile {
    /**
     * A method or constructor from the first line of its comment, by the line of its name, to its last.
     *
     * @param ruleIds what it passes to {@code Violation.of} or {@code refuse} as a rule's id
     * @param relays whether it is handed words and makes no choice, as a shorthand for a refusal does
     */
    record Method(String name, int first, int declared, int last, List<String> ruleIds, boolean relays) {}

    private final List<String> lines;
    private final CompilationUnit unit;
    private final List<Method> methods;

    JavaFile(String source) {
        lines = source.lines().toList();
        unit = parse(source).orElseGet(CompilationUnit::new);
        methods = unit.getTypes().stream().flatMap(JavaFile::methodsIn).toList();
    }

    /** The syntax tree, unless the source has an error of syntax. */
    public static Optional<CompilationUnit> parse(String source) {
        ParserConfiguration newest = new ParserConfiguration().setLanguageLevel(LanguageLevel.BLEEDING_EDGE);
        // These attach comments and look for errors beyond syntax, which takes longer than the parsing.
        newest.getProcessors().clear();
        var parsed = new JavaParser(newest).parse(source);
        return parsed.getResult().filter(unit -> parsed.isSuccessful());
    }

    /** The outermost ones: a lambda or a local class is part of the method around it. */
    List<Method> methods() {
        return methods;
    }

    Optional<Method> methodAt(int line) {
        return methods.stream()
                .filter(method -> method.first() <= line && line <= method.last())
                .findFirst();
    }

    List<String> linesOf(Method method) {
        String own = String.join("\n", lines.subList(method.first() - 1, method.last()));
        return own.stripIndent().lines().toList();
    }

    /** The comment on a class as plain text. */
    Optional<String> commentOn(String className) {
        return unit.findFirst(
                        TypeDeclaration.class, type -> type.getNameAsString().equals(className))
                .flatMap(type -> gapBefore(type)
                        .filter(token -> token.getText().startsWith("/**"))
                        .findFirst())
                .map(comment -> plainText(comment.getText()));
    }

    private static String plainText(String javadoc) {
        String content = javadoc.substring("/*".length(), javadoc.length() - "*/".length());
        String text = StaticJavaParser.parseJavadoc(content, false).getDescription().getElements().stream()
                .map(part ->
                        part instanceof JavadocInlineTag tag ? tag.getContent().strip() : part.toText())
                .collect(Collectors.joining());
        return text.replace("<p>", " ").replaceAll("\\s+", " ").strip();
    }

    private static Stream<Method> methodsIn(Node node) {
        if (node instanceof BodyDeclaration<?> member
                && (member.isCallableDeclaration() || member.isCompactConstructorDeclaration())) {
            return member.findFirst(BlockStmt.class).map(body -> method(member)).stream();
        }
        return node.getChildNodes().stream().sorted(Node.NODE_BY_BEGIN_POSITION).flatMap(JavaFile::methodsIn);
    }

    private static Method method(Node member) {
        SimpleName name = ((NodeWithSimpleName<?>) member).getName();
        List<String> ruleIds = member.findAll(MethodCallExpr.class).stream()
                .filter(call -> call.getNameAsString().equals("refuse")
                        || (call.getNameAsString().equals("of")
                                && call.getScope().filter(JavaFile::isViolation).isPresent()))
                .flatMap(call -> call.getArguments().getFirst().flatMap(Expression::toStringLiteralExpr).stream())
                .map(StringLiteralExpr::asString)
                .distinct()
                .toList();
        Range range = member.getRange().orElseThrow();
        return new Method(
                name.asString(),
                firstLine(member),
                name.getBegin().orElseThrow().line,
                range.end.line,
                ruleIds,
                relays(member));
    }

    private static boolean relays(Node member) {
        return member.findAll(Parameter.class).stream()
                        .anyMatch(given -> given.getTypeAsString().equals("String"))
                && member.stream()
                        .noneMatch(part -> part instanceof NodeWithCondition
                                || part instanceof SwitchNode
                                || part instanceof LambdaExpr
                                || part instanceof StringLiteralExpr);
    }

    private static boolean isViolation(Expression scope) {
        return scope instanceof NodeWithSimpleName<?> named
                && named.getNameAsString().equals("Violation");
    }

    /** A comment on the line where the member before has ended belongs to that member. */
    private static int firstLine(Node member) {
        List<JavaToken> gap = gapBefore(member).toList();
        int shared = gap.isEmpty() ? 0 : lineOf(gap.get(gap.size() - 1));
        return gap.stream()
                .filter(token -> token.getCategory().isComment() && lineOf(token) > shared)
                .mapToInt(JavaFile::lineOf)
                .min()
                .orElse(member.getBegin().orElseThrow().line);
    }

    /** The comments and spaces before a declaration, the nearest first. */
    public static Stream<JavaToken> gapBefore(Node node) {
        return Stream.iterate(
                        node.getTokenRange().orElseThrow().getBegin().getPreviousToken(),
                        Optional::isPresent,
                        token -> token.flatMap(JavaToken::getPreviousToken))
                .map(Optional::orElseThrow)
                .takeWhile(token -> token.getCategory().isWhitespaceOrComment());
    }

    private static int lineOf(JavaToken token) {
        return token.getRange().orElseThrow().begin.line;
    }
}
