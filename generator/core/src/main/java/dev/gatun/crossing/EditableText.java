package dev.gatun.crossing;

/** A non-const {@code std::string&} or {@code std::string*}, as a {@code StringBuilder} or a {@code NativeString}. */
public record EditableText(boolean reference, boolean binary) implements Crossing {
    @Override
    public String javaType() {
        return JavaTypes.type(binary ? "dev.gatun.runtime:NativeString" : "java.lang:StringBuilder");
    }

    @Override
    public String toWord(String value) {
        String cell = FRAME + ".editable(" + value + ")";
        return reference ? JavaTypes.glue("Pointers") + ".nonNull(" + cell + ")" : cell;
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        return JavaTypes.glue("Upcalls") + ".editable(" + FRAME + ", " + word + ")";
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        String string = "gatun::Editable(" + word + ").get(" + (temporaries == Temporaries.HELD ? "gatun_held)" : ")");
        return reference ? "*" + string : string;
    }

    @Override
    public String fromCpp(String value) {
        return "gatun::editable(" + (reference ? "&" : "") + value + ")";
    }

    @Override
    public boolean makesTemporary() {
        return true;
    }
}
