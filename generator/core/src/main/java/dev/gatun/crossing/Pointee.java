package dev.gatun.crossing;

/** What a raw pointer points to: JavaCPP's class for it, and the Java array with the same elements. */
public enum Pointee {
    BOOL("BoolPointer", "boolean", "BOOLEAN"),
    BYTE("BytePointer", "byte", "BYTE"),
    SHORT("ShortPointer", "short", "SHORT"),
    INT("IntPointer", "int", "INT"),
    LONG("LongPointer", "long", "LONG"),
    C_LONG("CLongPointer", "long", "C_LONG"),
    C_UNSIGNED_LONG("CLongPointer", "long", "C_UNSIGNED_LONG"),
    SIZE("SizeTPointer", "long", "LONG"),
    FLOAT("FloatPointer", "float", "FLOAT"),
    DOUBLE("DoublePointer", "double", "DOUBLE"),
    POINTER("PointerPointer", "", ""),
    VOID("Pointer", "", "");

    private final String pointerClass;
    private final String keyword;
    private final String element;

    Pointee(String pointerClass, String keyword, String element) {
        this.pointerClass = pointerClass;
        this.keyword = keyword;
        this.element = element;
    }

    public boolean hasArray() {
        return !keyword.isEmpty();
    }

    String pointerClass() {
        return "org.bytedeco.javacpp:" + pointerClass;
    }

    String arrayType() {
        return keyword + "[]";
    }

    String element() {
        return JavaTypes.glue("Element") + "." + element;
    }
}
