package dev.gatun.cpp;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A C++ type. Its spelling is valid at global scope, is its identity, and is the same on every platform. */
public sealed interface CppType
        permits Builtin,
                Named,
                CppType.Const,
                CppType.Volatile,
                CppType.Pointer,
                CppType.Reference,
                CppType.Array,
                CppType.Signature,
                CppType.Value,
                CppType.Unsupported,
                CppType.Spelled {
    String spelling();

    /**
     * Returns the type as an API keeps it: its references, pointers and {@code const} around a built-in type or a {@link Spelled} one. Two types with one spelling are equal in this form, whether they were read from headers or from a file.
     */
    default CppType stored() {
        return this instanceof Builtin || this instanceof Spelled ? this : Spellings.parse(spelling());
    }

    default CppType unqualified() {
        return this instanceof Const(CppType type) ? type : this;
    }

    /** Returns the type without its reference and its {@code const}. */
    default CppType bare() {
        return (this instanceof Reference reference ? reference.target() : this).unqualified();
    }

    /** Returns the spelling as a message shows it. */
    default String display() {
        return switch (this) {
            case Const(CppType type) -> type instanceof Pointer ? type.display() + " const" : "const " + type.display();
            case Pointer(Signature function) -> function.display().replaceFirst("\\(", " (*)(");
            case Pointer(CppType target) -> target.display() + "*";
            case Reference(CppType target, boolean rvalue) -> target.display() + (rvalue ? "&&" : "&");
            case Array(CppType element, long size) -> element.display() + "[" + (size < 0 ? "" : size) + "]";
            case Signature function ->
                function.result().display() + "(" + display(function.parameters())
                        + (function.variadic() ? ", ...)" : ")");
            case Named named ->
                StandardTypes.isString(named)
                        ? "std::string"
                        : StandardTypes.isStringView(named)
                                ? "std::string_view"
                                : named.name().display()
                                        + (named.kind() == Named.Kind.INSTANCE
                                                ? "<" + display(named.arguments()) + ">"
                                                : "");
            default -> spelling().replaceFirst("^::", "");
        };
    }

    static String display(List<CppType> types) {
        return types.stream().map(CppType::display).collect(Collectors.joining(", "));
    }

    static CppType constant(CppType type) {
        return switch (type) {
            case Const already -> already;
            case Reference reference -> reference;
            case Array(CppType element, long size) -> new Array(constant(element), size);
            default -> new Const(type);
        };
    }

    static CppType constReference(CppType type) {
        return new Reference(constant(type), false);
    }

    static String spell(List<CppType> types) {
        return types.stream().map(CppType::spelling).collect(Collectors.joining(", "));
    }

    record Const(CppType type) implements CppType {
        @Override
        public String spelling() {
            return type instanceof Pointer ? type.spelling() + " const" : "const " + type.spelling();
        }
    }

    /** It is kept only inside other types, where the qualifier must match. */
    record Volatile(CppType type) implements CppType {
        @Override
        public String spelling() {
            return "gatun::Id<"
                    + (type.unqualified() instanceof Pointer
                            ? type.spelling() + " volatile"
                            : "volatile " + type.spelling())
                    + ">";
        }
    }

    record Pointer(CppType target) implements CppType {
        @Override
        public String spelling() {
            return target.spelling() + "*";
        }
    }

    record Reference(CppType target, boolean rvalue) implements CppType {
        @Override
        public String spelling() {
            return target.spelling() + (rvalue ? "&&" : "&");
        }

        /** Returns whether the callee may change the caller's object. */
        public boolean isMutable() {
            return !rvalue && !(target instanceof Const);
        }
    }

    /** An array, whose size is negative if it is unknown. */
    record Array(CppType element, long size) implements CppType {
        @Override
        public String spelling() {
            return "gatun::Id<" + element.spelling() + "[" + (size < 0 ? "" : size) + "]>";
        }
    }

    /**
     * A function type.
     *
     * @param alias the typedef through which the function, a pointer to it or its {@code std::function} was named
     */
    record Signature(
            CppType result,
            List<CppType> parameters,
            boolean variadic,
            boolean noexcept,
            @Nullable Alias alias) implements CppType {
        @Override
        public String spelling() {
            String rest = !variadic ? "" : parameters.isEmpty() ? "..." : ", ...";
            return "gatun::Id<" + result.spelling() + "(" + spell(parameters) + rest
                    + (noexcept ? ") noexcept>" : ")>");
        }

        public record Alias(Name name, List<String> parameterNames, Origin origin) {}
    }

    /** A template argument that is not a type. */
    record Value(String spelling) implements CppType {
        public static Value of(int number) {
            return new Value(Integer.toString(number));
        }
    }

    record Unsupported(String spelling, String reason) implements CppType {}

    /** A class, an enum, an array or a function of which only the spelling is known, as it is in a stored API. */
    record Spelled(String spelling) implements CppType {}
}
