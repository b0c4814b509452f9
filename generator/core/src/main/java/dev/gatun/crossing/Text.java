package dev.gatun.crossing;

/** {@code std::string} or {@code std::string_view}, as a {@code String} or, if {@code binary}, its bytes. */
public record Text(boolean view, boolean binary) implements Crossing {
    @Override
    public String javaType() {
        return binary ? "byte[]" : JavaTypes.STRING;
    }

    @Override
    public String toWord(String value) {
        return FRAME + (binary ? ".bytes(" : ".string(") + value + ")";
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        return JavaTypes.glue("Results") + (binary ? ".bytes(" : ".string(") + word + ")";
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return "gatun::string<std::string" + (view ? "_view>(" : ">(") + word + ")";
    }

    @Override
    public String toCppResult(String word, boolean byReference) {
        String copy = "gatun::string<std::string>(" + word + ")";
        return view || byReference ? "gatun::intern(" + copy + ")" : copy;
    }

    @Override
    public String fromCpp(String value) {
        return "gatun::text(" + value + ")";
    }

    @Override
    public boolean makesTemporary() {
        return view;
    }
}
