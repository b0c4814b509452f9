package dev.gatun.read.types;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A type that may depend on template parameters, such as {@code const std::vector<T>&}. Matching it with {@code
 * std::vector<int>} binds {@code T} to {@code int}.
 *
 * <p>This is a rough imitation of C++'s deduction, which only chooses the argument types that are worth a probe. The
 * compiler says whether the call works, and what it returns.
 */
public sealed interface TypePattern {
    /** A type that depends on no template parameter. */
    record Known(CppType type) implements TypePattern {}

    /** A template parameter, by clang's canonical name for it. */
    record Variable(String id) implements TypePattern {}

    /** A pattern such as {@code std::vector<T, A>}. */
    record Instance(Name template, List<TypePattern> arguments) implements TypePattern {}

    /** A pointer to, a reference to, or the {@code const} form of another pattern. */
    record Derived(Step step, TypePattern from) implements TypePattern {}

    /** The class template's own name, inside it. */
    record Self() implements TypePattern {}

    /** A parameter pack, such as {@code Args...}. */
    record Pack() implements TypePattern {}

    /** Anything else, such as {@code typename T::value_type}; the canonical spelling names the variables in it. */
    record Other(String spelling, boolean deducible) implements TypePattern {}

    enum Step {
        CONST,
        POINTER,
        REFERENCE,
        RVALUE_REFERENCE;

        CppType apply(CppType type) {
            return switch (this) {
                case CONST -> CppType.constant(type);
                case POINTER -> new CppType.Pointer(type);
                case REFERENCE, RVALUE_REFERENCE -> new CppType.Reference(type, this == RVALUE_REFERENCE);
            };
        }
    }

    static TypePattern of(Type type, TypeReader types) {
        Type canonical = type.canonical();
        if (!isDependent(canonical)) {
            CppType known = types.read(type);
            return known.bare() instanceof CppType.Unsupported ? new Other("", false) : new Known(known);
        }
        if (canonical.isConst()) {
            return new Derived(Step.CONST, of((type.isConst() ? type : canonical).unqualified(), types));
        }
        // The written pointee keeps the typedefs among its arguments.
        Type pointee = type.kind() == canonical.kind() ? type.pointee() : canonical.pointee();
        String spelling = canonical.spelling();
        return switch (canonical.kind()) {
            case POINTER -> new Derived(Step.POINTER, of(pointee, types));
            case LVALUE_REFERENCE -> new Derived(Step.REFERENCE, of(pointee, types));
            case RVALUE_REFERENCE -> new Derived(Step.RVALUE_REFERENCE, of(pointee, types));
            case UNEXPOSED ->
                spelling.endsWith("...")
                        ? new Pack()
                        : spelling.matches("type-parameter-\\d+-\\d+")
                                ? new Variable(spelling)
                                : ofTemplate(canonical, type.templateArguments(), types);
            default -> new Other(spelling, true);
        };
    }

    private static TypePattern ofTemplate(Type canonical, List<Type> written, TypeReader types) {
        Cursor declaration = canonical.declaration();
        List<Type> arguments = canonical.templateArguments();
        if (declaration.kind().isRecord() || declaration.kind() == CursorKind.PARTIAL_SPECIALIZATION) {
            return new Self();
        }
        Optional<Name> template = declaration.kind() == CursorKind.CLASS_TEMPLATE
                ? new NameReader(types).nameOf(declaration)
                : Optional.empty();
        if (template.isEmpty()) {
            return new Other(canonical.spelling(), declaration.kind() == CursorKind.TEMPLATE_PARAMETER);
        }
        return new Instance(
                template.get(),
                IntStream.range(0, arguments.size())
                        .mapToObj(i -> argumentOf(
                                arguments.get(i), written.stream().skip(i).findFirst(), types))
                        .toList());
    }

