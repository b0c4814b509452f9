package dev.gatun.crossing;

/**
 * An object of a generated class.
 *
 * @param globalNew whether the class forbids its own {@code operator new}, so that the global one must be named
 */
public record Instance(String javaClass, String cppClass, Mode mode, boolean constant, Bond bond, boolean globalNew)
        implements Crossing {
    public enum Mode {
        REFERENCE,
        POINTER,
        /** By value or rvalue reference; an argument is copied. */
        COPY,
        /** By value or rvalue reference; an argument cannot be copied, so it is moved from. */
        MOVE,
        /** A pointer from {@code new}, which Java takes. */
        OWNED,
        /** A pointer to another part of the same object. */
        ALIAS,
        /** An array that {@code gatun::new_array} made. */
        ARRAY
    }

    public Instance withBond(Bond other) {
        return new Instance(javaClass, cppClass, mode, constant, other, globalNew);
    }

    /** Returns the C++ that allocates one, before its arguments. */
    public String allocation() {
        return (globalNew ? "::new " : "new ") + cppClass;
    }

    @Override
    public String javaType() {
        return JavaTypes.type(javaClass);
    }

    @Override
    public String toWord(String value) {
        boolean nullable = mode == Mode.POINTER || mode == Mode.OWNED;
        return JavaTypes.descriptor(javaClass) + (nullable ? ".atOrNull(" : ".at(") + value + ")";
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        String type = JavaTypes.descriptor(javaClass);
        return switch (mode) {
            // What is not const cannot have come from an argument that is.
            case REFERENCE, POINTER ->
                type + ".borrow(" + word + ", " + lenders.receiver()
                        + Lenders.trailing(constant ? lenders.arguments() : lenders.mutable())
                        + (lenders.lasting() ? ", " + FRAME : "") + ")";
            case COPY, MOVE, OWNED -> bond.tie(type + ".own(" + word + ")", lenders.all());
            case ALIAS -> type + ".alias(" + word + ", " + lenders.all().getFirst() + ")";
            case ARRAY -> type + ".share(" + word + ")";
        };
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        String qualified = (constant ? "const " : "") + cppClass;
        return switch (mode) {
            case REFERENCE -> "gatun::ref<" + qualified + ">(" + word + ")";
            case COPY -> "gatun::copy(gatun::ref<" + cppClass + ">(" + word + "))";
            case MOVE -> "std::move(gatun::ref<" + cppClass + ">(" + word + "))";
            default -> "gatun::pointer<" + qualified + "*>(" + word + ")";
        };
    }

    @Override
    public String fromCpp(String value) {
        return switch (mode) {
            case REFERENCE -> "gatun::address_of<const " + cppClass + ">(" + value + ")";
            case COPY, MOVE -> "gatun::address(" + allocation() + "(" + value + "))";
            case ARRAY -> value;
            default -> "gatun::address<const " + cppClass + ">(" + value + ")";
        };
    }

    @Override
    public Lending lending() {
        // However a view is passed, what it looks at may be handed on.
        if (bond == Bond.VIEW) {
            return Lending.MUTABLE;
        }
        if (mode == Mode.COPY || mode == Mode.MOVE) {
            return bond == Bond.NONE ? Lending.COPIED : Lending.CONSTANT;
        }
        return constant ? Lending.CONSTANT : Lending.MUTABLE;
    }
}
