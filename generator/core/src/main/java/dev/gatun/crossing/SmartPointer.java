package dev.gatun.crossing;

/**
 * A smart pointer, as the object that it points to.
 *
 * @param cppType the pointee for the standard's pointers, and the pointer itself for any other
 * @param retain what makes one more pointer to an object that counts its references, if a preset names it
 * @param byReference whether the argument must be a const lvalue, as a template that takes {@code T&} needs
 */
public record SmartPointer(String javaClass, Kind kind, String cppType, String retain, boolean byReference)
        implements Crossing {
    public SmartPointer(String javaClass, Kind kind, String cppType) {
        this(javaClass, kind, cppType, "", false);
    }

    /** Returns this as the argument for a const reference. */
    public SmartPointer asReference() {
        return new SmartPointer(javaClass, kind, cppType, retain, kind != Kind.LENT);
    }

    public enum Kind {
        SHARED,
        UNIQUE,
        /** A reference to a {@code unique_ptr}, which keeps its object. */
        LENT,
        /** A library's own, or a {@code unique_ptr} with a deleter. */
        OTHER
    }

    @Override
    public String javaType() {
        return JavaTypes.type(javaClass);
    }

    @Override
    public String toWord(String value) {
        String type = JavaTypes.descriptor(javaClass);
        return kind == Kind.LENT
                ? type + ".atOrNull(" + value + ")"
                : JavaTypes.glue("Transfers")
                        + (kind == Kind.UNIQUE ? ".unique(" : retain.isEmpty() ? ".shared(" : ".counted(") + FRAME
                        + ", " + type + ", " + value + ")";
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        return JavaTypes.descriptor(javaClass)
                + switch (kind) {
                    case SHARED, OTHER -> ".share(" + word + ")";
                    case UNIQUE -> ".own(" + word + ")";
                    case LENT ->
                        ".borrow(" + word + ", " + lenders.receiver() + Lenders.trailing(lenders.arguments()) + ")";
                };
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return byReference ? "gatun::lend(" + pointer(word) + ")" : pointer(word);
    }

    private String pointer(String word) {
        return switch (kind) {
            case SHARED -> "gatun::to_shared<" + cppType + ">(" + word + ")";
            case UNIQUE -> "gatun::to_unique<" + cppType + ">(" + word + ")";
            case LENT -> "gatun::lend(gatun::Lent<" + cppType + ">(" + word + ").value)";
            case OTHER ->
                retain.isEmpty()
                        ? "gatun::to_smart<" + cppType + ">(" + word + ")"
                        : "gatun::to_counted<" + cppType + ">(" + word + ", [](gatun::Target<" + cppType
                                + ">* gatun_o) { return " + retain + "(gatun_o); })";
        };
    }

    @Override
    public String fromCpp(String value) {
        return switch (kind) {
            case SHARED -> "gatun::from_shared(" + value + ")";
            case UNIQUE -> "gatun::address((" + value + ").release())";
            case LENT -> "gatun::address((" + value + ").get())";
            case OTHER -> "gatun::from_smart(" + value + ")";
        };
    }

    @Override
    public Lending lending() {
        return kind == Kind.UNIQUE ? Lending.COPIED : Lending.MUTABLE;
    }
}
