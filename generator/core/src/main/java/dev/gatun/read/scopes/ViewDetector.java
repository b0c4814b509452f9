package dev.gatun.read.scopes;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.read.context.DeclarationsBuilder;
import dev.gatun.read.context.Guard;
import dev.gatun.read.context.TypeWorklist;
import java.util.List;
import java.util.Optional;

/**
 * Recognises contiguous views by what they offer: construction from a pointer and a length, {@code data()} and {@code
 * size()}.
 */
public record ViewDetector(DeclarationsBuilder builder, TypeWorklist worklist, Guard guard) {
    static final List<String> METHODS = List.of("data", "size");

    /** Notes the views among the classes read so far, and brings in the vector that each one's parameters also take. */
    public void advance() {
        for (Named type : List.copyOf(builder.classes().keySet())) {
            if (!builder.viewElements().containsKey(type)) {
                guard.type(
                        type,
                        () -> elementOf(type).ifPresent(element -> {
                            builder.viewElements().put(type, element);
                            // A vector of bool has no elements to point at, and a view of chars is a string.
                            if (element.unqualified() != Builtin.BOOL && element.unqualified() != Builtin.CHAR) {
                                worklist.reach(Named.standard("vector", element.unqualified()), worklist.chainOf(type));
                            }
                        }));
            }
        }
    }

    private Optional<CppType> elementOf(Named type) {
        if (StandardTypes.is(type, "span")) {
            return Optional.of(type.arguments().getFirst());
        }
        return builder.functionsOf(type).stream()
                .flatMap(function -> elementOf(function).stream())
                .findFirst()
                .filter(element -> METHODS.stream().allMatch(method -> offers(type, method)));
    }

    /** Returns the element type, if the function is a constructor from a pointer and a length. */
    static Optional<CppType> elementOf(Function function) {
        List<CppType> parameters = function.parameterTypes();
        return function.kind() == Function.Kind.CONSTRUCTOR
                        && function.isPublic()
                        && function.required() <= 2
                        && parameters.size() >= 2
                        && parameters.get(1).bare() instanceof Builtin length
                        && length.isInteger()
                        && parameters.getFirst() instanceof CppType.Pointer(CppType element)
                        && element.unqualified() != Builtin.VOID
                ? Optional.of(element)
                : Optional.empty();
    }

    private boolean offers(Named type, String method) {
        CppClass read = builder.classes().get(type);
        return builder.functionsOf(type).stream()
                        .anyMatch(f -> f.name().simple().equals(method) && f.isPublic() && f.required() == 0)
                || (read != null && read.bases().stream().anyMatch(base -> offers(base.type(), method)));
    }
}
