package dev.gatun.crossing;

import java.util.stream.Stream;

/** {@code std::optional}. */
public record Maybe(Form form, Crossing value, String cppType) implements Crossing {
    public enum Form {
        OPTIONAL,
        /** The value's own type, boxed, with null for empty. */
        NULLABLE,
        /** A primitive, which is never empty. */
        UNBOXED
    }

    @Override
    public String javaType() {
        return switch (form) {
            case OPTIONAL -> JavaTypes.type("java.util:Optional") + "<" + value.boxedType() + ">";
            case NULLABLE -> value.boxedType();
            case UNBOXED -> value.javaType();
        };
    }

    @Override
    public String toWord(String optional) {
        return switch (form) {
            case OPTIONAL -> "(" + optional + ".isEmpty() ? 0 : " + cell(optional + ".get()") + ")";
            case NULLABLE -> "(" + optional + " == null ? 0 : " + cell(optional) + ")";
            case UNBOXED -> cell(optional);
        };
    }

    private String cell(String present) {
        return FRAME + ".words(" + value.toWord(present) + ")";
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        String nullable = JavaTypes.glue("Results") + ".optional(" + word + ", " + lambdaParameter() + " -> "
                + value.fromWord(lambdaParameter(), lenders) + ")";
        return form == Form.OPTIONAL
                ? JavaTypes.scope("java.util:Optional") + ".ofNullable(" + nullable + ")"
                : nullable;
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return "(" + word + " ? " + cppType + "(std::in_place, "
                + value.toCpp("*gatun::payload(" + word + ")", temporaries) + ") : " + cppType + "())";
    }

    @Override
    public String fromCpp(String optional) {
        return "gatun::from_optional(" + optional + ", [](auto&& gatun_e) -> gatun::word { return "
                + value.fromCpp("static_cast<decltype(gatun_e)>(gatun_e)") + "; })";
    }

    @Override
    public Lending lending() {
        return value.lending();
    }

    @Override
    public boolean makesTemporary() {
        return value.makesTemporary();
    }

    @Override
    public Stream<Crossing> parts() {
        return Stream.concat(Stream.of(this), value.parts());
    }
}
