package fourcheck;

import java.util.LinkedHashMap;
import java.util.Map;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Turns the main class's static initializer into a method that each game calls first, and that begins by clearing the
 * static fields. The class then needs no new loader, which would throw away its compiled code.
 *
 * <p>That is exact only for the main class: Java initializes any other in mid-game, at its first use.
 */
final class Restarter extends ClassVisitor {
    static final String METHOD = "fourcheck-restart";

    /** The descriptor of each static field, by name. */
    private final Map<String, String> variables = new LinkedHashMap<>();
    private String owner;
    private boolean hasInitializer;

    private Restarter(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    /** Null for an interface or an enum, whose fields Java holds to be constant. */
    static byte[] restartable(byte[] bytes) {
        if ((Rewriter.readerOf(bytes).getAccess() & (Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM)) != 0) {
            return null;
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        Rewriter.readerOf(bytes).accept(new Restarter(writer), 0);
        return Rewriter.withVersionOf(bytes, writer.toByteArray());
    }

    @Override
    public void visit(int version, int access, String name, String generic, String parent, String[] interfaces) {
        owner = name;
        super.visit(version, access, name, generic, parent, interfaces);
    }

    @Override
    public FieldVisitor visitField(int access, String name, String type, String generic, Object constant) {
        if (!Rewriter.isVariable(access, constant)) {
            return super.visitField(access, name, type, generic, constant);
        }
        variables.put(name, type);
        return super.visitField(access & ~Opcodes.ACC_FINAL, name, type, generic, null);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
        if (!name.equals("<clinit>")) {
            return super.visitMethod(access, name, type, generic, thrown);
        }
        hasInitializer = true;
        return beginMethod();
    }

    @Override
    public void visitEnd() {
        if (!hasInitializer) {
            MethodVisitor method = beginMethod();
            method.visitCode();
            method.visitInsn(Opcodes.RETURN);
            method.visitMaxs(0, 0);
            method.visitEnd();
        }
        super.visitEnd();
    }

    private MethodVisitor beginMethod() {
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, METHOD, "()V", null, null)) {
            @Override
            public void visitCode() {
                super.visitCode();
                for (Map.Entry<String, String> variable : variables.entrySet()) {
                    super.visitInsn(zeroOf(Type.getType(variable.getValue())));
                    super.visitFieldInsn(Opcodes.PUTSTATIC, owner, variable.getKey(), variable.getValue());
                }
            }
        };
    }

    private static int zeroOf(Type type) {
        switch (type.getSort()) {
            case Type.ARRAY:
            case Type.OBJECT:
                return Opcodes.ACONST_NULL;
            case Type.LONG:
                return Opcodes.LCONST_0;
            case Type.FLOAT:
                return Opcodes.FCONST_0;
            case Type.DOUBLE:
                return Opcodes.DCONST_0;
            default:
                return Opcodes.ICONST_0;
        }
    }
}
