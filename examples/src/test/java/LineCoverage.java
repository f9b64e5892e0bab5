import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Loads the games anew, rewritten so that each line of their rules says when it runs. */
public final class LineCoverage extends ClassLoader {
    private static final Set<String> RAN = new HashSet<>();
    private static boolean listening;

    LineCoverage() {
        super(LineCoverage.class.getClassLoader());
    }

    /** The lines that some work runs, such as "Leg.java:41". */
    static Set<String> of(Runnable work) {
        RAN.clear();
        listening = true;
        work.run();
        listening = false;
        return Set.copyOf(RAN);
    }

    public static void ran(String line) {
        if (listening) {
            RAN.add(line);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        String path = name.replace('.', '/');
        Class<?> known = findLoadedClass(name);
        if (known != null) {
            return known;
        }
        boolean hasSource = getResource("META-INF/sources/" + path.replaceFirst("\\$.*", "") + ".java") != null;
        if (!hasSource && !name.matches("dev\\.plyboard\\.(go|gomoku|checkers)\\..*")) {
            return super.loadClass(name, resolve);
        }
        try (InputStream in = getResourceAsStream(path + ".class")) {
            byte[] code = hasSource ? rewritten(new ClassReader(in)) : in.readAllBytes();
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private static byte[] rewritten(ClassReader reader) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    private String file = "";

                    @Override
                    public void visitSource(String source, String debug) {
                        file = source;
                        super.visitSource(source, debug);
                    }

                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String type, String signature, String[] thrown) {
                        return new Reporting(file, super.visitMethod(access, name, type, signature, thrown));
                    }
                },
                0);
        return writer.toByteArray();
    }

    /** Reports before each call, jump and return, where no stack frame of the method is disturbed. */
    private static final class Reporting extends MethodVisitor {
        private final String file;
        private int line;

        Reporting(String file, MethodVisitor next) {
            super(Opcodes.ASM9, next);
            this.file = file;
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            line = number;
            super.visitLineNumber(number, start);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
            report();
            super.visitMethodInsn(opcode, owner, name, type, isInterface);
        }

        @Override
        public void visitJumpInsn(int opcode, Label label) {
            report();
            super.visitJumpInsn(opcode, label);
        }

        @Override
        public void visitInsn(int opcode) {
            if (Opcodes.IRETURN <= opcode && opcode <= Opcodes.RETURN) {
                report();
            }
            super.visitInsn(opcode);
        }

        private void report() {
            super.visitLdcInsn(file + ":" + line);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, "LineCoverage", "ran", "(Ljava/lang/String;)V", false);
        }
    }
}
