package dev.gatun.map;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.CppType.Signature;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.Text;
import dev.gatun.model.CppSignature;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Declares the functional interface of a callback type when something first uses it. */
final class Interfaces {
    final Map<String, FunctionType> declared = new LinkedHashMap<>();
    final Map<String, String> comments = new LinkedHashMap<>();

    private final Crossings crossings;
    private final Callbacks callbacks;
    private final TypeNames names;

    Interfaces(Crossings crossings, Callbacks callbacks, TypeNames names) {
        this.crossings = crossings;
        this.callbacks = callbacks;
        this.names = names;
    }

    boolean isCallback(CppType type) {
        return callbacks.of(type).isPresent();
    }

    Lambda crossing(CppType type) throws Unmappable {
        Callbacks.Callback callback = callbacks.of(type).orElseThrow(() -> Types.unsupported(type));
        String name = names.of(callback).orElseThrow(() -> Types.unsupported(type));
        if (!declared.containsKey(name)) {
            declared.put(name, declare(name, callback));
        }
        return new Lambda(
                name,
                callback.pointer() ? Lambda.Kind.POINTER : Lambda.Kind.FUNCTION,
                callback.type().spelling(),
                type instanceof Signature);
    }

    private FunctionType declare(String name, Callbacks.Callback callback) throws Unmappable {
        Signature signature = callback.signature();
        if (signature.variadic()) {
            throw new Unmappable(callback.type(), "is variadic");
        }
        Signature.Alias alias = signature.alias();
        List<String> given = alias != null
                        && alias.parameterNames().size()
                                == signature.parameters().size()
                ? alias.parameterNames()
                : Collections.nCopies(signature.parameters().size(), "");
        List<String> parameterNames = Overloads.parameterNames(given);
        List<Parameter> parameters = new ArrayList<>();
        for (CppType parameter : signature.parameters()) {
            parameters.add(new Parameter(
                    parameterNames.get(parameters.size()),
                    crossings.twoWayParameter(parameter).primary()));
        }
        Crossing result = crossings.result(signature.result());
        requireReturnable(signature.result(), result);
        if (alias != null) {
            comments.put(name, alias.origin().comment());
        }
        return new FunctionType(
                name,
                alias == null ? callback.type().display() : alias.name().display(),
                callback.type().spelling(),
                callback.pointer(),
                parameters,
                result,
                exact(signature.result(), signature.parameters()),
                alias != null && alias.origin().deprecated(),
                callback.shared());
    }

    static CppSignature exact(CppType result, List<CppType> parameters) {
        return new CppSignature(
                result.spelling(), parameters.stream().map(CppType::spelling).toList());
    }

    /** Refuses a result that Java could only return as a reference to a temporary. */
    static void requireReturnable(CppType type, Crossing result) throws Unmappable {
        if (type instanceof CppType.Reference
                && !(result instanceof Instance)
                && !(result instanceof Text text && !text.view())) {
            throw new Unmappable(type, "is a reference to a Java value, which Java cannot return");
        }
    }
}
