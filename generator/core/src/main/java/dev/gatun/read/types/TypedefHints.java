package dev.gatun.read.types;

import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The built-in types that were written as template arguments nearby, nearest first.
 *
 * <p>Inside {@code Box<int64_t>}, clang says that {@code T get()} returns {@code long}. That holds on Linux, but not on
 * macOS or Windows. A hint of {@code int64_t} lets the reader put the typedef back.
 */
public record TypedefHints(List<Builtin> written) {
    public static final TypedefHints NONE = new TypedefHints(List.of());

    TypedefHints and(List<? extends CppType> types) {
        List<Builtin> found = new ArrayList<>();
        types.forEach(type -> collect(type, found));
        found.addAll(written);
        return new TypedefHints(found.stream().distinct().toList());
    }

    /** Returns the first hint that is the same type as {@code canonical} on the target. */
    Optional<Builtin> restore(Type canonical, NameTable nameTable) {
        Builtin plain = BuiltinTypes.of(canonical.kind()).orElseThrow();
        return written.stream()
                .filter(hint -> hint == plain
                        || (hint.isUnsigned() == plain.isUnsigned() && hasRankOf(hint, canonical.kind(), nameTable)))
                .findFirst();
    }

    /** On macOS the typedefs of a fixed width are {@code long long}, and those as wide as an address are {@code long}. */
    private static boolean hasRankOf(Builtin hint, TypeKind kind, NameTable nameTable) {
        Builtin known = switch (hint) {
            case INT64, UINT64 -> Builtin.INT64;
            case SIZE, PTRDIFF, INTPTR, UINTPTR -> Builtin.SIZE;
            default -> Builtin.VOID;
        };
        return nameTable.guesses().entrySet().stream()
                .anyMatch(guess -> guess.getValue() == known && isLongLong(guess.getKey()) == isLongLong(kind));
    }

    private static boolean isLongLong(TypeKind kind) {
        return kind == TypeKind.LONG_LONG || kind == TypeKind.UNSIGNED_LONG_LONG;
    }

    private static void collect(CppType type, List<Builtin> found) {
        switch (type) {
            case Builtin builtin -> found.add(builtin);
            case CppType.Const(CppType inner) -> collect(inner, found);
            case CppType.Pointer(CppType target) -> collect(target, found);
            case CppType.Reference reference -> collect(reference.target(), found);
            case CppType.Array array -> collect(array.element(), found);
            case CppType.Signature signature -> {
                collect(signature.result(), found);
                signature.parameters().forEach(parameter -> collect(parameter, found));
            }
            case Named named -> {
                named.arguments().forEach(argument -> collect(argument, found));
                if (named.name().outer() != null) {
                    collect(named.name().outer(), found);
                }
            }
            case CppType.Value _, CppType.Volatile _, CppType.Unsupported _, CppType.Spelled _ -> {}
        }
    }
}
