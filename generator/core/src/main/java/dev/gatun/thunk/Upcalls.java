package dev.gatun.thunk;

import dev.gatun.crossing.Crossing;
import dev.gatun.model.CppSignature;
import dev.gatun.model.Parameter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The parameters and the body of a C++ function that calls Java. */
record Upcalls(CppSignature signature, List<Parameter> parameters, Crossing result) {
    List<String> declarations() {
        return IntStream.range(0, parameters.size())
                .mapToObj(i -> signature.parameters().get(i) + " gatun_p" + i)
                .toList();
    }

    String body(String handle, int method, boolean mayUnwind) {
        String arguments = IntStream.range(0, parameters.size())
                .mapToObj(i -> parameters
                                .get(i)
                                .crossing()
                                .fromCpp(
                                        "std::forward<" + signature.parameters().get(i) + ">(gatun_p" + i + ")")
                        + ", ")
                .collect(Collectors.joining());
        String start = "{ const gatun::word gatun_a[] = {" + arguments + "0}; ";
        String call = handle + ", " + method + ", " + mayUnwind + ", gatun_a";
        String converted = result.toCppResult("gatun_r", signature.result().endsWith("&"));
        return result.isWord()
                ? start + "const gatun::word gatun_r = gatun::upcall(" + call + "); return " + converted + "; }"
                : start + "return gatun::upcall<" + signature.result() + ">(" + call + ", [](gatun::word gatun_r) -> "
                        + signature.result() + " { return " + converted + "; }); }";
    }
}
