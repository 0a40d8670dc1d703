package fourcheck;

import fourcheck.Library.Effect;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Sends System.exit, IO.readln and every catch block through Game, and notes what the classes use on the way. */
final class Rewriter {
    private static final String GAME = "fourcheck/Game";
    private static final int VERSION_OFFSET = 7;
    /** Each has a static namesake in Game. */
    private static final List<String> REPLACED = Arrays.asList("java/lang/System.exit", "java/lang/IO.readln");

    boolean canShareAProcess = true;
    /** Whether it may change something that Game.attach puts back. */
    boolean changesSettings;
    /** Those in which anything can differ between two runs in one class loader. */
    final Set<String> classesWithState = new HashSet<>();
    private final Hierarchy hierarchy;
    private final boolean namesADevice;
    private final Set<String> variables = new HashSet<>();
    /** Those that are assigned after the class has loaded, or that hold a grid. */
    private final Set<String> changing = new HashSet<>();
    /** By method name: the static fields and the methods that it names. */
    private final Map<String, Set<String>> uses = new HashMap<>();

    Rewriter(Submission submission) {
        namesADevice = submission.mentions("/dev") || submission.mentions("/proc");
        hierarchy = new Hierarchy(submission);
        for (Map.Entry<String, byte[]> entry : submission.classes.entrySet()) {
            entry.setValue(rewrite(entry.getKey(), entry.getValue()));
        }
    }

    /** Whether a field is static and no constant. */
    static boolean isVariable(int access, Object constant) {
        return (access & Opcodes.ACC_STATIC) != 0 && constant == null;
    }

    /** The static variables that a method uses, itself or through the methods that it calls. */
    Set<String> variablesOf(String method) {
        Set<String> reached = new TreeSet<>();
        reach(method + "()", reached);
        reached.retainAll(variables);
        return reached;
    }

    /** Leaves out what is a constant in all but name, which is never the cause of a wrong result. */
    Set<String> changingVariablesOf(String method) {
        Set<String> found = variablesOf(method);
        found.retainAll(changing);
        return found;
    }

    private void reach(String name, Set<String> reached) {
        if (reached.add(name) && uses.containsKey(name)) {
            for (String used : uses.get(name)) {
                reach(used, reached);
            }
        }
    }

    /** ASM refuses class files that are newer than itself, though nothing that we touch has changed. */
    static ClassReader readerOf(byte[] bytes) {
        byte[] older = bytes.clone();
        older[VERSION_OFFSET] = (byte) Math.min(bytes[VERSION_OFFSET], Opcodes.V17);
        return new ClassReader(older);
    }

    static byte[] withVersionOf(byte[] original, byte[] rewritten) {
        rewritten[VERSION_OFFSET] = original[VERSION_OFFSET];
        return rewritten;
    }

    private byte[] rewrite(String className, byte[] bytes) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        readerOf(bytes).accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public FieldVisitor visitField(int access, String name, String type, String signature, Object constant) {
                if (isVariable(access, constant)) {
                    variables.add(name);
                    classesWithState.add(className);
                }
                return super.visitField(access, name, type, signature, constant);
            }

            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                if (name.equals("<clinit>")) {
                    classesWithState.add(className);
                }
                // It would run on another thread, during a later game.
                canShareAProcess &= !(name.equals("finalize") && type.equals("()V"));
                uses.putIfAbsent(name + "()", new HashSet<>());
                return new MethodRewriter(super.visitMethod(access, name, type, signature, thrown), name);
            }
        }, 0);
        return withVersionOf(bytes, writer.toByteArray());
    }

    private final class MethodRewriter extends MethodVisitor {
        private final Set<Label> handlers = new HashSet<>();
        private final Set<String> used;
        private final boolean isInitializer;
        private boolean isAtHandler;

        MethodRewriter(MethodVisitor next, String name) {
            super(Opcodes.ASM9, next);
            this.used = uses.get(name + "()");
            this.isInitializer = name.equals("<clinit>");
        }

        @Override
        public void visitTryCatchBlock(Label start, Label end, Label handler, String type) {
            // A `finally` block has no type, and may cover its own first instruction.
            if (type != null) {
                handlers.add(handler);
            }
            super.visitTryCatchBlock(start, end, handler, type);
        }

        @Override
        public void visitLabel(Label label) {
            super.visitLabel(label);
            isAtHandler = handlers.contains(label);
        }

        @Override
        public void visitFrame(int type, int localCount, Object[] locals, int stackCount, Object[] stack) {
            super.visitFrame(type, localCount, locals, stackCount, stack);
            if (isAtHandler) {
                super.visitInsn(Opcodes.DUP);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, GAME, "caught", "(Ljava/lang/Throwable;)V", false);
            }
            isAtHandler = false;
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String type) {
            if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC) {
                used.add(name);
            }
            if ((opcode == Opcodes.PUTSTATIC && !isInitializer) || type.startsWith("[[")) {
                changing.add(name);
            }
            note(owner, name, type);
            super.visitFieldInsn(opcode, owner, name, type);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
            note(owner, name, type);
            super.visitMethodInsn(opcode, isReplaced(owner, name) ? GAME : owner, name, type, isInterface);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String type, Handle bootstrap, Object... arguments) {
            for (int i = 0; i < arguments.length; i++) {
                if (arguments[i] instanceof Handle) {
                    Handle target = (Handle) arguments[i];
                    note(target.getOwner(), target.getName(), target.getDesc());
                    if (isReplaced(target.getOwner(), target.getName())) {
                        arguments[i] = new Handle(target.getTag(), GAME, target.getName(), target.getDesc(), false);
                    }
                }
            }
            super.visitInvokeDynamicInsn(name, type, bootstrap, arguments);
        }

        private boolean isReplaced(String owner, String name) {
            return REPLACED.contains(owner + "." + name);
        }

        private void note(String owner, String name, String type) {
            used.add(name + "()");
            String declarer = hierarchy.declarerOf(owner, name + type);
            Effect effect = hierarchy.isOwn(declarer) ? Effect.NONE : Library.effectOf(declarer, name + type);
            changesSettings |= effect == Effect.UNDONE;
            canShareAProcess &= effect != Effect.LASTING && !(effect == Effect.READS_A_FILE && namesADevice);
        }
    }
}
