package dev.gatun.crossing;

/** A number, a {@code bool} or a plain enum, as a Java primitive. */
public record Scalar(Primitive primitive, String cppType) implements Crossing {
    @Override
    public String javaType() {
        return primitive.keyword();
    }

    @Override
    public String boxedType() {
        return primitive.boxedType();
    }

    @Override
    public String toWord(String value) {
        return primitive.toWord(value);
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        return primitive.fromWord(word);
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
