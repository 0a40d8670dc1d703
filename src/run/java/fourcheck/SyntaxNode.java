package fourcheck;

import java.util.ArrayList;
import java.util.List;

/** A node of src/model/syntax.hpp, with offsets in characters. */
final class SyntaxNode {
    final String kind;
    final String slot;
    final int begin;
    int end;
    final List<SyntaxNode> children = new ArrayList<>();

    SyntaxNode(String kind, String slot, int begin, int end) {
        this.kind = kind;
        this.slot = slot;
        this.begin = begin;
        this.end = end;
    }

    void describe(int depth, int[] byteOffsets, StringBuilder text) {
        text.append(depth + " " + kind + " " + slot + " " + byteOffsets[begin] + " " + byteOffsets[end] + "\n");
        for (SyntaxNode child : children) {
            child.describe(depth + 1, byteOffsets, text);
        }
    }
}
