package dev.plyboard.engine.allowlist;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * What a class declares and what it builds on, in the JVM's internal names.
 *
 * @param parent none for {@code Object}
 */
record ClassOutline(
        String name, boolean isPublic, Optional<String> parent, List<String> interfaces, Set<Member> members) {
    private static final Map<String, ClassOutline> INSTALLED = new ConcurrentHashMap<>();

    /** A field, method or constructor. */
    record Member(String name, String descriptor) {}

    /** The outline of a class that is not loaded. */
    static ClassOutline of(ClassReader compiled) {
        Set<Member> members = new LinkedHashSet<>();
        compiled.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public @Nullable FieldVisitor visitField(
                            int access, String name, String descriptor, String signature, Object value) {
                        members.add(new Member(name, descriptor));
                        return null;
                    }

                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        members.add(new Member(name, descriptor));
                        return null;
                    }
                },
                ClassReader.SKIP_CODE);
        return new ClassOutline(
                compiled.getClassName(),
                Modifier.isPublic(compiled.getAccess()),
                Optional.ofNullable(compiled.getSuperName()),
                List.of(compiled.getInterfaces()),
                members);
    }

    /** The outline of a class of the JDK or of Plyboard. */
    static ClassOutline ofInstalled(String name) {
        return INSTALLED.computeIfAbsent(name, unknown -> {
            try (InputStream in = ClassOutline.class.getClassLoader().getResourceAsStream(name + ".class")) {
                return of(new ClassReader(in));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
