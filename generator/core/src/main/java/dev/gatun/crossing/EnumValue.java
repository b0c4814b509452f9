package dev.gatun.crossing;

/** An {@code enum class}, as a Java enum or, if it is {@code open} to any value, a record. */
public record EnumValue(String javaClass, Primitive primitive, String cppType, boolean open) implements Crossing {
    @Override
    public String javaType() {
        return JavaTypes.type(javaClass);
    }

    @Override
    public String toWord(String value) {
        return primitive.toWord(value + (open ? ".value()" : ".value"));
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        return (open ? "new " + javaType() : JavaTypes.scope(javaClass) + ".$of") + "(" + primitive.fromWord(word)
                + ")";
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return primitive.toCpp(word, cppType);
    }

    @Override
    public String fromCpp(String value) {
        return primitive.fromCpp(value);
    }

    @Override
    public boolean isWord() {
        return true;
    }
}
