package dev.gatun.read.scopes;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Unbound;
import dev.gatun.cpp.Variable;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.declarations.FunctionReader;
import dev.gatun.read.declarations.VariableReader;
import dev.gatun.read.types.TypePattern;
import dev.gatun.request.Directive;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Reads the public members of a class from outside the bound headers, as far as they need no further class. That is enough
 * to use a {@code std::future} or a {@code struct timeval}, and pulls in nothing that the user did not ask for.
 */
final class ForeignMembers {
    private final ReadContext context;
    private final FunctionReader functions;
    private final Named owner;

    ForeignMembers(FunctionReader functions, Named owner) {
        this.context = functions.context();
        this.functions = functions;
        this.owner = owner;
    }

    static String reportedAs(Named type) {
        return "the other members of " + type.display();
    }

    /** Returns the names of its methods, and of those that it inherits from bases which get no Java class. */
    Set<String> methodNames(Type canonical) {
        Set<String> names = new LinkedHashSet<>();
        for (Cursor member : ClassBody.of(canonical.declaration()).children()) {
            if (member.access() == Cursor.AccessSpecifier.PUBLIC
                    && !member.name().startsWith("_")) {
                if (member.kind() == CursorKind.METHOD
                        || (member.kind() == CursorKind.USING
                                && member.name().matches("\\w+")
                                && !member.name().equals(owner.name().simple()))) {
                    names.add(member.name());
                } else if (member.kind() == CursorKind.CONVERSION
                        && (member.name().equals("operator bool")
                                || owner.arguments().equals(List.of(Builtin.BOOL)))) {
                    // A template may write it as a conversion to its parameter.
                    names.add("operator bool");
                } else if (member.kind() == CursorKind.FUNCTION_TEMPLATE
                        && member.instanceKind() == CursorKind.METHOD) {
                    reportRest();
                }
            }
        }
        for (Cursor base : canonical.bases()) {
            if (base.access() == Cursor.AccessSpecifier.PUBLIC
                    && !(functions.types().read(base.type()).unqualified() instanceof Named named
                            && !named.name().isStandardDetail())) {
                names.addAll(methodNames(base.type().canonical()));
            }
        }
        names.removeIf(name -> context.plainMacros().contains(name)
                || name.startsWith("operator new")
                || name.startsWith("operator delete"));
        return names;
    }

    void addFields(Type canonical) {
        for (Cursor field : canonical.fields()) {
            if (field.access() == Cursor.AccessSpecifier.PUBLIC
                    && !field.name().isEmpty()
                    && !field.name().startsWith("_")) {
                context.guard().declaration(field, () -> addField(field));
            }
        }
    }

    private void addField(Cursor field) {
        CppType type = functions.types().read(field.type());
        // A struct of C is of no use without the structs inside it.
        if (needsNoClass(type)
                || (type instanceof Named part
                        && part.kind() == Named.Kind.CLASS
                        && !part.name().isStandard()
                        && field.type()
                                .canonical()
                                .declaration()
                                .children(CursorKind.METHOD)
                                .isEmpty())) {
            boolean masked = context.plainMacros().contains(field.name());
            new VariableReader(context, functions.types(), functions.chain())
                    .add(
                            field,
                            Name.member(owner, field.name()),
                            masked ? Variable.Kind.MASKED_FIELD : Variable.Kind.UNPLACED_FIELD);
        } else {
            reportRest();
        }
    }

