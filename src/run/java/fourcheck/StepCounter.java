package fourcheck;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Makes a class that Rewriter has been through tell DraftGame of the work that it does. */
final class StepCounter extends ClassVisitor {
    private static final String GAME = "fourcheck/DraftGame";
    private static final int STEPS_TO_SCAN = 50;
    private static final int STEPS_TO_CATCH = 200;

    private final String path;

    private StepCounter(ClassVisitor next, String path) {
        super(Opcodes.ASM9, next);
        this.path = path;
    }

    /** Also puts the whole `path` of its file into the class, for faults to name. */
    static byte[] counted(byte[] bytes, String path) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        Rewriter.readerOf(bytes).accept(new StepCounter(writer, path), 0);
        return Rewriter.withVersionOf(bytes, writer.toByteArray());
    }

    @Override
    public void visitSource(String name, String debug) {
        super.visitSource(path, debug);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
        return new MethodCounter(super.visitMethod(access, name, type, generic, thrown));
    }

    private static final class MethodCounter extends MethodVisitor {
        private final Set<Label> passed = new HashSet<>();

        MethodCounter(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitLabel(Label label) {
            passed.add(label);
            super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (passed.contains(target)) {
                spend(1);
            }
            super.visitJumpInsn(opcode, target);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
            // Recursion can run away without a loop.
            if (!owner.startsWith("java/")) {
                spend(1);
            }
            super.visitMethodInsn(opcode, owner, name, type, isInterface);
            if (owner.equals("java/lang/StringBuilder") && name.equals("toString")) {
                super.visitInsn(Opcodes.DUP);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, GAME, "spendOn", "(Ljava/lang/String;)V", false);
            } else if (owner.equals("java/util/Scanner")) {
                spend(STEPS_TO_SCAN);
            } else if (owner.equals("fourcheck/Game") && name.equals("caught")) {
                spend(STEPS_TO_CATCH);
            }
        }

        private void spend(int steps) {
            super.visitIntInsn(Opcodes.SIPUSH, steps);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, GAME, "spend", "(I)V", false);
        }
    }
}
