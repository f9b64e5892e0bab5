package dev.plyboard.cli.promise;

import dev.plyboard.api.Internal;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a caller or a subclass can see of some types, with generics and null annotations. */
final class Signatures {
    private static final List<Class<?>> ROOTS = List.of(Object.class, Record.class, Enum.class);

    private Signatures() {}

    static Facts of(Collection<Class<?>> types) {
        Facts facts = new Facts();
        for (Class<?> type : types) {
            String name = type.getName();
            facts.state(name, "is " + kindOf(type) + typeParameters(type));
            for (Class<?> owner : lineage(type)) {
                supertypes(owner).map(parent -> "is a " + parent).forEach(fact -> add(facts, type, owner, fact));
                members(owner)
                        .filter(member -> owner == type || !(member instanceof Constructor))
                        .forEach(member -> add(facts, type, owner, describe(member)));
            }
            demands(type).forEach(duty -> facts.demand(name, duty));
        }
        return facts;
    }

    /** Whether it is public or protected, within a type that is, and not marked as internal. */
    static boolean isExported(Class<?> type) {
        return isVisible(type.getModifiers(), type)
                && !type.getPackage().isAnnotationPresent(Internal.class)
                && (type.getEnclosingClass() == null || isExported(type.getEnclosingClass()));
    }

    private static void add(Facts facts, Class<?> type, Class<?> owner, String fact) {
        String brief = brief(fact);
        // What comes from a hidden superclass is promised nowhere else.
        if (owner == type || !isExported(owner)) {
            facts.state(type.getName(), brief);
        } else {
            facts.imply(type.getName(), brief);
        }
    }

    private static Stream<String> demands(Class<?> type) {
        boolean open = !Modifier.isFinal(type.getModifiers())
                && !type.isSealed()
                && (type.isInterface() || members(type).anyMatch(Constructor.class::isInstance));
        Stream<String> ofType = Stream.concat(
                Stream.of("no subclass").filter(duty -> !open),
                Stream.of("no direct instance")
                        .filter(duty -> !type.isInterface() && Modifier.isAbstract(type.getModifiers())));
        return open ? Stream.concat(ofType, demandsOnSubclass(type)) : ofType;
    }

    /** An internal method counts too, since a subclass has to implement it all the same. */
    private static Stream<String> demandsOnSubclass(Class<?> type) {
        Map<String, Method> inForce = new TreeMap<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                inForce.merge(erasure(method), method, (nearer, other) -> nearer);
            }
        }
        for (Method method : type.getMethods()) {
            inForce.merge(erasure(method), method, (nearer, other) -> nearer);
        }
        return inForce.values().stream().flatMap(method -> {
            int modifiers = method.getModifiers();
            if (Modifier.isAbstract(modifiers) && method.getDefaultValue() == null) {
                return Stream.of("implementing " + erasure(method));
            }
            boolean fixed = Modifier.isFinal(modifiers) && isVisible(modifiers, method);
            return fixed && isOurs(method.getDeclaringClass())
                    ? Stream.of("not overriding " + erasure(method))
                    : Stream.empty();
        });
    }

    /** The type and those of ours that it extends. */
    private static List<Class<?>> lineage(Class<?> type) {
        Stream<Class<?>> parents =
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
        return Stream.concat(
                        Stream.of(type), parents.filter(Signatures::isOurs).flatMap(parent -> lineage(parent).stream()))
                .distinct()
                .toList();
    }

    private static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("dev.plyboard.");
    }

    private static Stream<String> supertypes(Class<?> type) {
        Stream<Type> parent = Stream.ofNullable(type.getSuperclass())
                .filter(raw -> !ROOTS.contains(raw) && isExported(raw))
                .map(raw -> type.getGenericSuperclass());
        List<Class<?>> raw = List.of(type.getInterfaces());
        Stream<Type> interfaces =
                raw.stream().filter(Signatures::isExported).map(one -> type.getGenericInterfaces()[raw.indexOf(one)]);
        return Stream.concat(parent, interfaces).map(Type::getTypeName);
    }

    /** The members that a stranger can use, less those that every object has. */
    static Stream<Member> members(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> !member.isSynthetic() && isVisible(member.getModifiers(), (AnnotatedElement) member))
                .filter(member -> !(member instanceof Method method
                        && erasure(method).matches("toString\\(\\)|hashCode\\(\\)|equals\\(Object\\)")));
    }

    private static boolean isVisible(int modifiers, AnnotatedElement element) {
        return (Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers))
                && !element.isAnnotationPresent(Internal.class);
    }

    private static String kindOf(Class<?> type) {
        String kind = type.isAnnotation()
                ? "an annotation"
                : type.isInterface()
                        ? "an interface"
                        : type.isEnum() ? "an enum" : type.isRecord() ? "a record" : "a class";
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        return kind + (inner ? ", inner" : "") + (Modifier.isProtected(type.getModifiers()) ? ", protected" : "");
    }

    /** The name comes first, so that the lines sort by it. */
    static String describe(Member member) {
        int modifiers = member.getModifiers();
        String manner = (Modifier.isProtected(modifiers) ? ", protected" : "")
                + (Modifier.isStatic(modifiers) ? ", static" : "");
        if (member instanceof Field field) {
            return field.getName() + ": " + field.getAnnotatedType() + manner
                    + (Modifier.isFinal(modifiers) ? "" : ", writable");
        }
        Executable code = (Executable) member;
        String parameters = list(code.getAnnotatedParameterTypes(), AnnotatedType::toString);
        String thrown = list(code.getGenericExceptionTypes(), Type::getTypeName);
        return (code instanceof Method ? code.getName() : "new")
                + typeParameters(code)
                + "(" + (code.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")"
                + (code instanceof Method ? ": " + code.getAnnotatedReturnType() : "")
                + manner
                + (thrown.isEmpty() ? "" : ", throws " + thrown);
    }

    private static String typeParameters(GenericDeclaration declaration) {
        String all = list(declaration.getTypeParameters(), variable -> {
            String bounds =
                    list(variable.getAnnotatedBounds(), Objects::toString).replace(", ", " & ");
            return variable.getName() + (bounds.equals(Object.class.getName()) ? "" : " extends " + bounds);
        });
        return all.isEmpty() ? "" : "<" + all + ">";
    }

    private static String erasure(Method method) {
        return method.getName() + "(" + list(method.getParameterTypes(), Class::getSimpleName) + ")";
    }

    private static String brief(String text) {
        return text.replaceAll(
                        "\\b(java\\.(lang|util)\\.(?=[A-Z])|dev\\.plyboard\\.|org\\.jspecify\\.annotations\\.)", "")
                .replace("@Nullable()", "@Nullable");
    }

    private static <T> String list(T[] items, Function<T, String> name) {
        return Stream.of(items).map(name).collect(Collectors.joining(", "));
    }
}
