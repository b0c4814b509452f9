package dev.gatun.read.scopes;

import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.read.types.TypeReader;
import java.util.HashMap;
import java.util.Map;

/**
 * Works out whether objects of a type may point to memory that they do not own, as a {@code string_view} does and a
 * {@code string} does not. Only such an object needs Java to keep other objects alive for it.
 */
final class PointerAnalysis {
    private final TypeReader types;
    private final KnownTypes mapped;
    private final Map<String, Boolean> known = new HashMap<>();

    PointerAnalysis(TypeReader types, KnownTypes mapped) {
        this.mapped = mapped;
        this.types = types;
    }

    boolean mayHold(Type type) {
        Type canonical = type.canonical();
        return switch (canonical.kind()) {
            case POINTER, LVALUE_REFERENCE, RVALUE_REFERENCE ->
                canonical.pointee().kind() != TypeKind.FUNCTION;
            case ARRAY, INCOMPLETE_ARRAY -> mayHold(canonical.element());
            case RECORD -> recordMayHold(canonical);
            default -> false;
        };
    }

    private boolean recordMayHold(Type record) {
        String usr = record.declaration().usr();
        if (known.putIfAbsent(usr, false) == null) {
            known.put(usr, fieldsMayHold(record));
        }
        return known.getOrDefault(usr, false);
    }

    private boolean fieldsMayHold(Type record) {
        CppType type = types.readCanonical(record).unqualified();
        if (type instanceof Named named && named.name().isStandard()) {
            switch (named.name().simple()) {
                case "basic_string_view", "span", "reference_wrapper", "function", "initializer_list" -> {
                    return true;
                }
                case "basic_string",
                        "allocator",
                        "char_traits",
                        "less",
                        "hash",
                        "equal_to",
                        "default_delete",
                        "mutex",
                        "weak_ptr",
                        "enable_shared_from_this" -> {
                    return false;
                }
                default -> {
                    // A standard container owns what its own pointers point to.
                    if (mapped.treatment(named) != KnownTypes.Treatment.READ || StandardTypes.isOutputStream(named)) {
                        return record.templateArguments().stream().anyMatch(this::mayHold);
                    }
                }
            }
        }
        // What an incomplete type holds is unknown.
        return record.size() < 0
                || record.fields().stream().anyMatch(field -> mayHold(field.type()))
                || record.bases().stream().anyMatch(base -> mayHold(base.type()));
    }
}
