package dev.gatun.model;

import dev.gatun.cpp.CppType;
import java.util.List;

/** The exact C++ types of a function that Java implements. */
public record CppSignature(CppType result, List<CppType> parameters) {
    public CppSignature {
        result = result.stored();
        parameters = parameters.stream().map(CppType::stored).toList();
    }
}
