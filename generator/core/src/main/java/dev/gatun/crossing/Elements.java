package dev.gatun.crossing;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Java array, as a container or a view of a copy; or any C++ range, as a Java array.
 *
 * @param packed the elements, if they are primitives that both sides lay out alike
 * @param cppElement const unless a view may write to the array
 */
public record Elements(Crossing element, @Nullable Pointee packed, String cppElement, String cppType, boolean view)
        implements Crossing {
    @Override
    public String javaType() {
        return element.javaType() + "[]";
    }

    @Override
    public String toWord(String array) {
        if (packed != null) {
            return FRAME + ".elements(" + array + ", " + packed.element() + ", " + !cppElement.startsWith("const ")
                    + ")";
        }
        return FRAME
                + (element instanceof Scalar
                        ? ".numbers(" + array + ")"
                        : ".elements(" + array + ", " + lambdaParameter() + " -> " + element.toWord(lambdaParameter())
                                + ")");
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        String results = JavaTypes.glue("Results");
        if (packed != null) {
            return "(" + javaType() + ") " + results + ".primitives(" + word + ", " + packed.element() + ")";
        }
        if (element instanceof Scalar) {
            return "(" + javaType() + ") " + results + ".numbers(" + word + ", " + element.javaType() + ".class)";
        }
        return results + ".elements(" + word + ", " + javaType() + "::new, " + lambdaParameter() + " -> "
                + element.fromWord(lambdaParameter(), lenders) + ")";
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        if (packed != null) {
            return (view ? "gatun::view_block<" + cppType + ", " + cppElement : "gatun::packed<" + cppType) + ">("
                    + word + ")";
        }
        String container = view ? "std::vector<gatun::Bare<" + cppElement + ">>" : cppType;
        // A lambda would have every thunk instantiate the loop anew.
        String collected = element instanceof Instance object && object.mode() == Instance.Mode.COPY
                ? "gatun::copies<" + container + ", " + object.cppClass() + ">(" + word + ")"
                : "gatun::collect<" + container + ">(" + word + ", [&](gatun::word gatun_e) -> gatun::Bare<"
                        + cppElement + "> { return " + element.toCpp("gatun_e", temporaries) + "; })";
        return view ? "gatun::view_of<" + cppType + ">(" + temporaries.keep(collected) + ")" : collected;
    }

    @Override
    public String fromCpp(String range) {
        return packed != null
                ? "gatun::pack<gatun::Bare<" + cppElement + ">>(" + range + ")"
                : "gatun::spread(" + range + ", [](" + cppElement + "& gatun_e) -> gatun::word { return "
                        + element.fromCpp("gatun_e") + "; })";
    }

    @Override
    public Lending lending() {
        return element.lending();
    }

    @Override
    public boolean makesTemporary() {
        return view || element.makesTemporary();
    }

    @Override
    public Stream<Crossing> parts() {
        return Stream.concat(Stream.of(this), element.parts());
    }
}
