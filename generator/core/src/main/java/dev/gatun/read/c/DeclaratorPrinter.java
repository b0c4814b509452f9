package dev.gatun.read.c;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Spells a C type in C++, with the same size and passed in the same way. Typedefs are kept, since they name callbacks
 * and the types that differ between platforms.
 *
 * @param forShim whether the target's compiler reads the result, rather than libclang
 * @param defining the type with no tag whose definition stands before the declarators
 */
record DeclaratorPrinter(
        CHeaders headers,
        CppNames names,
        Nesting nesting,
        boolean forShim,
        @Nullable Cursor defining) {
    private static final Set<TypeKind> ARRAYS =
            Set.of(TypeKind.ARRAY, TypeKind.INCOMPLETE_ARRAY, TypeKind.VARIABLE_ARRAY);

    /**
     * The parts of {@code const char *names[3]}.
     *
     * @param base empty for the type that is being defined
     */
    record Spelling(String qualifiers, String base, String declarator) {
        Spelling followedBy(String more) {
            return new Spelling(qualifiers, base, declarator + more);
        }

        @Override
        public String toString() {
            return (qualifiers + base + " " + declarator).strip();
        }
    }

    private record Qualifiers(boolean isConst, boolean isVolatile) {
        static final Qualifiers NONE = new Qualifiers(false, false);

        Qualifiers and(Type type) {
            return new Qualifiers(isConst || type.isConst(), isVolatile || type.isVolatile());
        }

        @Override
        public String toString() {
            return (isConst ? "const " : "") + (isVolatile ? "volatile " : "");
        }
    }

    DeclaratorPrinter defining(@Nullable Cursor type) {
        return new DeclaratorPrinter(headers, names, nesting, forShim, type);
    }

    /** Declares {@code name}, which may be empty. */
    Spelling declare(Type type, String name) {
        return declare(type, Qualifiers.NONE, name);
    }

    /** A C++ compiler may refuse a struct that has a flexible array inside it, but none refuses an empty array. */
    Spelling declareField(Type type, String name) {
        Type canonical = type.canonical();
        return forShim && canonical.kind() == TypeKind.INCOMPLETE_ARRAY
                ? declare(
                        (type.kind() == TypeKind.INCOMPLETE_ARRAY ? type : canonical).element(),
                        Qualifiers.NONE.and(canonical),
                        name + "[0]")
                : declare(type, name);
    }

    /** Declares a function whose parameters have those names, as far as they go. */
    Spelling declareFunction(Type function, String name, List<String> parameterNames) {
        if (!function.isCalledAsUsual()) {
            throw new Untranslatable("it has a calling convention of its own");
        }
        if (hidesFields(function.result())
                || function.parameters().stream()
                        .anyMatch(each -> !ARRAYS.contains(each.canonical().kind()) && hidesFields(each))) {
            throw new Untranslatable("it passes a struct by value whose fields C++ does not know");
        }
        List<String> parameters = new ArrayList<>();
        for (Type parameter : function.parameters()) {
            int index = parameters.size();
            parameters.add(defining(null)
                    .declare(parameter, index < parameterNames.size() ? parameterNames.get(index) : "")
                    .toString());
        }
        if (isVariadic(function)) {
            parameters.add("...");
        }
        return declare(function.result(), grouped(name) + "(" + String.join(", ", parameters) + ")");
    }

    /** The registers that a struct is passed in depend on its fields, so plain bytes cannot stand in for it there. */
    private boolean hidesFields(Type written) {
        Type type = written.canonical();
        return switch (type.kind()) {
            case ATOMIC -> type.atomicValue().canonical().kind() == TypeKind.RECORD;
            case ARRAY -> hidesFields(type.element());
            case RECORD ->
                names.remedyFor(type.declaration()).reaches(Remedy.Step.OPAQUE)
                        || type.fields().stream().anyMatch(field -> hidesFields(field.type()));
            default -> false;
        };
    }

    /** libclang says so of {@code int f()} too, which Gatun takes to have no parameters. */
    static boolean isVariadic(Type function) {
        return function.canonical().kind() == TypeKind.FUNCTION && function.isVariadic();
    }

    /** Declares a typedef. That of a callback keeps the names of its parameters. */
    Spelling declareTypedef(Cursor typedef, String name) {
        Type type = typedef.aliasedType();
        boolean pointer = type.kind() == TypeKind.POINTER;
        Type function = pointer ? type.pointee() : type;
        if (function.kind() != TypeKind.FUNCTION) {
            return declare(type, name);
        }
        List<String> all = typedef.children(CursorKind.PARAMETER).stream()
                .map(parameter -> names.declareLocal(parameter.name()))
                .toList();
        // Those of a function type in the result come first.
        List<String> own =
                all.subList(Math.max(0, all.size() - function.parameters().size()), all.size());
        return declareFunction(function, pointer ? "*" + Qualifiers.NONE.and(type) + name : name, own);
    }

    private Spelling declare(Type type, Qualifiers outer, String inner) {
        Qualifiers qualifiers = outer.and(type);
        return switch (type.kind()) {
            case ELABORATED -> declare(type.named(), qualifiers, inner);
            case TYPEDEF -> typedef(type, qualifiers, inner);
            case RECORD, ENUM -> tag(type, qualifiers, inner);
            case POINTER -> element(type.pointee(), Qualifiers.NONE, "*" + qualifiers + inner);
            case ARRAY -> declare(type.element(), qualifiers, grouped(inner) + "[" + type.arraySize() + "]");
            case INCOMPLETE_ARRAY, VARIABLE_ARRAY -> element(type.element(), qualifiers, grouped(inner) + "[]");
            case FUNCTION, FUNCTION_WITHOUT_PROTOTYPE -> declareFunction(type, inner, List.of());
            case ATOMIC -> atomic(type, qualifiers, inner);
            case BOOL -> new Spelling(qualifiers.toString(), "bool", inner);
            case UNEXPOSED, AUTO -> {
                if (type.canonical().kind() == type.kind()) {
                    throw new Untranslatable("C++ has no " + type.spelling());
                }
                yield declare(type.canonical(), qualifiers, inner);
            }
            default ->
                new Spelling(
                        qualifiers.toString(),
                        type.lane()
                                .map(lane -> declare(lane, "") + " __attribute__((vector_size(" + type.size() + ")))")
                                .orElseGet(() -> type.unqualified().spelling()),
                        inner);
        };
    }

    /** Rows whose length is known only at run time lie end to end, so {@code double m[n][n]} is {@code double m[]}. */
    private Spelling element(Type type, Qualifiers outer, String inner) {
        Type element = type;
        Qualifiers qualifiers = outer;
        if (type.canonical().kind() == TypeKind.VARIABLE_ARRAY) {
            while (ARRAYS.contains(element.canonical().kind())) {
                qualifiers = qualifiers.and(element.canonical());
                element = (ARRAYS.contains(element.kind()) ? element : element.canonical()).element();
            }
        }
        return declare(element, qualifiers, inner);
    }

    private static String grouped(String declarator) {
        return declarator.startsWith("*") ? "(" + declarator + ")" : declarator;
    }

    private Spelling typedef(Type type, Qualifiers qualifiers, String inner) {
        Cursor written = type.declaration();
        Cursor typedef = headers.named(written.name()).stream().findFirst().orElse(written);
        boolean provided = names.isProvided(typedef);
        // What a system header calls `bool` or `off_t` is of no interest if C++ means something else by it.
        boolean unwanted = !headers.isBound(typedef)
                && !names.ordinary(typedef).equals(typedef.name())
                && headers.ownerOf(typedef).filter(owner -> owner.tag() == null).isPresent();
        if (!provided && (unwanted || isLeftOut(typedef))) {
            return declare(typedef.aliasedType(), qualifiers, inner);
        }
        names.want(typedef);
        String name = names.ordinary(typedef);
        // In C++ a field hides a typedef of its name.
        boolean qualified = nesting.isInRecord() && !CppNames.isKeyword(name) && !name.startsWith("__");
        return new Spelling(qualifiers.toString(), qualified ? "::" + name : name, inner);
    }

    private boolean isLeftOut(Cursor typedef) {
        boolean definesType =
                headers.ownerOf(typedef).map(DeclarationGroup::tag).isPresent();
        return names.remedyFor(typedef).reaches(definesType ? Remedy.Step.LEFT_OUT : Remedy.Step.OPAQUE);
    }

    private Spelling tag(Type type, Qualifiers qualifiers, String inner) {
        Cursor declared = type.declaration();
        if (declared.equals(defining)) {
            return new Spelling(qualifiers.toString(), "", inner);
        }
        boolean tagged = DeclarationGroup.hasTag(declared);
        // A tag that a prototype mentions first is, to C, a type of that prototype's own. No author means that.
        Optional<Cursor> definition = tagged ? headers.definitionOf(declared.name()) : Optional.empty();
        if (declared.kind() == CursorKind.ENUM
                && definition
                        .filter(each -> !names.remedyFor(each).reaches(Remedy.Step.OPAQUE))
                        .isEmpty()) {
            Type integer = definition.orElse(declared).enumIntegerType();
            return integer.kind() == TypeKind.INVALID
                    ? new Spelling(qualifiers.toString(), "int", inner)
                    : declare(integer, qualifiers, inner);
        }
        if (tagged) {
            return new Spelling(qualifiers.toString(), DeclarationGroup.keyword(declared) + " " + use(declared), inner);
        }
        return headers.named(declared.name()).stream()
                .filter(typedef -> typedef.kind() == CursorKind.TYPEDEF && !isLeftOut(typedef))
                .findFirst()
                .map(typedef -> typedef(typedef.type(), qualifiers, inner))
                .orElseThrow(() -> new Untranslatable("its type has no name"));
    }

    /** Returns the C++ name of a tag that the text being printed uses. */
    String use(Cursor mention) {
        Cursor type = headers.definitionOf(mention.name()).orElse(mention);
        names.want(type);
        nesting.use(type);
        return names.tag(type);
    }

    /** A volatile word is loaded and stored whole. A {@code std::atomic} would change how its struct is passed. */
    private Spelling atomic(Type type, Qualifiers qualifiers, String inner) {
        Type value = type.atomicValue();
        return value.canonical().kind() != TypeKind.RECORD && value.alignment() == type.alignment()
                ? declare(value, new Qualifiers(qualifiers.isConst, true), inner)
                : new Spelling(qualifiers.toString(), bytes(type), inner);
    }

    /** Returns a type with nothing but that size and alignment. */
    static String bytes(Type type) {
        return "gatun::Bytes<" + type.size() + ", " + type.alignment() + ">";
    }
}
