package dev.plyboard.engine.skeleton;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.nodeTypes.NodeWithImplements;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The methods, fields and nested types of a game's file, sorted by who needs them: the rules, or the code that names and
 * draws the game. Members go by their names alone, so overloads stand or fall together.
 */
@SuppressWarnings("ReferenceEquality") // Two nodes of a syntax tree are equal if they merely read alike.
final class Members {
    /** What a student is given: how the game is named, set up, written and drawn. */
    private static final Set<String> PRESENTATION = Set.of(
            "id",
            "title",
            "summary",
            "sides",
            "options",
            "variants",
            "view",
            "art",
            "bottom",
            "notation",
            "parse",
            "start",
            "writePosition",
            "readPosition",
            "optionsImpliedBy",
            "pgnVariants",
            "pieces",
            "put",
            "clear",
            "giveTurn");

    /** The rules that a student must write. Any other, such as {@code check}, follows from these or is not marked. */
    private static final Set<String> REQUIRED =
            Set.of("legalMoves", "play", "outcome", "isChanceTurn", "weight", "seenBy", "moveSeenBy", "sample");

    /** The rules that are taken out with no trace. Whatever else a game overrides, such as its evaluation, is too. */
    private static final Set<String> OPTIONAL = Set.of("check", "unlistedMoves", "withdraw");

    /** A constant of these types tells the words of the game, and nothing of its logic. */
    private static final Set<String> VOCABULARY = Set.of("Move", "Side", "Option", "Cell");

    private static final Set<String> OF_VALUES =
            Set.of("toString", "path", "toMove", "capturedBy", "equals", "hashCode");

    final List<BodyDeclaration<?>> all = new ArrayList<>();
    private final TypeDeclaration<?> game;
    private final Set<String> inherited;
    private final Set<BodyDeclaration<?>> ofRules;

