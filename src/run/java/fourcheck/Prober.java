package fourcheck;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Gives a subclass the one point at which code can be added: after an instruction's label, line and frame. */
abstract class Prober extends MethodVisitor {
    private final List<Label> labelsHere = new ArrayList<>();
    /** Frames name an object that is not yet constructed by the label of its NEW, which a probe moves on. */
    private final Map<Object, Object> movedLabels = new HashMap<>();

    Prober(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    /** Writes to `mv` whatever belongs before the next instruction, which has these labels. */
    abstract void probe(int opcode, List<Label> labels);

    /** Comes after `probe`, for a jump. */
    abstract void probeJump(Label target);

    private void before(int opcode) {
        probe(opcode, labelsHere);
        if (opcode == Opcodes.NEW) {
            Label moved = new Label();
            super.visitLabel(moved);
            for (Label label : labelsHere) {
                movedLabels.put(label, moved);
            }
        }
        labelsHere.clear();
    }

    private Object[] withMovedLabels(Object[] types) {
        Object[] moved = types.clone();
        for (int i = 0; i < moved.length; i++) {
            moved[i] = movedLabels.getOrDefault(moved[i], moved[i]);
        }
        return moved;
    }

    @Override
    public void visitLabel(Label label) {
        labelsHere.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitFrame(int type, int localCount, Object[] locals, int stackCount, Object[] stack) {
        super.visitFrame(type, localCount, withMovedLabels(locals), stackCount, withMovedLabels(stack));
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        before(opcode);
        probeJump(target);
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitInsn(int opcode) {
        before(opcode);
        super.visitInsn(opcode);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        before(opcode);
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
        before(opcode);
        super.visitVarInsn(opcode, variable);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        before(opcode);
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
        before(opcode);
        super.visitFieldInsn(opcode, owner, name, type);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
        before(opcode);
        super.visitMethodInsn(opcode, owner, name, type, isInterface);
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String type, Handle bootstrap, Object... arguments) {
        before(Opcodes.INVOKEDYNAMIC);
        super.visitInvokeDynamicInsn(name, type, bootstrap, arguments);
    }

    @Override
    public void visitLdcInsn(Object value) {
        before(Opcodes.LDC);
        super.visitLdcInsn(value);
    }

    @Override
    public void visitIincInsn(int variable, int increment) {
        before(Opcodes.IINC);
        super.visitIincInsn(variable, increment);
    }

    @Override
    public void visitTableSwitchInsn(int least, int most, Label otherwise, Label... targets) {
        before(Opcodes.TABLESWITCH);
        super.visitTableSwitchInsn(least, most, otherwise, targets);
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] targets) {
        before(Opcodes.LOOKUPSWITCH);
        super.visitLookupSwitchInsn(otherwise, keys, targets);
    }

    @Override
    public void visitMultiANewArrayInsn(String type, int dimensions) {
        before(Opcodes.MULTIANEWARRAY);
        super.visitMultiANewArrayInsn(type, dimensions);
    }
}
