package dev.gatun.crossing;

import java.util.Locale;

/** Java's primitive types, as words. */
public enum Primitive {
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
        this.box = "java.lang:" + box;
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

    String boxedType() {
        return JavaTypes.type(box);
    }

    String toWord(String value) {
        return switch (this) {
            case BOOLEAN -> "(" + value + " ? 1 : 0)";
            case FLOAT -> JavaTypes.scope(box) + ".floatToRawIntBits(" + value + ")";
            case DOUBLE -> JavaTypes.scope(box) + ".doubleToRawLongBits(" + value + ")";
            default -> value;
        };
    }

    String fromWord(String word) {
        return switch (this) {
            case BOOLEAN -> word + " != 0";
            case FLOAT -> JavaTypes.scope(box) + ".intBitsToFloat((int) " + word + ")";
            case DOUBLE -> JavaTypes.scope(box) + ".longBitsToDouble(" + word + ")";
            case LONG -> word;
            default -> "(" + keyword() + ") " + word;
        };
    }

    String toCpp(String word, String cppType) {
        String value = switch (this) {
            case BOOLEAN -> word + " != 0";
            case FLOAT -> "gatun::bits<float>(static_cast<std::int32_t>(" + word + "))";
            case DOUBLE -> "gatun::bits<double>(" + word + ")";
            default -> word;
        };
        boolean mayBeNarrower = cppType.equals("long") || cppType.equals("unsigned long");
        return (mayBeNarrower ? "gatun::narrow<" : "static_cast<") + cppType + ">(" + value + ")";
    }

    String fromCpp(String value) {
        return switch (this) {
            case BOOLEAN -> "static_cast<gatun::word>(static_cast<bool>(" + value + "))";
            case FLOAT -> "gatun::bits<std::int32_t, float>(" + value + ")";
            case DOUBLE -> "gatun::bits<gatun::word, double>(" + value + ")";
            default -> "static_cast<gatun::word>(" + value + ")";
        };
    }
}
