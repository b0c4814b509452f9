package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EnumFlags;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Several;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Wrapper;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.Set;

/** Spells the types of a signature, with JSpecify's annotations if the API is in Java style. */
record Nullness(boolean shown, Imports imports) {
    static final String PACKAGE = "org.jspecify.annotations";

    String ofResult(Method method) {
        return method.is(Method.Flag.RETURNS_THIS)
                ? marked(imports.type(method.returnType()), "NonNull")
                : of(method.result(), method.is(Method.Flag.NULLABLE), method.is(Method.Flag.NON_NULL));
    }

    String of(Parameter parameter) {
        return of(
                parameter.crossing(),
                parameter.is(Parameter.Effect.NULLABLE) || parameter.takesNullAsDefault(),
                parameter.is(Parameter.Effect.NON_NULL));
    }

    String of(Crossing crossing, boolean nullable, boolean nonNull) {
        String type = imports.type(crossing.javaType());
        if (crossing.javaType() instanceof Primitive || crossing instanceof Nothing) {
            return type;
        }
        if (nullable || (Wrapper.strip(crossing) instanceof Maybe maybe && maybe.form() == Maybe.Form.NULLABLE)) {
            return marked(type, "Nullable");
        }
        return nonNull || isNeverNull(Wrapper.strip(crossing)) ? marked(type, "NonNull") : type;
    }

    private static boolean isNeverNull(Crossing crossing) {
        return switch (crossing) {
            case EnumValue _, EnumFlags _, Several _, Text _ -> true;
            case Instance object ->
                Set.of(Instance.Mode.REFERENCE, Instance.Mode.COPY, Instance.Mode.MOVE)
                        .contains(object.mode());
            default -> false;
        };
    }

    /** An annotation of a type stands before the brackets of an array, or else before the simple name. */
    private String marked(String type, String annotation) {
        if (!shown) {
            return type;
        }
        int place = type.endsWith("]")
                ? type.replaceFirst("(\\[])+$", "").length()
                : type.replaceFirst("<.*", "").lastIndexOf('.') + 1;
        return type.substring(0, place) + (type.endsWith("]") ? " @" : "@")
                + imports.type(new ClassName(PACKAGE, annotation)) + " " + type.substring(place);
    }
}
