package dev.plyboard.engine.allowlist;

import dev.plyboard.engine.allowlist.ClassOutline.Member;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Looks at every instruction of a method that names a class or a member. */
final class CodeCheck extends MethodVisitor {
    private static final String SWITCHES = "java/lang/runtime/SwitchBootstraps";

    /** What the compiler links lambdas, concatenation, records and switches with. */
    private static final Set<String> BOOTSTRAPS = Set.of(
            "java/lang/invoke/LambdaMetafactory",
            "java/lang/invoke/StringConcatFactory",
            "java/lang/runtime/ObjectMethods",
            SWITCHES);

    private final Linkage linkage;
    private final ObjIntConsumer<String> refusals;
    private int line = 1;

    /** Tells each refused name with its line. */
    CodeCheck(Linkage linkage, ObjIntConsumer<String> refusals) {
        super(Opcodes.ASM9);
        this.linkage = linkage;
        this.refusals = refusals;
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        check(Type.getObjectType(type));
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
        check(Type.getType(descriptor));
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        check(owner, name, descriptor);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        check(owner, name, descriptor);
    }

    @Override
    public void visitLdcInsn(Object constant) {
        if (constant instanceof Type type) {
            check(type);
        } else if (constant instanceof Handle handle) {
            check(handle.getOwner(), handle.getName(), handle.getDesc());
        } else if (constant instanceof ConstantDynamic computed) {
            visitLdcInsn(computed.getBootstrapMethod());
        }
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        if (!BOOTSTRAPS.contains(bootstrap.getOwner())) {
            visitLdcInsn(bootstrap);
        }
        // A switch names the constants of an enum so.
        Stream.of(arguments)
                .filter(argument -> !(argument instanceof ConstantDynamic
                        && bootstrap.getOwner().equals(SWITCHES)))
                .forEach(this::visitLdcInsn);
        check(Type.getReturnType(descriptor));
    }

    private void check(Type type) {
        linkage.refused(type).ifPresent(name -> refusals.accept(name, line));
    }

    private void check(String owner, String name, String descriptor) {
        linkage.refused(owner, new Member(name, descriptor)).ifPresent(refused -> refusals.accept(refused, line));
    }
}
