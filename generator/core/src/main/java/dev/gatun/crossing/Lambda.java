package dev.gatun.crossing;

/** A {@code std::function} or a function pointer, as a generated functional interface. */
public record Lambda(String javaInterface, Kind kind, String cppType, boolean reference) implements Crossing {
    public enum Kind {
        FUNCTION,
        POINTER,
        /** A pointer that is not used once the call returns, so its stub is then free again. */
        CALL_SCOPED_POINTER
    }

    @Override
    public String javaType() {
        return JavaTypes.type(javaInterface);
    }

    @Override
    public String toWord(String value) {
        String word = JavaTypes.descriptor(javaInterface) + ".pass(" + (kind == Kind.POINTER ? "" : FRAME + ", ")
                + value + ")";
        return reference ? JavaTypes.glue("Pointers") + ".nonNull(" + word + ")" : word;
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        return JavaTypes.descriptor(javaInterface) + ".take(" + word + ")";
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return (reference ? "*" : "") + (kind == Kind.FUNCTION ? "gatun::to_function<" : "gatun::pointer<") + cppType
                + ">(" + word + ")";
    }

    @Override
    public String fromCpp(String value) {
        return (kind == Kind.FUNCTION ? "gatun::from_function(" : "gatun::address(+") + value + ")";
    }
}
