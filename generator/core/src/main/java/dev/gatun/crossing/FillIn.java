package dev.gatun.crossing;

/**
 * A {@code T**} or {@code T*&} parameter, as a Java object that the call points at something.
 *
 * @param cppPointer the {@code T**} type, for a reference too
 */
public record FillIn(String javaClass, String cppPointer, boolean reference) implements Crossing {
    @Override
    public String javaType() {
        return JavaTypes.type(javaClass);
    }

    @Override
    public String toWord(String value) {
        String cell = JavaTypes.glue("Pointers") + ".fillIn(" + FRAME + ", " + value + ")";
        return reference ? JavaTypes.glue("Pointers") + ".nonNull(" + cell + ")" : cell;
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        throw new UnsupportedOperationException("only Java passes an object to fill in");
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return (reference ? "*" : "") + "gatun::pointer<" + cppPointer + ">(" + word + ")";
    }

    @Override
    public String fromCpp(String value) {
        throw new UnsupportedOperationException("only Java passes an object to fill in");
    }

    @Override
    public Lending lending() {
        return Lending.COPIED;
    }
}
