package dev.gatun.crossing;

/** {@code const char*}, as a {@code String} or, if {@code binary}, bytes that get a NUL after them. */
public record CString(boolean binary) implements Crossing {
    @Override
    public String javaType() {
        return binary ? "byte[]" : JavaTypes.STRING;
    }

    @Override
    public String toWord(String value) {
        return FRAME + ".cString(" + value + ")";
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        return JavaTypes.glue("Results") + ".cString(" + word + ")";
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return "gatun::pointer<const char*>(" + word + ")";
    }

    @Override
    public String toCppResult(String word, boolean byReference) {
        return "gatun::intern(" + toCpp(word, Temporaries.FOR_THE_CALL) + ")";
    }

    @Override
    public String fromCpp(String value) {
        return "gatun::c_text(" + value + ")";
    }

    @Override
    public boolean makesTemporary() {
        return true;
    }
}
