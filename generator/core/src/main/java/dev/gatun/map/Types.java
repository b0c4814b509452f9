package dev.gatun.map;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Standard;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.request.Directive;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The crossings that are the same for a parameter and for a result.
 *
 * @param combined the types that have an {@code operator|}
 */
record Types(
        Declarations declarations, TypeNames names, Classes classes, Directives directives, Set<CppType> combined) {
    Types(Declarations declarations, TypeNames names, Classes classes, Directives directives) {
        this(
                declarations,
                names,
                classes,
                directives,
                declarations.globals().functions().stream()
                        .filter(f -> f.name().simple().equals("operator|")
                                && f.parameters().size() == 2)
                        .map(f -> f.parameterTypes().getFirst().bare())
                        .collect(Collectors.toSet()));
    }

    /** Returns the type if it is of the kind that becomes a generated class. */
    Optional<Named> asClass(CppType type) {
        return type.unqualified() instanceof Named named
                        && named.kind() != Named.Kind.ENUM
                        && named.standard().hasJavaClass()
                        && !isOwnSmartPointer(named)
                ? Optional.of(named)
                : Optional.empty();
    }

    boolean isOpaque(Named type) {
        return declarations.classes().containsKey(type) && !classes.get(type).is(CppClass.Trait.COMPLETE);
    }

    String javaName(Named type) throws Unmappable {
        Optional<String> name = names.of(type);
        if (name.isEmpty()) {
            throw refusal(type);
        }
        return name.get();
    }

    private Unmappable refusal(Named type) {
        Unbound refusal = declarations.refusals().get(type);
        return refusal == null
                ? new Unmappable(type, "has no Java class")
                : new Unmappable(
                        refusal.reason(),
                        "it uses " + type.display() + (refusal.detail().isEmpty() ? "" : ", and " + refusal.detail()));
    }

    Instance instance(CppType type, Instance.Mode mode) throws Unmappable {
        Named named = asClass(type).orElseThrow(() -> new Unmappable(type, "is not a class"));
        String name = javaName(named);
        if (!declarations.classes().containsKey(named)) {
            throw refusal(named);
        }
        return new Instance(
                name,
                named.spelling(),
                mode,
                type instanceof CppType.Const,
                classes.bond(named),
                classes.forbidsNew(named));
    }

    /** Returns the crossing of a number or an enum. */
    Optional<Crossing> scalar(CppType type) throws Unmappable {
        if (type instanceof Builtin builtin && builtin.isArithmetic()) {
            return Optional.of(new Scalar(Builtins.primitive(builtin), builtin.spelling()));
        }
        if (!(type instanceof Named named) || named.kind() != Named.Kind.ENUM) {
            return Optional.empty();
        }
        Enumeration read = enumeration(named);
        return Optional.of(
                read.scoped()
                        ? new EnumValue(
                                javaName(named), Builtins.primitive(read.underlying()), named.spelling(), isOpen(read))
                        : new Scalar(Builtins.plainEnum(read.underlying()), named.spelling()));
    }

    Enumeration enumeration(Named type) throws Unmappable {
        Enumeration read = declarations.enums().get(type);
        if (read == null) {
            throw refusal(type);
        }
        return read;
    }

    /** Returns whether an enum's values are combined, or counted, rather than listed. */
    boolean isOpen(Enumeration type) {
        return names.pins()
                .isOpen(type.type().spelling())
                .orElse(type.enumerators().isEmpty() || combined.contains(type.type()));
    }

    /** Returns the crossing of a pointer to what has no generated class, or of a reference to it. */
    Buffer buffer(CppType target, boolean reference) throws Unmappable {
        CppType element = target;
        while (element instanceof CppType.Array array) {
            element = array.element();
        }
        Pointee pointee = switch (element.unqualified()) {
            case Builtin builtin -> Builtins.pointee(builtin);
            case CppType.Pointer pointer -> Pointee.POINTER;
            case Named named
            when named.kind() == Named.Kind.ENUM ->
                Builtins.pointee(enumeration(named).underlying());
            case Named named
            when asClass(named).isEmpty() ->
                throw new Unmappable(named, "is a Java value, which C++ cannot change in place");
            case CppType.Unsupported unsupported
            when reference -> throw new Unmappable(unsupported, unsupported.reason());
            default -> Pointee.VOID;
        };
        return new Buffer(
                Buffer.Form.POINTER, pointee, target.spelling() + "*", element instanceof CppType.Const, reference);
    }

    /** Returns the crossing of a smart pointer; a {@code lent} one stays with its holder. */
    Optional<SmartPointer> smartPointer(CppType type, boolean lent) throws Unmappable {
        if (!(type instanceof Named named)) {
            return Optional.empty();
        }
        boolean unique = named.standard() == Standard.UNIQUE_PTR;
        if (!unique && named.standard() != Standard.SHARED_PTR && !isOwnSmartPointer(named)) {
            return Optional.empty();
        }
        CppType target = named.arguments().getFirst();
        String javaClass = instance(target, Instance.Mode.POINTER).javaClass();
        if (unique && lent) {
            return Optional.of(new SmartPointer(javaClass, SmartPointer.Kind.LENT, target.spelling()));
        }
        if (isOwnSmartPointer(named) || named.arguments().size() > 1) {
            return Optional.of(
                    new SmartPointer(javaClass, SmartPointer.Kind.OTHER, named.spelling(), retainer(named), false));
        }
        if (unique) {
            requireDestructible((Named) target.unqualified());
        }
        return Optional.of(new SmartPointer(
                javaClass, unique ? SmartPointer.Kind.UNIQUE : SmartPointer.Kind.SHARED, target.spelling()));
    }

    private String retainer(Named pointer) {
        return directives.about(Directive.Kind.SMART_POINTER, pointer).stream()
                .flatMap(directive -> directive.values().stream())
                .findFirst()
                .map(member ->
                        pointer.spelling() + (member.equals(pointer.name().simple()) ? "" : "::" + member))
                .orElse("");
    }

    void requireDestructible(Named type) throws Unmappable {
        Optional<String> why = classes.whyIndestructible(type);
        if (why.isPresent()) {
            throw new Unmappable(type, "cannot be destroyed: " + why.get());
        }
    }

    private boolean isOwnSmartPointer(Named type) {
        return !type.arguments().isEmpty() && directives.say(Directive.Kind.SMART_POINTER, type);
    }

    static Unmappable unsupported(CppType type) {
        return type instanceof CppType.Unsupported unsupported
                ? new Unmappable(type, unsupported.reason())
                : new Unmappable(type, "has no Java counterpart");
    }
}
