package dev.gatun.map.types;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.CppType.Signature;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.CallbackText;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.Text;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.Callbacks;
import dev.gatun.map.names.JavaNames;
import dev.gatun.map.names.TypeNames;
import dev.gatun.model.CppSignature;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Declares the functional interface of a callback type when something first uses it. */
public final class Interfaces {
    private final Map<String, FunctionType> declared = new LinkedHashMap<>();
    private final Map<String, String> comments = new LinkedHashMap<>();

    private final Crossings crossings;
    private final Callbacks callbacks;
    private final TypeNames names;

    public Interfaces(Crossings crossings, Callbacks callbacks, TypeNames names) {
        this.crossings = crossings;
        this.callbacks = callbacks;
        this.names = names;
    }

    /** Returns the interfaces so far by name, each after those that it uses. */
    public Map<String, FunctionType> declared() {
        return Collections.unmodifiableMap(declared);
    }

    public Map<String, String> comments() {
        return Collections.unmodifiableMap(comments);
    }

    public boolean isCallback(CppType type) {
        return callbacks.of(type).isPresent();
    }

    public Lambda crossing(CppType type) throws Unmappable {
        Callbacks.Callback callback = callbacks.of(type).orElseThrow(() -> Types.unsupported(type));
        ClassName javaType = names.of(callback).orElseThrow(() -> Types.unsupported(type));
        String name = javaType.path();
        if (!declared.containsKey(name)) {
            declared.put(name, declare(name, callback));
        }
        return new Lambda(
                javaType,
                callback.pointer() ? Lambda.Kind.POINTER : Lambda.Kind.FUNCTION,
                callback.type(),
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
        List<String> parameterNames = JavaNames.parameters(given);
        List<Parameter> parameters = new ArrayList<>();
        boolean formatted = endsInList(signature);
        int count = signature.parameters().size() - (formatted ? 1 : 0);
        for (int i = 0; i < count; i++) {
            Crossing crossing =
                    crossings.twoWayParameter(signature.parameters().get(i)).primary();
            if (crossing instanceof CString) {
                boolean counted = i + 1 < count
                        && signature.parameters().get(i + 1) instanceof Builtin length
                        && length.isInteger()
                        && given.get(i + 1).matches("(?i)\\w*len(gth)?");
                crossing = new CallbackText(
                        formatted && i + 1 == count
                                ? CallbackText.Form.FORMATTED
                                : counted ? CallbackText.Form.COUNTED : CallbackText.Form.TERMINATED);
            }
            parameters.add(new Parameter(parameterNames.get(i), crossing));
        }
        Crossing result = crossings.result(signature.result());
        requireReturnable(signature.result(), result);
        if (alias != null) {
            comments.put(name, alias.origin().comment());
        }
        return new FunctionType(
                name,
                alias == null ? callback.type().display() : alias.name().display(),
                callback.type(),
                callback.pointer(),
                parameters,
                result,
                new CppSignature(signature.result(), signature.parameters()),
                alias != null && alias.origin().deprecated(),
                callback.shared());
    }

    /** Returns whether the last parameters are a format and its {@code va_list}. */
    static boolean endsInList(Signature signature) {
        List<CppType> types = signature.parameters();
        return types.size() >= 2
                && types.getLast().spelling().equals("va_list")
                && types.get(types.size() - 2).equals(new CppType.Pointer(CppType.constant(Builtin.CHAR)));
    }

    /** Refuses a result that Java could only return as a reference to a temporary. */
    public static void requireReturnable(CppType type, Crossing result) throws Unmappable {
        if (!isReturnable(type, result)) {
            throw new Unmappable(type, "is a reference to a Java value, which Java cannot return");
        }
    }

    public static boolean isReturnable(CppType type, Crossing result) {
        return !(type instanceof CppType.Reference)
                || result instanceof Instance
                || (result instanceof Text text && !text.view());
    }
}
