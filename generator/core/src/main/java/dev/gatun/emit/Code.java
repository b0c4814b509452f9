package dev.gatun.emit;

import java.util.HashSet;
import java.util.Set;

/** Java text under construction, indented by its braces. */
final class Code {
    private final StringBuilder text = new StringBuilder();
    private final Set<String> once = new HashSet<>();
    private int depth;

    Code line(String line) {
        text.append(line.isEmpty() ? "" : "    ".repeat(depth)).append(line).append('\n');
        return this;
    }

    /** Leaves a line free, unless a block has just begun. */
    Code gap() {
        return text.isEmpty() || text.charAt(text.length() - 2) == '{' ? this : line("");
    }

    Code open(String head) {
        line(head + " {");
        depth++;
        return this;
    }

    /** Ends a block and begins the next part of its statement. */
    Code next(String head) {
        depth--;
        return open("} " + head);
    }

    Code close() {
        return close("");
    }

    Code close(String after) {
        depth--;
        return line("}" + after);
    }

    /** Returns true the first time that it is asked about a member which must be printed only once. */
    boolean lacks(String member) {
        return once.add(member);
    }

    /** Returns an empty text at this depth, for {@link #append}. */
    Code scratch() {
        Code scratch = new Code();
        scratch.depth = depth;
        return scratch;
    }

    void append(Code more) {
        text.append(more.text);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
