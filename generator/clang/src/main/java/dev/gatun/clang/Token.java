package dev.gatun.clang;

/** A token as it stands in a file, before macros are expanded. */
public final class Token {
    private final long unit;
    private final long[] data;

    Token(long unit, long[] data) {
        this.unit = unit;
        this.data = data;
    }

    public boolean isKeyword() {
        return Function.integer("getTokenKind", (Object) data) == 1;
    }

    public boolean isComment() {
        return Function.integer("getTokenKind", (Object) data) == 4;
    }

    public String text() {
        return Function.string("getTokenSpelling", unit, data);
    }

    public Location location() {
        return Location.of(Function.struct(3, "getTokenLocation", unit, data));
    }

    /** Returns the innermost declaration or expression around this token. */
    public Cursor cursor() {
        return new Cursor(Function.struct(4, "getCursor", unit, Function.struct(3, "getTokenLocation", unit, data)));
    }
}
