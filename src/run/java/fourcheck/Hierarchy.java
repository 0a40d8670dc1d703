package fourcheck;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** What the student's classes declare, and what they inherit from the library. */
final class Hierarchy {
    private final Map<String, String> parents = new HashMap<>();
    private final Set<String> ownMembers = new HashSet<>();

    Hierarchy(Submission submission) {
        for (byte[] bytes : submission.classes.values()) {
            readDeclarations(Rewriter.readerOf(bytes));
        }
    }

    boolean isOwn(String className) {
        return parents.containsKey(className);
    }

    /** Inside a subclass of Thread, a call of `sleep` names the subclass. A member is a name and a descriptor. */
    String declarerOf(String owner, String member) {
        return isOwn(owner) && !ownMembers.contains(owner + "." + member)
                ? declarerOf(parents.get(owner), member) : owner;
    }

    private void readDeclarations(ClassReader reader) {
        String owner = reader.getClassName();
        parents.put(owner, reader.getSuperName());
        reader.accept(new ClassVisitor(Opcodes.ASM9) {
            @Override
            public FieldVisitor visitField(int access, String name, String type, String generic, Object constant) {
                ownMembers.add(owner + "." + name + type);
                return null;
            }

            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                ownMembers.add(owner + "." + name + type);
                return null;
            }
        }, ClassReader.SKIP_CODE);
    }
}
