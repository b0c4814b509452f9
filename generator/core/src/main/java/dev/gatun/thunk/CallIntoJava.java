package dev.gatun.thunk;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.CallbackText;
import dev.gatun.crossing.Crossing;
import dev.gatun.model.CppSignature;
import dev.gatun.model.Parameter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The parameters and the body of a C++ function that calls Java. */
record CallIntoJava(CppSignature signature, List<Parameter> parameters, Crossing result) {
    List<String> declarations() {
        return IntStream.range(0, signature.parameters().size())
                .mapToObj(i -> typeOf(i) + " gatun_p" + i)
                .toList();
    }

    /** Returns the parameters, as the arguments of another call. */
    List<String> forwarded() {
        return IntStream.range(0, signature.parameters().size())
                .mapToObj(this::forwarded)
                .toList();
    }

    private String forwarded(int i) {
        return "std::forward<" + typeOf(i) + ">(gatun_p" + i + ")";
    }

    /** Takes a name for the function, under which the strings that it returns are kept. */
    String body(String handle, int method, boolean mayUnwind, String name) {
        String arguments = IntStream.range(0, parameters.size())
                .mapToObj(i -> argument(i) + ", ")
                .collect(Collectors.joining());
        String start = "{ const gatun::word gatun_a[] = {" + arguments + "0}; ";
        String call = handle + ", " + method + ", " + mayUnwind + ", gatun_a";
        String type = signature.result().spelling();
        String converted =
                CppWords.toResult(result, "gatun_r", signature.result() instanceof CppType.Reference, name.hashCode());
        return result.isWord()
                ? start + "const gatun::word gatun_r = gatun::upcall(" + call + "); return " + converted + "; }"
                : start + "return gatun::upcall<" + type + ">(" + call + ", [](gatun::word gatun_r) -> " + type
                        + " { return " + converted + "; }); }";
    }

    private String argument(int i) {
        Crossing crossing = parameters.get(i).crossing();
        // Only Java knows whether its override takes the text, its bytes or the pointer.
        if (crossing instanceof CString) {
            return "gatun::address(gatun_p" + i + ")";
        }
        return crossing instanceof CallbackText text && text.form() == CallbackText.Form.FORMATTED
                ? "gatun::formatted(gatun_p" + i + ", gatun_p" + (i + 1) + ")"
                : CppWords.toWord(crossing, forwarded(i));
    }

    private String typeOf(int parameter) {
        return signature.parameters().get(parameter).spelling();
    }
}