    Members(CompilationUnit unit, TypeDeclaration<?> game, Class<?> compiled) {
        this.game = game;
        unit.getTypes().forEach(this::addAll);
        inherited = Stream.concat(
                        Stream.of(compiled.getInterfaces()),
                        Stream.<Class<?>>iterate(compiled.getSuperclass(), Objects::nonNull, Class::getSuperclass))
                .flatMap(type -> Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods())))
                .filter(method -> (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0)
                .map(Method::getName)
                .collect(Collectors.toSet());
        ofRules = reachedFrom(all.stream().filter(this::isRule), member -> true);
    }

    /** Whether the student must write this. */
    boolean isRequired(BodyDeclaration<?> member) {
        return overrides(member, REQUIRED::contains);
    }

    /** Whether this is one of the rules, or something that they use. */
    boolean servesRules(BodyDeclaration<?> member) {
        return ofRules.contains(member);
    }

    /** The members of the skeleton, given the helper methods whose bodies are withheld. */
    Set<BodyDeclaration<?>> given(Set<String> withheld) {
        Stream<BodyDeclaration<?>> roots = all.stream().filter(member -> isRequired(member) || isPresentation(member));
        return reachedFrom(roots, member -> !isRequired(member) && !isWithheld(member, withheld));
    }

    boolean isWithheld(BodyDeclaration<?> member, Set<String> withheld) {
        return member.isMethodDeclaration()
                && isHelper(member)
                && namesOf(member).anyMatch(withheld::contains);
    }

    /** The names of the helper methods that both the rules and the given code use, but for those that are withheld. */
    Set<String> shared(Set<String> withheld) {
        return given(withheld).stream()
                .filter(member -> member.isMethodDeclaration() && isHelper(member) && servesRules(member))
                .filter(member -> !isWithheld(member, withheld))
                .flatMap(Members::namesOf)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The names of all that some helpers call, directly or not. */
    Set<String> calledBy(Set<String> helpers) {
        return reachedFrom(all.stream().filter(member -> isWithheld(member, helpers)), member -> true).stream()
                .flatMap(Members::namesOf)
                .collect(Collectors.toSet());
    }

    /** Whether reading or writing a position takes code that may be withheld. */
    boolean positionsNeedRules() {
        Set<String> shared = shared(Set.of());
        return reachedFrom(
                        all.stream().filter(member -> overrides(member, name -> name.endsWith("Position"))),
                        member -> true)
                .stream()
                .anyMatch(member -> isWithheld(member, shared));
    }

    /** What a member itself says: all of a method or field, but of a type only its head and its constants. */
    static Stream<JavaToken> tokensOf(BodyDeclaration<?> member, boolean withBody) {
        List<? extends Node> apart = member instanceof TypeDeclaration<?> type
                ? type.getMembers()
                : withBody
                        ? List.of()
                        : member.toMethodDeclaration().flatMap(MethodDeclaration::getBody).stream()
                                .toList();
        Set<JavaToken> others = Collections.newSetFromMap(new IdentityHashMap<>());
        apart.forEach(node -> node.getTokenRange().orElseThrow().forEach(others::add));
        return StreamSupport.stream(member.getTokenRange().orElseThrow().spliterator(), false)
                .filter(token -> !others.contains(token));
    }

    static Stream<String> namesOf(BodyDeclaration<?> member) {
        if (member instanceof FieldDeclaration field) {
            return field.getVariables().stream().map(VariableDeclarator::getNameAsString);
        }
        return member instanceof NodeWithSimpleName<?> named ? Stream.of(named.getNameAsString()) : Stream.empty();
    }

    private void addAll(TypeDeclaration<?> type) {
        all.add(type);
        for (BodyDeclaration<?> member : type.getMembers()) {
            if (member instanceof TypeDeclaration<?> nested) {
                addAll(nested);
            } else {
                all.add(member);
            }
        }
    }

    private boolean isRule(BodyDeclaration<?> member) {
        return isRequired(member) || overrides(member, OPTIONAL::contains);
    }

    private boolean isPresentation(BodyDeclaration<?> member) {
        return member == game
                || overrides(member, PRESENTATION::contains)
                || (member instanceof FieldDeclaration field
                        && field.getElementType() instanceof ClassOrInterfaceType type
                        && VOCABULARY.contains(type.getNameAsString())
                        && ownerOf(member) == game)
                || (member instanceof NodeWithImplements<?> type
                        && type.getImplementedTypes().stream().anyMatch(Members::isMove)
                        && ownerOf(member) == game);
    }

    private static boolean isMove(ClassOrInterfaceType type) {
        return type.getNameAsString().equals("Move");
    }

    private boolean overrides(BodyDeclaration<?> member, Predicate<String> name) {
        return member instanceof MethodDeclaration method
                && ownerOf(member) == game
                && !method.isPrivate()
                && !method.isStatic()
                && inherited.contains(method.getNameAsString())
                && name.test(method.getNameAsString());
    }

    private boolean isHelper(BodyDeclaration<?> member) {
        return !overrides(member, name -> true) && !comesWithItsType(member);
    }

    /** A type is not whole without its constructors, its state, and the methods by which the engine knows it. */
    private boolean comesWithItsType(BodyDeclaration<?> member) {
        if (member instanceof MethodDeclaration method) {
            return ownerOf(member) != game
                    && (OF_VALUES.contains(method.getNameAsString()) || method.isAnnotationPresent(Override.class));
        }
        return member instanceof FieldDeclaration field
                ? !field.isStatic() && ownerOf(member) != game
                : !member.isTypeDeclaration();
    }

    private Set<BodyDeclaration<?>> reachedFrom(
            Stream<BodyDeclaration<?>> roots, Predicate<BodyDeclaration<?>> entered) {
        Set<BodyDeclaration<?>> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<BodyDeclaration<?>> waiting = new ArrayDeque<>(roots.toList());
        while (!waiting.isEmpty()) {
            BodyDeclaration<?> member = waiting.pop();
            if (reached.add(member)) {
                Map<String, List<JavaToken>> used = tokensOf(member, entered.test(member))
                        .filter(token -> token.getCategory().isIdentifier())
                        .collect(Collectors.groupingBy(JavaToken::getText));
                all.stream()
                        .filter(other -> ownerOf(other) == member
                                ? comesWithItsType(other)
                                : isHelper(other)
                                        && other != game
                                        && namesOf(other)
                                                .flatMap(name -> used.getOrDefault(name, List.of()).stream())
                                                .anyMatch(token -> mayMean(token, other)))
                        .forEach(waiting::push);
                if (ownerOf(member) instanceof TypeDeclaration<?> owner && owner != game) {
                    waiting.push(owner);
                }
            }
        }
        return reached;
    }

    /** Whether a name in the code may mean a member. After {@code board.}, it cannot mean one of the game's own. */
    boolean mayMean(JavaToken name, BodyDeclaration<?> member) {
        Optional<JavaToken> dot = beside(name, JavaToken::getPreviousToken)
                .filter(token -> List.of(".", "::").contains(token.getText()));
        boolean isGames = dot.flatMap(token -> beside(token, JavaToken::getPreviousToken))
                .map(scope -> List.of("this", game.getNameAsString()).contains(scope.getText()))
                .orElse(true);
        return namesOf(member).anyMatch(name.getText()::equals)
                && (member.isTypeDeclaration()
                        || (member.isMethodDeclaration() == isCall(name) && (isGames || ownerOf(member) != game)));
    }

    private static boolean isCall(JavaToken name) {
        return beside(name, JavaToken::getNextToken)
                        .filter(token -> token.getText().equals("("))
                        .isPresent()
                || beside(name, JavaToken::getPreviousToken)
                        .filter(token -> token.getText().equals("::"))
                        .isPresent();
    }

    private static Optional<JavaToken> beside(JavaToken token, Function<JavaToken, Optional<JavaToken>> step) {
        Optional<JavaToken> next = step.apply(token);
        while (next.filter(found -> found.getCategory().isWhitespaceOrComment()).isPresent()) {
            next = next.flatMap(step);
        }
        return next;
    }

    private static Node ownerOf(BodyDeclaration<?> member) {
        return member.getParentNode().orElseThrow();
    }
}
