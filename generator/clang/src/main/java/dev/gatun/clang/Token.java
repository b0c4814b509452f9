package dev.gatun.clang;

import dev.gatun.clang.CStruct.CXToken;
import java.lang.foreign.MemorySegment;

/** A token as it stands in a file, before macros are expanded. */
public final class Token {
    private static final int KEYWORD = 1;
    private static final int COMMENT = 4;

    private final MemorySegment unit;
    private final CXToken data;

    Token(MemorySegment unit, CXToken data) {
        this.unit = unit;
        this.data = data;
    }

    public boolean isKeyword() {
        return ClangApi.getTokenKind.call(data) == KEYWORD;
    }

    public boolean isComment() {
        return ClangApi.getTokenKind.call(data) == COMMENT;
    }

    public String text() {
        return ClangApi.getTokenSpelling.call(unit, data).take();
    }

    public Location location() {
        return Location.of(ClangApi.getTokenLocation.call(unit, data));
    }

    /** Returns the innermost declaration or expression around this token. */
    public Cursor cursor() {
        return new Cursor(ClangApi.getCursor.call(unit, ClangApi.getTokenLocation.call(unit, data)));
    }
}
