package fourcheck;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;

/** Where things are in one file. javac's API has no position for a declared name, so that is found in the text. */
final class Extents {
    final String text;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;

    Extents(CompilationUnitTree unit, SourcePositions positions, String text) {
        this.unit = unit;
        this.positions = positions;
        this.text = text;
    }

    int begin(Tree tree) {
        int begin = (int) positions.getStartPosition(unit, tree);
        boolean startsAtStatic = tree instanceof BlockTree && ((BlockTree) tree).isStatic();
        return startsAtStatic ? find("{", begin, end(tree)) : begin;
    }

    /** Negative for a tree that is not written in the file. */
    int end(Tree tree) {
        return tree == null ? -1 : (int) positions.getEndPosition(unit, tree);
    }

    /** Leaves out an array's brackets, which may follow the name that is declared. */
    int endOfType(Tree type) {
        return type instanceof ArrayTypeTree ? endOfType(((ArrayTypeTree) type).getType()) : end(type);
    }

    /** Where `token` first stands by itself outside comments, or -1. */
    int find(String token, int from, int limit) {
        for (int at = Math.max(from, 0); at < limit; at = endOfToken(at)) {
            if (text.startsWith(token, at) && endOfToken(at) == at + token.length()) {
                return at;
            }
        }
        return -1;
    }

    private int endOfToken(int at) {
        if (text.startsWith("/*", at)) {
            int close = text.indexOf("*/", at + 2);
            return close < 0 ? text.length() : close + 2;
        }
        boolean isComment = text.startsWith("//", at);
        boolean isWord = isInWord(text.charAt(at));
        int end = at + 1;
        while (end < text.length()
                && (isComment ? "\r\n".indexOf(text.charAt(end)) < 0 : isWord && isInWord(text.charAt(end)))) {
            end++;
        }
        return end;
    }

    private static boolean isInWord(char c) {
        return Character.isJavaIdentifierPart(c) || Character.isSurrogate(c);
    }
}
