package dev.plyboard.engine.allowlist;

import dev.plyboard.engine.allowlist.ClassOutline.Member;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Follows what a submission names to the class that declares it, as the JVM will, and looks that up in the list. */
final class Linkage {
    private static final AllowList ALLOWED = AllowList.RULES_CODE;

    private final Map<String, ClassOutline> own;

    /** Takes the submission's classes, by their internal names. */
    Linkage(Map<String, ClassOutline> own) {
        this.own = own;
    }

    /** The class that keeps a type from being used, if one does. */
    Optional<String> refused(Type type) {
        return switch (type.getSort()) {
            case Type.ARRAY -> refused(type.getElementType());
            case Type.METHOD ->
                Stream.concat(Stream.of(type.getArgumentTypes()), Stream.of(type.getReturnType()))
                        .flatMap(part -> refused(part).stream())
                        .findFirst();
            case Type.OBJECT -> isKnown(type.getInternalName()) ? Optional.empty() : Optional.of(type.getClassName());
            default -> Optional.empty();
        };
    }

    /** The class or member that keeps a member from being used through this owner, if one does. */
    Optional<String> refused(String owner, Member member) {
        Type named = Type.getObjectType(owner);
        if (named.getSort() == Type.ARRAY) {
            return member.name().equals("clone") ? refused(named) : refused("java/lang/Object", member);
        } else if (!isKnown(owner)) {
            return Optional.of(named.getClassName());
        }
        List<ClassOutline> declaring = ancestry(owner).stream()
                .filter(type -> type.members().contains(member))
                .toList();
        // A class of the submission's that comes first hides the rest. If none is found, a refused parent has it.
        if (declaring.isEmpty() || own.containsKey(declaring.get(0).name())) {
            return Optional.empty();
        }
        ClassOutline first = declaring.get(0);
        // What a class inherits from a parent that is not public counts as its own.
        boolean listed = !first.isPublic() || ALLOWED.has(first.name(), member.name());
        String type = first.name().replace('/', '.');
        return listed
                ? refused(Type.getType(member.descriptor()))
                : Optional.of(member.name().equals("<init>") ? "new " + type : type + "." + member.name());
    }

    /** The methods of the submission's own interfaces that a class has, and may answer with an inherited method. */
    Stream<Member> promisedBy(ClassOutline type) {
        return ancestry(type.name()).stream()
                .skip(1)
                .filter(ancestor -> own.containsKey(ancestor.name()))
                .flatMap(ancestor -> ancestor.members().stream())
                .filter(member ->
                        member.descriptor().startsWith("(") && !member.name().startsWith("<"));
    }

    private boolean isKnown(String type) {
        return own.containsKey(type) || ALLOWED.has(type);
    }

    /** A class, its parents, and then all their interfaces. A parent that is itself refused is left out. */
    private List<ClassOutline> ancestry(String name) {
        List<ClassOutline> found = new ArrayList<>();
        for (Optional<ClassOutline> next = Optional.of(outline(name)); next.isPresent(); ) {
            ClassOutline type = next.get();
            found.add(type);
            next = type.parent().filter(parent -> mayFollow(type, parent)).map(this::outline);
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < found.size(); i++) {
            ClassOutline type = found.get(i);
            type.interfaces().stream()
                    .filter(parent -> mayFollow(type, parent) && seen.add(parent))
                    .forEach(parent -> found.add(outline(parent)));
        }
        return found;
    }

    private boolean mayFollow(ClassOutline type, String parent) {
        return !own.containsKey(type.name()) || isKnown(parent);
    }

    private ClassOutline outline(String name) {
        ClassOutline submitted = own.get(name);
        return submitted != null ? submitted : ClassOutline.ofInstalled(name);
    }
}
