package dev.gatun.map.types;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.EnumFlags;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.JavaBuiltins;
import dev.gatun.map.names.TypeNames;
import dev.gatun.model.EnumType;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The crossings that are the same for a parameter and for a result.
 *
 * @param combined the types that have an {@code operator|}
 */
public record Types(
        Declarations declarations,
        TypeNames names,
        Classes classes,
        TypeRegistry registry,
        Directives directives,
        Set<CppType> combined) {
    public Types(
            Declarations declarations, TypeNames names, Classes classes, TypeRegistry registry, Directives directives) {
        this(
                declarations,
                names,
                classes,
                registry,
                directives,
                declarations.globals().functions().stream()
                        .filter(f -> f.name().simple().equals("operator|")
                                && f.parameters().size() == 2)
                        .map(f -> f.parameterTypes().getFirst().bare())
                        .collect(Collectors.toSet()));
    }

    /** Returns the type if it is of the kind that becomes a generated class. */
    public Optional<Named> asClass(CppType type) {
        return type.unqualified() instanceof Named named
                        && named.kind() != Named.Kind.ENUM
                        && registry.ofValue(named).isEmpty()
                ? Optional.of(named)
                : Optional.empty();
    }

    public boolean isOpaque(Named type) {
        return declarations.classes().containsKey(type) && !classes.get(type).is(CppClass.Trait.COMPLETE);
    }

    public ClassName javaName(Named type) throws Unmappable {
        Optional<ClassName> name = names.of(type);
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

    public Instance instance(CppType type, Instance.Mode mode) throws Unmappable {
        Named named = asClass(type).orElseThrow(() -> new Unmappable(type, "is not a class"));
        ClassName name = javaName(named);
        if (!declarations.classes().containsKey(named)) {
            throw refusal(named);
        }
        return new Instance(
                name, named, mode, type instanceof CppType.Const, classes.dependency(named), classes.forbidsNew(named));
    }

    /** Returns the crossing of what a constructor makes, which has that dependency unless it is a view. */
    public Instance made(Named type, Dependency dependency) throws Unmappable {
        Instance made = instance(type, Instance.Mode.OWNED);
        return made.dependency() == Dependency.VIEW ? made : made.with(dependency);
    }

    public Layout layout(Named type) {
        return declarations.layouts().getOrDefault(type, Layout.HIDDEN);
    }

    /** Returns whether a class only points to other objects, as a view or an iterator does: it has no destructor. */
    public boolean isPointerValue(Named type) {
        return declarations.classes().containsKey(type) && classes.dependency(type) != Dependency.NONE;
    }

    /** Returns the width of a type that Java can read in place. */
    public Optional<Integer> bitsInPlace(CppType type) {
        Enumeration read = type instanceof Named named ? declarations.enums().get(named) : null;
        CppType stored = read != null && read.scoped() ? read.underlying() : type;
        return stored instanceof Builtin builtin && JavaBuiltins.hasFixedSize(builtin)
                ? Optional.of(JavaBuiltins.primitive(builtin).bits())
                : Optional.empty();
    }

    /** Returns the crossing of a number or an enum. */
    public Optional<Crossing> scalar(CppType type) throws Unmappable {
        if (type instanceof Builtin builtin && builtin.isArithmetic()) {
            return Optional.of(new Scalar(JavaBuiltins.primitive(builtin), builtin));
        }
        if (!(type instanceof Named named) || named.kind() != Named.Kind.ENUM) {
            return Optional.empty();
        }
        Enumeration read = enumeration(named);
        if (!hasJavaType(read)) {
            return Optional.of(new Scalar(primitiveOf(read), named));
        }
        EnumValue value = new EnumValue(javaName(named), primitiveOf(read), named, isOpen(read));
        return Optional.of(isFlags(read) ? new EnumFlags(value) : value);
    }

    public boolean isFlags(Enumeration type) {
        return names.style().isFlags(type, combined.contains(type.type()));
    }

    /** Returns whether an enum is more than numbers in Java. A plain one is only where overloads need that. */
    public boolean hasJavaType(Enumeration type) {
        return type.scoped() || names.of(type.type()).isPresent();
    }

    public static Primitive primitiveOf(Enumeration type) {
        return type.scoped() ? JavaBuiltins.primitive(type.underlying()) : JavaBuiltins.plainEnum(type.underlying());
    }

    Enumeration enumeration(Named type) throws Unmappable {
        Enumeration read = declarations.enums().get(type);
        if (read == null) {
            throw refusal(type);
        }
        return read;
    }

    /** Returns whether an enum's values are combined, or counted, rather than listed. */
    public boolean isOpen(Enumeration type) {
        return names.pins()
                .isOpen(type.type())
                .orElse((!type.scoped() && !names.style().isOn())
                        || type.enumerators().isEmpty()
                        || type.enumerators().size() > EnumType.MOST_IN_A_CLASS
                        || (combined.contains(type.type()) && !isFlags(type)));
    }

    /** Returns the crossing of a pointer to what has no generated class, or of a reference to it. */
    public Buffer buffer(CppType target, boolean reference) throws Unmappable {
        CppType element = target;
        while (element instanceof CppType.Array array) {
            element = array.element();
        }
        if (element instanceof CppType.Volatile(CppType plain)
                && (plain.unqualified() instanceof Builtin || plain.unqualified() instanceof CppType.Pointer)) {
            element = plain;
        }
        Pointee pointee = switch (element.unqualified()) {
            case Builtin builtin -> JavaBuiltins.pointee(builtin);
            case CppType.Pointer pointer -> Pointee.POINTER;
            case Named named
            when named.kind() == Named.Kind.ENUM ->
                JavaBuiltins.pointee(enumeration(named).underlying());
            case Named named when asClass(named).isEmpty() -> throw ValueMapping.cannotChange(named);
            case CppType.Unsupported unsupported
            when reference -> throw new Unmappable(unsupported, unsupported.reason());
            default -> Pointee.VOID;
        };
        return new Buffer(Buffer.Form.POINTER, pointee, target, element instanceof CppType.Const, reference);
    }

    public void requireDestructible(Named type) throws Unmappable {
        Optional<String> why = classes.whyIndestructible(type);
        if (why.isPresent()) {
            throw new Unmappable(type, "cannot be destroyed: " + why.get());
        }
    }

    public static Unmappable unsupported(CppType type) {
        return type instanceof CppType.Unsupported unsupported
                ? new Unmappable(type, unsupported.reason())
                : new Unmappable(type, "has no Java counterpart");
    }
}
