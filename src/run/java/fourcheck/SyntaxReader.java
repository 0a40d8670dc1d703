package fourcheck;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.List;

/** Builds a file's tree of SyntaxNodes. Types, modifiers and imports are left out. Each scan takes a slot. */
final class SyntaxReader extends TreeScanner<Void, String> {
    private static final String NONE = "none";

    private final Extents extents;
    private SyntaxNode parent;
    private String className = "";

    SyntaxReader(Extents extents) {
        this.extents = extents;
    }

    SyntaxNode read(CompilationUnitTree unit) {
        parent = new SyntaxNode("other", NONE, 0, extents.text.length());
        scan(unit.getTypeDecls(), NONE);
        return parent;
    }

    @Override
    public Void scan(Tree tree, String slot) {
        if (tree == null) {
            return null;
        }
        SyntaxNode outer = parent;
        int begin = extents.begin(tree);
        int end = extents.end(tree);
        SyntaxNode last = outer.children.isEmpty() ? null : outer.children.get(outer.children.size() - 1);
        if (tree instanceof VariableTree && last != null && last.kind.equals("declaration") && last.begin == begin) {
            // javac has a tree for each variable of `int a, b;`, and all start at the type.
            parent = last;
            tree.accept(this, NONE);
            last.end = Math.max(last.end, end);
        } else {
            if (0 <= begin && begin < end && !(tree instanceof CatchTree)) {
                parent = new SyntaxNode(SyntaxKinds.of(tree), slot, begin, end);
                outer.children.add(parent);
            }
            tree.accept(this, NONE);
        }
        parent = outer;
        return null;
    }

    private void addName(String name, String slot, int from, int limit) {
        int at = extents.find(name, from, limit);
        if (at >= 0) {
            parent.children.add(new SyntaxNode("name", slot, at, at + name.length()));
        }
    }

    private void addName(VariableTree variable, String slot) {
        int from = Math.max(extents.end(variable.getModifiers()), extents.endOfType(variable.getType()));
        if (!parent.children.isEmpty()) {
            from = Math.max(from, parent.children.get(parent.children.size() - 1).end);
        }
        addName(variable.getName().toString(), slot, Math.max(from, extents.begin(variable)), extents.end(variable));
    }

    /** The brackets belong to the statement. */
    private void scanInBrackets(ExpressionTree tree, String slot) {
        scan(tree instanceof ParenthesizedTree ? ((ParenthesizedTree) tree).getExpression() : tree, slot);
    }

    private void scanInHeader(List<? extends StatementTree> parts, String slot) {
        for (StatementTree part : parts) {
            scan(part instanceof ExpressionStatementTree ? ((ExpressionStatementTree) part).getExpression() : part,
                    slot);
        }
    }

    @Override
    public Void visitClass(ClassTree tree, String unused) {
        String outer = className;
        className = tree.getSimpleName().toString();
        scan(tree.getMembers(), NONE);
        className = outer;
        return null;
    }

    @Override
    public Void visitMethod(MethodTree tree, String unused) {
        int from = Math.max(extents.end(tree.getModifiers()), extents.endOfType(tree.getReturnType()));
        addName(tree.getReturnType() == null ? className : tree.getName().toString(), "name",
                Math.max(from, extents.begin(tree)), extents.end(tree));
        for (VariableTree parameter : tree.getParameters()) {
            addName(parameter, "parameter");
        }
        return scan(tree.getBody(), "body");
    }

    @Override
    public Void visitVariable(VariableTree tree, String unused) {
        addName(tree, "target");
        return scan(tree.getInitializer(), "value");
    }

    @Override
    public Void visitIf(IfTree tree, String unused) {
        scanInBrackets(tree.getCondition(), "test");
        scan(tree.getThenStatement(), "body");
        return scan(tree.getElseStatement(), "otherwise");
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree tree, String unused) {
        scanInBrackets(tree.getCondition(), "test");
        return scan(tree.getStatement(), "body");
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree tree, String unused) {
        scan(tree.getStatement(), "body");
        scanInBrackets(tree.getCondition(), "test");
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree tree, String unused) {
        scanInHeader(tree.getInitializer(), "start");
        scan(tree.getCondition(), "test");
        scanInHeader(tree.getUpdate(), "step");
        return scan(tree.getStatement(), "body");
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, String unused) {
        addName(tree.getVariable(), "target");
        scan(tree.getExpression(), "value");
        return scan(tree.getStatement(), "body");
    }

    @Override
    public Void visitSwitch(SwitchTree tree, String unused) {
        scanInBrackets(tree.getExpression(), NONE);
        return scan(tree.getCases(), NONE);
    }

    @Override
    public Void visitSynchronized(SynchronizedTree tree, String unused) {
        scanInBrackets(tree.getExpression(), NONE);
        return scan(tree.getBlock(), NONE);
    }

    @Override
    public Void visitCatch(CatchTree tree, String unused) {
        return scan(tree.getBlock(), NONE);
    }

    @Override
    public Void visitReturn(ReturnTree tree, String unused) {
        return scan(tree.getExpression(), "value");
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, String unused) {
        scan(tree.getVariable(), "target");
        return scan(tree.getExpression(), "value");
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, String unused) {
        scan(tree.getVariable(), "target");
        return scan(tree.getExpression(), "value");
    }

    @Override
    public Void visitUnary(UnaryTree tree, String unused) {
        return scan(tree.getExpression(), SyntaxKinds.of(tree).equals("update") ? "target" : NONE);
    }

    @Override
    public Void visitConditionalExpression(ConditionalExpressionTree tree, String unused) {
        scan(tree.getCondition(), "test");
        scan(tree.getTrueExpression(), "body");
        return scan(tree.getFalseExpression(), "otherwise");
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, String unused) {
        scan(tree.getMethodSelect(), "target");
        return scan(tree.getArguments(), NONE);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, String unused) {
        scan(tree.getEnclosingExpression(), NONE);
        scan(tree.getIdentifier(), "target");
        scan(tree.getArguments(), NONE);
        return scan(tree.getClassBody(), NONE);
    }

    @Override
    public Void visitNewArray(NewArrayTree tree, String unused) {
        scan(tree.getDimensions(), NONE);
        return scan(tree.getInitializers(), NONE);
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree tree, String unused) {
        scan(tree.getExpression(), "target");
        return scan(tree.getIndex(), "value");
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, String unused) {
        return scan(tree.getExpression(), "target");
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, String unused) {
        return scan(tree.getBody(), NONE);
    }

    @Override
    public Void visitTypeCast(TypeCastTree tree, String unused) {
        return scan(tree.getExpression(), NONE);
    }

    @Override
    public Void visitInstanceOf(InstanceOfTree tree, String unused) {
        return scan(tree.getExpression(), NONE);
    }

    @Override
    public Void visitParameterizedType(ParameterizedTypeTree tree, String unused) {
        return null;
    }
}
