package fourcheck;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.HashMap;
import java.util.Map;

/** Sorts javac's trees into the kinds of src/model/syntax.hpp. */
final class SyntaxKinds {
    private static final Map<Tree.Kind, String> KINDS = new HashMap<>();

    static {
        sort("block", Tree.Kind.BLOCK);
        sort("branch", Tree.Kind.IF);
        sort("loop", Tree.Kind.FOR_LOOP, Tree.Kind.ENHANCED_FOR_LOOP, Tree.Kind.WHILE_LOOP, Tree.Kind.DO_WHILE_LOOP);
        sort("declaration", Tree.Kind.VARIABLE);
        sort("expression", Tree.Kind.EXPRESSION_STATEMENT);
        sort("returns", Tree.Kind.RETURN);
        sort("breaks", Tree.Kind.BREAK);
        sort("continues", Tree.Kind.CONTINUE);
        sort("assignment", Tree.Kind.ASSIGNMENT);
        sort("update", Tree.Kind.PREFIX_INCREMENT, Tree.Kind.PREFIX_DECREMENT, Tree.Kind.POSTFIX_INCREMENT,
                Tree.Kind.POSTFIX_DECREMENT);
        sort("comparison", Tree.Kind.LESS_THAN, Tree.Kind.LESS_THAN_EQUAL, Tree.Kind.GREATER_THAN,
                Tree.Kind.GREATER_THAN_EQUAL, Tree.Kind.EQUAL_TO, Tree.Kind.NOT_EQUAL_TO);
        sort("logical", Tree.Kind.CONDITIONAL_AND, Tree.Kind.CONDITIONAL_OR);
        sort("negation", Tree.Kind.LOGICAL_COMPLEMENT);
        sort("choice", Tree.Kind.CONDITIONAL_EXPRESSION);
        sort("call", Tree.Kind.METHOD_INVOCATION, Tree.Kind.NEW_CLASS);
        sort("subscript", Tree.Kind.ARRAY_ACCESS);
        sort("member", Tree.Kind.MEMBER_SELECT);
        sort("group", Tree.Kind.PARENTHESIZED);
        sort("name", Tree.Kind.IDENTIFIER);
        sort("number", Tree.Kind.INT_LITERAL, Tree.Kind.LONG_LITERAL, Tree.Kind.FLOAT_LITERAL,
                Tree.Kind.DOUBLE_LITERAL);
        sort("truth", Tree.Kind.BOOLEAN_LITERAL);
        sort("text", Tree.Kind.STRING_LITERAL, Tree.Kind.CHAR_LITERAL);
    }

    private SyntaxKinds() {}

    private static void sort(String name, Tree.Kind... kinds) {
        for (Tree.Kind kind : kinds) {
            KINDS.put(kind, name);
        }
    }

    static String of(Tree tree) {
        if (KINDS.containsKey(tree.getKind())) {
            return KINDS.get(tree.getKind());
        }
        if (tree instanceof MethodTree && ((MethodTree) tree).getBody() != null) {
            return "function";
        }
        if (tree instanceof NewArrayTree && ((NewArrayTree) tree).getInitializers() != null) {
            return "list";
        }
        if (tree instanceof CaseTree || (tree instanceof StatementTree && !(tree instanceof ClassTree))) {
            return "statement";
        }
        return tree instanceof CompoundAssignmentTree ? "update" : tree instanceof BinaryTree ? "arithmetic" : "other";
    }
}
