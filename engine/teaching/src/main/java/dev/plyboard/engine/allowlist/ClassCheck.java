package dev.plyboard.engine.allowlist;

import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.Source;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Finds what compiled classes use beyond the {@link AllowList}. It reads their bytes, and loads none of them. */
public final class ClassCheck extends ClassVisitor {

    /** A class here could take the name of an installed one, which would then be loaded in its place. */
    private static final Pattern RESERVED =
            Pattern.compile("(java|javax|jdk|sun|dev\\.plyboard|org\\.jspecify)(\\..*)?");

    private static final Pattern NO_CODE = Pattern.compile("\\s*(import\\s|/?\\*|//)");

    private final Linkage linkage;
    private final Source source;
    private final Map<String, Refusal> refusals;

    private ClassCheck(Linkage linkage, Source source, Map<String, Refusal> refusals) {
        super(Opcodes.ASM9);
        this.linkage = linkage;
        this.source = source;
        this.refusals = refusals;
    }

    /** What is not allowed, each thing once for a file, by file and line. None means that the classes may run. */
    public static List<Refusal> refusalsIn(Classes classes) {
        List<ClassReader> compiled = classes.names().stream()
                .map(classes::bytesOf)
                .map(ClassReader::new)
                .toList();
        Map<String, ClassOutline> own =
                compiled.stream().collect(Collectors.toMap(ClassReader::getClassName, ClassOutline::of));
        Linkage linkage = new Linkage(own);
        Map<String, Refusal> refusals = new LinkedHashMap<>();
        for (ClassReader reader : compiled) {
            Source source =
                    classes.sourceOf(reader.getClassName().replace('/', '.')).orElseThrow();
            ClassCheck check = new ClassCheck(linkage, source, refusals);
            check.declaration(Objects.requireNonNull(own.get(reader.getClassName())));
            reader.accept(check, ClassReader.SKIP_FRAMES);
        }
        return refusals.values().stream()
                .sorted(Comparator.comparing(Refusal::file).thenComparingInt(Refusal::line))
                .toList();
    }

    private void declaration(ClassOutline type) {
        String name = type.name().replace('/', '.');
        String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        if (RESERVED.matcher(packageName).matches()
                || ModuleLayer.boot().modules().stream()
                        .anyMatch(module -> module.getPackages().contains(packageName))) {
            refuseAtWord("declare " + name + " in a package of Java's or Plyboard's", "package");
        }
        Stream.concat(type.parent().stream(), type.interfaces().stream())
                .flatMap(parent -> linkage.refused(Type.getObjectType(parent)).stream())
                .forEach(parent -> refuseAtWord("use " + parent, lastWord(parent)));
        linkage.promisedBy(type)
                .flatMap(method -> linkage.refused(type.name(), method).stream())
                .forEach(inherited -> refuseAtWord("use " + inherited, lastWord(inherited)));
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        if (Modifier.isNative(access)) {
            refuseAtWord("declare the native method " + name, "native");
        } else if (name.equals("finalize") && descriptor.equals("()V")) {
            refuseAtWord("override java.lang.Object.finalize", name);
        }
        return new CodeCheck(
                linkage,
                (used, line) -> refusals.putIfAbsent(
                        source.name() + " use " + used, new Refusal("use " + used, source.name(), line)));
    }

    /** A class file has no line for a declaration, so this takes the first line of code that has a word. */
    private void refuseAtWord(String what, String word) {
        refusals.computeIfAbsent(source.name() + " " + what, first -> {
            Pattern whole = Pattern.compile("\\b" + Pattern.quote(word) + "\\b");
            List<String> lines = source.text().lines().toList();
            int index = IntStream.range(0, lines.size())
                    .filter(i -> !NO_CODE.matcher(lines.get(i)).lookingAt()
                            && whole.matcher(lines.get(i)).find())
                    .findFirst()
                    .orElse(0);
            return new Refusal(what, source.name(), index + 1);
        });
    }

    private static String lastWord(String name) {
        return name.replaceAll(".*[.$]", "");
    }
}