    private static TypePattern argumentOf(Type argument, Optional<Type> written, TypeReader types) {
        if (argument.kind() == TypeKind.INVALID) {
            return new Other("", false);
        }
        return written.filter(type -> type.kind() != TypeKind.INVALID && type.isSameAs(argument))
                .map(type -> of(type, types))
                .orElseGet(
                        () -> isDependent(argument) ? of(argument, types) : new Known(types.readCanonical(argument)));
    }

    static boolean isDependent(Type canonical) {
        return switch (canonical.kind()) {
            case UNEXPOSED, DEPENDENT, DEPENDENT_ARRAY, AUTO -> true;
            case POINTER, LVALUE_REFERENCE, RVALUE_REFERENCE, MEMBER_POINTER -> isDependent(canonical.pointee());
            case ARRAY, INCOMPLETE_ARRAY -> isDependent(canonical.element());
            case FUNCTION ->
                isDependent(canonical.result())
                        || canonical.parameters().stream().anyMatch(TypePattern::isDependent);
            default -> false;
        };
    }

    /** Returns the pattern without its pointers, references and {@code const}. */
    default TypePattern core() {
        return this instanceof Derived derived ? derived.from().core() : this;
    }

    /** Returns whether the compiler can deduce a template parameter from an argument of this pattern. */
    default boolean reveals(String variable) {
        return switch (core()) {
            case Variable(String id) -> id.equals(variable);
            case Instance instance -> instance.arguments().stream().anyMatch(argument -> argument.reveals(variable));
            case Other(String spelling, boolean deducible) -> deducible && spelling.contains(variable);
            default -> false;
        };
    }

    /**
     * Returns whether {@code type} may fit this pattern, and adds to {@code bound} what its variables then stand for.
     */
    default boolean match(CppType type, Map<String, CppType> bound) {
        return switch (this) {
            case Variable(String id) ->
                bound.computeIfAbsent(id, key -> type).spelling().equals(type.spelling());
            case Instance(Name template, List<TypePattern> arguments) -> {
                if (!(type instanceof Named named) || !named.name().generic().equals(template.generic())) {
                    yield false;
                }
                int both = Math.min(arguments.size(), named.arguments().size());
                yield IntStream.range(0, both)
                        .allMatch(i -> arguments.get(i).match(named.arguments().get(i), bound));
            }
            case Derived(Step step, TypePattern from) ->
                switch (type) {
                    case CppType.Const(CppType inner) when step == Step.CONST -> from.match(inner, bound);
                    case CppType.Pointer(CppType target) when step == Step.POINTER -> from.match(target, bound);
                    default -> step == Step.REFERENCE || step == Step.RVALUE_REFERENCE;
                };
            case Known(CppType known) -> known.spelling().equals(type.spelling());
            default -> true;
        };
    }

    /** Puts this pattern's pointers, references and {@code const} around a type: the reverse of {@link #core}. */
    default CppType around(CppType core) {
        return this instanceof Derived(Step step, TypePattern from) ? step.apply(from.around(core)) : core;
    }

    /**
     * Substitutes the bound variables, or returns nothing if one that is needed is unbound. An instance stops at its
     * first unknown argument and leaves the rest to their defaults, so {@code std::vector<T, A>} needs only {@code T}.
     */
    default Optional<CppType> resolve(Map<String, CppType> bound) {
        Optional<CppType> core = switch (core()) {
            case Known(CppType type) -> Optional.of(type);
            case Variable(String id) -> Optional.ofNullable(bound.get(id));
            case Self self -> Optional.ofNullable(bound.get(""));
            case Instance(Name template, List<TypePattern> arguments) -> {
                List<CppType> leading = arguments.stream()
                        .map(argument -> argument.resolve(bound))
                        .takeWhile(Optional::isPresent)
                        .map(Optional::get)
                        .toList();
                yield leading.isEmpty() ? Optional.empty() : Optional.of(Named.instance(template, leading));
            }
            default -> Optional.empty();
        };
        return core.map(this::around);
    }
}
