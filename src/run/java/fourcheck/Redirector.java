package fourcheck;

import java.util.Map;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Sends pauses and clock readings through Pauses, and commands through Commands. */
final class Redirector {
    private static final String PAUSES = "fourcheck/Pauses";
    private static final String COMMANDS = "fourcheck/Commands";
    /** Each has a static namesake there, which takes the object first if the method has one. */
    private static final Map<String, String> NEW_OWNERS = Map.of(
            "java/lang/Thread.sleep(J)V", PAUSES,
            "java/lang/Thread.sleep(JI)V", PAUSES,
            "java/lang/Thread.sleep(Ljava/time/Duration;)V", PAUSES,
            "java/lang/Thread.join()V", PAUSES,
            "java/util/concurrent/TimeUnit.sleep(J)V", PAUSES,
            "java/lang/System.nanoTime()J", PAUSES,
            "java/lang/System.currentTimeMillis()J", PAUSES,
            "java/lang/ProcessBuilder.start()Ljava/lang/Process;", COMMANDS,
            "java/lang/Runtime.exec(Ljava/lang/String;)Ljava/lang/Process;", COMMANDS,
            "java/lang/Runtime.exec([Ljava/lang/String;)Ljava/lang/Process;", COMMANDS);

    private final Hierarchy hierarchy;

    Redirector(Submission submission) {
        hierarchy = new Hierarchy(submission);
        for (Map.Entry<String, byte[]> entry : submission.classes.entrySet()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            Rewriter.readerOf(entry.getValue()).accept(new ClassVisitor(Opcodes.ASM9, writer) {
                @Override
                public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                    return new CallRedirector(super.visitMethod(access, name, type, generic, thrown));
                }
            }, 0);
            entry.setValue(Rewriter.withVersionOf(entry.getValue(), writer.toByteArray()));
        }
    }

    private final class CallRedirector extends MethodVisitor {
        CallRedirector(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
            String declarer = hierarchy.declarerOf(owner, name + type);
            String newOwner = NEW_OWNERS.get(declarer + "." + name + type);
            if (newOwner != null) {
                String newType = opcode == Opcodes.INVOKESTATIC ? type : "(L" + declarer + ";" + type.substring(1);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, newOwner, name, newType, false);
            } else if (owner.startsWith("java/time/") && name.equals("now") && type.startsWith("()")) {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, PAUSES, "clock", "()Ljava/time/Clock;", false);
                super.visitMethodInsn(opcode, owner, name, "(Ljava/time/Clock;" + type.substring(1), isInterface);
            } else if (owner.equals("java/util/Date") && name.equals("<init>") && type.equals("()V")) {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, PAUSES, "currentTimeMillis", "()J", false);
                super.visitMethodInsn(opcode, owner, name, "(J)V", false);
            } else {
                super.visitMethodInsn(opcode, owner, name, type, isInterface);
            }
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String type, Handle bootstrap, Object... arguments) {
            for (int i = 0; i < arguments.length; i++) {
                if (arguments[i] instanceof Handle && ((Handle) arguments[i]).getTag() == Opcodes.H_INVOKESTATIC) {
                    Handle target = (Handle) arguments[i];
                    String newOwner = NEW_OWNERS.get(target.getOwner() + "." + target.getName() + target.getDesc());
                    if (newOwner != null) {
                        arguments[i] = new Handle(target.getTag(), newOwner, target.getName(), target.getDesc(), false);
                    }
                }
            }
            super.visitInvokeDynamicInsn(name, type, bootstrap, arguments);
        }
    }
}
