package dev.gatun.read.types;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.CppType.Signature;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import java.util.List;
import java.util.Optional;

/** Turns clang's types into {@link CppType}s. Clang's own spelling of a type is often invalid at global scope. */
public record TypeReader(NameTable nameTable, TypedefHints hints) {
    /** Returns a reader that also takes typedef hints from these types, ahead of those that it has. */
    public TypeReader within(List<? extends CppType> context) {
        return new TypeReader(nameTable, hints.and(context));
    }

    public CppType read(Type type) {
        return read(type, true);
    }

    /** Reads a type whose typedefs are gone. */
    public CppType readCanonical(Type type) {
        return read(type.canonical(), false);
    }

    /** Reads a parameter's type as a caller sees it. */
    public CppType readParameter(Type type) {
        return decayed(read(type));
    }

    private static CppType decayed(CppType type) {
        return switch (type.unqualified()) {
            case CppType.Array array -> new CppType.Pointer(array.element());
            case Signature function -> new CppType.Pointer(function);
            case CppType other -> other;
        };
    }

    private CppType read(Type type, boolean written) {
        CppType bare = unqualified(type, written);
        return type.canonical().isConst() ? CppType.constant(bare) : bare;
    }

    private CppType unqualified(Type type, boolean written) {
        Type canonical = type.canonical();
        if (type.kind() == TypeKind.TYPEDEF && type.typedefName().matches("(__gnuc_|__builtin_)?va_list")) {
            // It is an array, a struct or a pointer, depending on the platform.
            return new CppType.Unsupported("va_list", "has no Java counterpart");
        }
        if (BuiltinTypes.isWide(canonical.kind())) {
            Optional<Builtin> portable = BuiltinTypes.ofTypedef(type.typedefName());
            if (portable.isPresent() && !isOwnTypedef(portable.get(), canonical)) {
                return portable.get();
            }
        }
        return switch (type.kind()) {
            case ELABORATED ->
                type.named().kind() == TypeKind.UNEXPOSED && canonical.kind() == TypeKind.RECORD
                        ? new NameReader(this).read(canonical, type.templateArguments())
                        : unqualified(type.named(), written);
            case TYPEDEF -> alias(type.declaration()).unqualified();
            case POINTER -> new CppType.Pointer(inner(type.pointee(), written));
            case LVALUE_REFERENCE, RVALUE_REFERENCE ->
                new CppType.Reference(
                        withoutReference(read(type.pointee(), written)), canonical.kind() == TypeKind.RVALUE_REFERENCE);
            case ARRAY, INCOMPLETE_ARRAY -> new CppType.Array(read(type.element(), written), type.arraySize());
            case FUNCTION ->
                new Signature(
                        read(type.result(), written),
                        type.parameters().stream()
                                .map(p -> decayed(inner(p, written)))
                                .toList(),
                        type.isVariadic(),
                        canonical.isNoexcept(),
                        null);
            case RECORD, ENUM -> new NameReader(this).read(canonical, List.of());
            case MEMBER_POINTER -> new CppType.Unsupported(canonical.spelling(), "is a pointer to a member");
            default -> type.kind() != canonical.kind() ? unqualified(canonical, false) : builtin(canonical, written);
        };
    }

    /** A freestanding header may give a standard name to another type of the same width. */
    private boolean isOwnTypedef(Builtin named, Type canonical) {
        return (named == Builtin.INT64 || named == Builtin.UINT64)
                && !nameTable.guesses().isEmpty()
                && !nameTable.guesses().containsKey(canonical.kind());
    }

    private CppType inner(Type type, boolean written) {
        return withVolatileTarget(read(type, written), type);
    }

    /** An argument converts to a pointer to volatile by itself, but inside another type the qualifier must match. */
    static CppType withVolatileTarget(CppType read, Type type) {
        if (type.canonical().pointee().isVolatile() && read.unqualified() instanceof CppType.Pointer(CppType target)) {
            CppType exact = new CppType.Pointer(new CppType.Volatile(target));
            return read instanceof CppType.Const ? CppType.constant(exact) : exact;
        }
        return read;
    }

    private static CppType withoutReference(CppType type) {
        return type instanceof CppType.Reference reference ? reference.target() : type;
    }

    private CppType builtin(Type canonical, boolean written) {
        Optional<Builtin> plain = BuiltinTypes.of(canonical.kind());
        if (plain.isEmpty()) {
            return new CppType.Unsupported(canonical.unqualified().spelling(), "has no Java counterpart");
        }
        return written || !BuiltinTypes.isWide(canonical.kind())
                ? plain.get()
                : hints.restore(canonical, nameTable)
                        .orElse(nameTable.guesses().getOrDefault(canonical.kind(), plain.get()));
    }

    /** Reads what a typedef stands for, and notes what it gives a name to. */
    public CppType alias(Cursor typedef) {
        Type aliased = typedef.aliasedType();
        Optional<Name> name = new NameReader(this).nameOf(typedef).filter(TypeReader::isOwnName);
        if (name.isEmpty()) {
            return read(aliased);
        }
        if (aliased.canonical().kind() == TypeKind.POINTER) {
            String pointee = "std::remove_pointer<" + name.get().spelling() + ">::type";
            new NameReader(this).nameIfUnnamed(aliased.canonical().pointee(), name.get(), pointee);
        }
        CppType type = read(aliased);
        if (type instanceof Named tag
                && aliased.spelling().matches("(struct|union|enum) .*")
                && !name.get().simple().startsWith("__")) {
            nameTable.typedefNames().putIfAbsent(tag, name.get().simple());
        }
        if (type instanceof Named pointer && pointer.arguments().contains(NameReader.PRIVATE_DELETER)) {
            return new Named(
                    pointer.name(),
                    pointer.kind(),
                    pointer.arguments(),
                    name.get().spelling());
        }
        return aliasedFunction(type, typedef, name.get());
    }

    /** A typedef inside a template, such as {@code value_type}, only passes on what it was given. */
    private static boolean isOwnName(Name name) {
        return !name.isStandard() && (name.outer() == null || !name.outer().isInstantiated());
    }

    private static CppType aliasedFunction(CppType type, Cursor typedef, Name name) {
        return switch (type) {
            case Signature function -> {
                List<String> names = typedef.children(CursorKind.PARAMETER).stream()
                        .map(Cursor::name)
                        .toList();
                var alias = new Signature.Alias(name, names, Origins.of(typedef));
                yield new Signature(
                        function.result(), function.parameters(), function.variadic(), function.noexcept(), alias);
            }
            case CppType.Pointer(Signature function) -> new CppType.Pointer(aliasedFunction(function, typedef, name));
            case Named function
            when StandardTypes.is(function, "function") ->
                Named.instance(
                        function.name(),
                        List.of(aliasedFunction(function.arguments().getFirst(), typedef, name)));
            default -> type;
        };
    }
}
