package dev.gatun.crossing;

import java.util.Locale;

/** Java's primitive types. */
public enum Primitive implements JavaType {
    BOOLEAN("Boolean", 8),
    BYTE("Byte", 8),
    SHORT("Short", 16),
    INT("Integer", 32),
    LONG("Long", 64),
    FLOAT("Float", 32),
    DOUBLE("Double", 64);

    private final String box;
    private final int bits;

    Primitive(String box, int bits) {
        this.box = box;
        this.bits = bits;
    }

    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    public int bits() {
        return bits;
    }

    public boolean isInteger() {
        return this == BYTE || this == SHORT || this == INT || this == LONG;
    }

    /** Returns whether Java passes one for a parameter of the other type, which may be this. */
    public boolean widensTo(Primitive other) {
        return this == other || (this != BOOLEAN && compareTo(other) < 0);
    }

    @Override
    public ClassName boxed() {
        return ClassName.lang(box);
    }
}