    /**
     * Adds the conversion from a class that an instance is about, as a {@code Ref<const Vector>} has from a {@code Vector}.
     * Its constructor is often a template, so the compiler is asked whether one applies.
     */
    void askForConversion() {
        if (owner.name().isStandard()
                || owner.arguments().isEmpty()
                || !(owner.arguments().getFirst().unqualified() instanceof Named source)
                || source.kind() == Named.Kind.ENUM) {
            return;
        }
        CppType given = new CppType.Reference(owner.arguments().getFirst(), false);
        context.probes()
                .ask(
                        "static_assert(__is_convertible(" + given.spelling() + ", " + owner.spelling()
                                + ") && !__is_base_of(" + owner.spelling() + ", " + source.spelling() + "), \"\");",
                        answer -> {
                            CppClass read = context.builder().classes().get(owner);
                            if (answer.error().isEmpty() && read != null) {
                                functions.add(new Function(
                                        Name.member(owner, owner.name().simple()),
                                        Function.Kind.CONSTRUCTOR,
                                        List.of(),
                                        List.of(),
                                        Builtin.VOID,
                                        List.of(new Function.Parameter("source", given, given.display())),
                                        1,
                                        Set.of(
                                                Function.Trait.IMPLICIT,
                                                Function.Trait.FOREIGN,
                                                Function.Trait.BOUND_TO_ARGUMENTS),
                                        "from " + given.spelling() + " to " + owner.spelling(),
                                        read.origin()));
                            }
                        });
    }

    void addMethod(Cursor member, Name name, Function.Kind kind) {
        if (member.access() != Cursor.AccessSpecifier.PUBLIC || member.availability() == Cursor.Availability.DELETED) {
            return;
        }
        Function function = functions.read(member, name, kind);
        int usable = (int)
                function.parameterTypes().stream().takeWhile(this::needsNoClass).count();
        if (usable < function.required() || !needsNoClass(function.result()) || isAlgorithm(member)) {
            reportRest();
        } else if (!function.is(Function.Trait.RVALUE_ONLY)
                && !function.is(Function.Trait.VARIADIC)
                && !context.directives().say(Directive.Kind.SKIP, function)) {
            Set<Function.Trait> traits = EnumSet.of(Function.Trait.IMPLICIT, Function.Trait.FOREIGN);
            traits.addAll(function.traits());
            functions.add(function.withTraits(traits)
                    .withParameters(function.parameters().subList(0, usable)));
        }
    }

    /**
     * A method that a template defines outside its class, and that calls further templates, can take seconds to compile.
     * One that it never defines would not link.
     */
    private boolean isAlgorithm(Cursor member) {
        Cursor declared = member.pattern().first();
        if (owner.name().isStandard() || !declared.exists() || declared.is(Cursor.Is.DEFINITION)) {
            return false;
        }
        Cursor definition = declared.definition();
        return definition.exists()
                ? definition
                        .find(part -> part.kind() == CursorKind.CALL
                                && TypePattern.isDependent(part.type().canonical()))
                        .isPresent()
                : !member.is(Cursor.Is.VIRTUAL) && !context.linksLibraries();
    }

    /** The arguments of a template are what an instance is about, so they count as its own. */
    private boolean needsNoClass(CppType type) {
        return switch (type.bare()) {
            case Builtin builtin -> builtin != Builtin.NULLPTR;
            case CppType.Pointer(CppType target) -> !(target instanceof CppType.Signature) && needsNoClass(target);
            case CppType.Array array -> needsNoClass(array.element());
            case Named named ->
                named.equals(owner)
                        || StandardTypes.isString(named)
                        || StandardTypes.isStringView(named)
                        || owner.arguments().stream()
                                .anyMatch(argument -> argument.unqualified().equals(named)
                                        && !named.name().isStandardDetail())
                        || (named.kind() == Named.Kind.ENUM
                                && !named.name().isStandard()
                                && owner.equals(named.name().outer()))
                        || (StandardTypes.is(named, "shared_ptr")
                                && needsNoClass(named.arguments().getFirst()));
            default -> false;
        };
    }

    private void reportRest() {
        // The standard library has no header that a user could name instead.
        Origin origin =
                Objects.requireNonNull(context.builder().classes().get(owner)).origin();
        context.builder()
                .unbound(
                        origin,
                        reportedAs(owner),
                        owner.name().isStandard() ? Unbound.Reason.NO_JAVA_FORM : Unbound.Reason.OTHER_HEADER,
                        "they are templates, or need further classes"
                                + (context.selection().isEverything()
                                                || owner.name().isStandard()
                                        ? ""
                                        : ". Name the class with --only or @Only too"));
    }
}
