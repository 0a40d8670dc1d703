package fourcheck;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes a class tell Trace of each call, line and return. */
final class Tracer extends ClassVisitor {
    private static final String LAMBDA = "lambda$";

    private final Map<String, String> ownNames;
    private String className;
    private int classAccess;
    private String file;

    private Tracer(ClassVisitor next, Map<String, String> ownNames) {
        super(Opcodes.ASM9, next);
        this.ownNames = ownNames;
    }

    static void addProbes(Submission submission) {
        Map<String, String> ownNames = new HashMap<>();
        String[] pairs = System.getenv("FOURCHECK_OWN_NAMES").split("\t");
        for (int i = 0; i + 1 < pairs.length; i += 2) {
            ownNames.put(pairs[i], pairs[i + 1]);
        }
        Map<String, byte[]> traced = new HashMap<>();
        for (Map.Entry<String, byte[]> entry : submission.classes.entrySet()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            Rewriter.readerOf(entry.getValue()).accept(new Tracer(writer, ownNames), 0);
            try {
                traced.put(entry.getKey(), Rewriter.withVersionOf(entry.getValue(), writer.toByteArray()));
            } catch (MethodTooLargeException | ClassTooLargeException noRoom) {
                // Traces nothing: the text of a class that is left out would be put down to another's line.
                return;
            }
        }
        submission.classes.putAll(traced);
    }

    @Override
    public void visit(int version, int access, String name, String generic, String parent, String[] interfaces) {
        className = name.replace('/', '.');
        classAccess = access;
        super.visit(version, access, name, generic, parent, interfaces);
    }

    @Override
    public void visitSource(String staged, String debug) {
        file = ownNames.get(className.substring(0, className.lastIndexOf('.') + 1) + staged);
        super.visitSource(staged, debug);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
        MethodVisitor next = super.visitMethod(access, name, type, generic, thrown);
        return file == null || isMadeByJavac(access, name, type) ? next
                : new MethodTracer(next, functionName(name), Type.getReturnType(type));
    }

    private boolean isMadeByJavac(int access, String name, String type) {
        if ((classAccess & Opcodes.ACC_ENUM) != 0
                && ((name + type).startsWith("values()") || (name + type).startsWith("valueOf(Ljava/lang/String;)"))) {
            return true;
        }
        return ((access | classAccess) & Opcodes.ACC_SYNTHETIC) != 0 && !name.startsWith(LAMBDA);
    }

    /** A lambda does not take the name of its method, whose returns would be confused with its own. */
    private String functionName(String method) {
        if (method.startsWith(LAMBDA) && method.lastIndexOf('$') >= LAMBDA.length()) {
            String around = functionName(method.substring(LAMBDA.length(), method.lastIndexOf('$')));
            return around.isEmpty() ? "lambda" : "lambda in " + around;
        }
        if (method.equals("<init>") || method.equals("new")) {
            return className.replaceFirst(".*(\\.|\\$\\d*)", "");
        }
        return method.equals("<clinit>") || method.equals("static") ? "" : method;
    }

    private final class MethodTracer extends Prober {
        private final String function;
        private final Type result;
        private final int entrance = Trace.newPlace();
        /** For each label in the middle of a line: that line's place. */
        private final Map<Label, Integer> landings = new HashMap<>();
        private final Map<Integer, Integer> linesByPlace = new HashMap<>();
        private int place = entrance;
        private boolean isAtLine;

        MethodTracer(MethodVisitor next, String function, Type result) {
            super(next);
            this.function = function;
            this.result = result;
            Trace.describe(entrance, file, function, 0);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            tell("call", "", entrance);
        }

        @Override
        public void visitLineNumber(int line, Label start) {
            if (place == entrance) {
                Trace.describe(entrance, file, function, line);
            }
            place = Trace.newPlace();
            Trace.describe(place, file, function, line);
            linesByPlace.put(place, line);
            isAtLine = true;
            super.visitLineNumber(line, start);
        }

        @Override
        void probe(int opcode, List<Label> labels) {
            if (isAtLine) {
                tell("line", "", place);
            } else if (!labels.isEmpty() && place != entrance) {
                tell("land", "", place);
                for (Label label : labels) {
                    landings.put(label, place);
                }
            }
            isAtLine = false;
            if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                tell("leave", pushResult(), place);
            }
        }

        @Override
        void probeJump(Label target) {
            Integer start = landings.get(target);
            // The step of a `for` has just reported the loop's line.
            if (start != null && (start == place || !linesByPlace.get(start).equals(linesByPlace.get(place)))) {
                tell("mayLoopTo", "", start);
            }
        }

        /** Returns the descriptor of what it pushed, if anything. */
        private String pushResult() {
            switch (result.getSort()) {
                case Type.VOID:
                    mv.visitInsn(Opcodes.ACONST_NULL);
                    return "Ljava/lang/Object;";
                case Type.OBJECT:
                case Type.ARRAY:
                    mv.visitInsn(Opcodes.DUP);
                    return "Ljava/lang/Object;";
                case Type.BOOLEAN:
                    mv.visitInsn(Opcodes.DUP);
                    return "Z";
                case Type.BYTE:
                case Type.SHORT:
                case Type.INT:
                    mv.visitInsn(Opcodes.DUP);
                    return "I";
                case Type.LONG:
                    mv.visitInsn(Opcodes.DUP2);
                    return "J";
                default:
                    return "";
            }
        }

        private void tell(String event, String pushed, int where) {
            mv.visitLdcInsn(where);
            mv.visitMethodInsn(Opcodes.INVOKESTATIC, "fourcheck/Trace", event, "(" + pushed + "I)V", false);
        }
    }
}
