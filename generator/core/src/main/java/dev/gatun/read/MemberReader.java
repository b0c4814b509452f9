package dev.gatun.read;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Function.Trait;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Standard;
import dev.gatun.cpp.Unbound;
import dev.gatun.cpp.Variable;
import dev.gatun.request.Directive;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Reads the members of a class other than its fields.
 *
 * <p>libclang shows no members of a template instance, and no implicit or inherited ones of any class. But a
 * using-declaration lists all that a name stands for, with the types substituted. In a class whose base is a template
 * parameter, it may name a member of any class, a final one too.
 */
final class MemberReader {
    private final Context context;
    private final TypeReader types;
    private final Templates templates;
    private final Named owner;
    private final FunctionReader functions;
    private final boolean whole;
    private final Set<String> names = new LinkedHashSet<>(List.of("gatun_t", "operator="));
    private final Set<String> publiclyUsed = new HashSet<>();

    /** Prepares to read every member if {@code whole}, and otherwise those that construct and copy. */
    MemberReader(Context context, TypeReader types, Templates templates, Named owner, Trail trail, boolean whole) {
        this.context = context;
        this.types = types;
        this.templates = templates;
        this.owner = owner;
        this.functions = new FunctionReader(context, types, trail);
        this.whole = whole;
    }

    /** Returns the definition whose text a class has: its own, or its template's. */
    static Cursor bodyOf(Cursor declaration) {
        Cursor definition = declaration.definition().exists() ? declaration.definition() : declaration;
        boolean hasText = definition.kind().isRecord()
                ? definition.children().stream()
                        .anyMatch(child -> child.parent().kind().isRecord())
                : declaration.definition().exists();
        return hasText || !definition.pattern().exists() ? definition : bodyOf(definition.pattern());
    }

    /** Asks for the members of {@code body}, and for those of {@code namelessBases} as if they were its own. */
    void ask(Cursor body, List<Cursor> namelessBases) {
        if (whole) {
            Map<String, CppType> arguments = argumentsOf(body);
            body.children().forEach(member -> note(member, arguments));
            namelessBases.stream()
                    .flatMap(base -> base.children().stream())
                    .filter(member -> member.access() == Cursor.Access.PUBLIC
                            && Set.of(CursorKind.METHOD, CursorKind.FIELD, CursorKind.VARIABLE)
                                    .contains(member.kind()))
                    .forEach(member -> names.add(member.name()));
        } else if (!owner.name().isStandard()) {
            names.addAll(Views.METHODS);
        }
        String usings =
                names.stream().map(name -> "using gatun_t::" + name + ";").collect(Collectors.joining(" "));
        context.probes()
                .ask(
                        "using gatun_t = " + owner.spelling() + "; template <class gatun_B> struct gatun_s : gatun_B { "
                                + usings + " };",
                        answer -> answer.find(cursor -> cursor.kind() == CursorKind.CLASS_TEMPLATE)
                                .ifPresent(this::read));
    }

    /** Returns what the parameters of a primary template stand for, and under no name the class itself. */
    private Map<String, CppType> argumentsOf(Cursor body) {
        Map<String, CppType> arguments = new HashMap<>(Map.of("", owner));
        if (body.kind() == CursorKind.CLASS_TEMPLATE) {
            List<Cursor> parameters = body.children().stream()
                    .filter(child -> child.kind().isTemplateParameter())
                    .toList();
            for (int i = 0; i < Math.min(parameters.size(), owner.arguments().size()); i++) {
                if (parameters.get(i).kind() == CursorKind.TYPE_PARAMETER) {
                    arguments.put(
                            parameters.get(i).type().canonical().spelling(),
                            owner.arguments().get(i));
                }
            }
        }
        return arguments;
    }

    private void note(Cursor member, Map<String, CppType> arguments) {
        CursorKind kind = member.kind();
        boolean visible = member.access() == Cursor.Access.PUBLIC
                || (member.access() == Cursor.Access.PROTECTED && kind == CursorKind.METHOD && isOverridable());
        if (kind == CursorKind.FRIEND) {
            member.children().forEach(friend -> addFriend(friend, arguments));
        } else if ((!visible && !member.is(Cursor.Is.VIRTUAL))
                || Name.member(owner, member.name()).isStandardDetail()) {
            return;
        } else if (kind == CursorKind.CONVERSION) {
            Shape.of(member.type().result(), types)
                    .resolve(arguments)
                    .ifPresentOrElse(
                            type -> names.add("operator gatun::Id<" + type.spelling() + ">"),
                            () -> unbound(
                                    member,
                                    Unbound.Reason.TYPE,
                                    "its result depends on the template in a way that has no name"));
        } else if (kind == CursorKind.FUNCTION_TEMPLATE && member.instanceKind() == CursorKind.CONVERSION) {
            unbound(member, Unbound.Reason.NO_INSTANCE, "a conversion template has no parameter to deduce from");
        } else if (kind == CursorKind.METHOD
                || kind == CursorKind.VARIABLE
                || (kind == CursorKind.FUNCTION_TEMPLATE && member.instanceKind() == CursorKind.METHOD)) {
            // A defaulted three-way comparison declares an equality too.
            names.addAll(
                    member.name().equals("operator<=>")
                            ? List.of(member.name(), "operator==")
                            : List.of(member.name()));
        } else if (kind == CursorKind.ENUM) {
            member.children(CursorKind.ENUMERATOR).stream()
                    .limit(member.is(Cursor.Is.ANONYMOUS) ? 1 : 0)
                    .forEach(first -> names.add(first.name()));
            if (!member.is(Cursor.Is.ANONYMOUS)) {
                names.add(member.name());
            }
        } else if (kind == CursorKind.USING) {
            publiclyUsed.add(member.name());
            if (!member.name().equals(owner.name().simple()) && member.name().matches("\\w+|operator\\W+")) {
                names.add(member.name());
            }
        } else if (!owner.isInstantiated()) {
            new ScopeReader(context, types, templates).addType(member);
        }
    }

    private void addFriend(Cursor friend, Map<String, CppType> arguments) {
        boolean template =
                friend.kind() == CursorKind.FUNCTION_TEMPLATE && friend.instanceKind() == CursorKind.FUNCTION;
        if (owner.name().isStandard() || (!template && friend.kind() != CursorKind.FUNCTION)) {
            return;
        }
        new TagReader(types).nameIn(friend.parent(), friend.name()).ifPresent(name -> {
            if (name.simple().equals("operator<=>")) {
                addEquality(name);
            }
            if (template || friend.type().parameters().stream().anyMatch(type -> Shape.isDependent(type.canonical()))) {
                templates.addFunction(functions, friend, name, Function.Kind.FRIEND, arguments);
            } else {
                functions.add(friend, name, Function.Kind.FRIEND, MemberReader::asPublic);
            }
        });
    }

    /** Adds the friend that a defaulted three-way comparison declares beside itself. */
    private void addEquality(Name comparison) {
        Name name = new Name(comparison.namespaces(), null, "operator==");
        String operand = FunctionReader.given(CppType.constReference(owner));
        context.probes()
                .askCall(
                        "operator==(" + operand + ", " + operand + ")",
                        answer -> answer.callee()
                                .filter(callee -> context.scope().contains(callee))
                                .ifPresent(callee ->
                                        functions.add(callee, name, Function.Kind.FRIEND, MemberReader::asPublic)));
    }

    private void read(Cursor probe) {
        List<Cursor> members = probe.children(CursorKind.USING).stream()
                .flatMap(using -> using.children(CursorKind.OVERLOADS).stream())
                .flatMap(overloads -> overloads.overloads().stream())
                .toList();
        if (!whole && isView(members)) {
            // A view is of no use without its members, wherever it is declared.
            context.discovery().reach(owner, functions.trail(), true);
            return;
        }
        Cursor self =
                probe.parent().children().getFirst().aliasedType().canonical().declaration();
        String usr = self.usr();
        record Member(Cursor cursor, boolean inherited, int offset, String text) {}
        members.stream()
                .map(cursor -> new Member(
                        cursor,
                        !cursor.parent().usr().equals(usr),
                        cursor.location().offset(),
                        cursor.displayName()))
                .sorted(Comparator.comparing(Member::inherited)
                        .thenComparingInt(Member::offset)
                        .thenComparing(Member::text))
                .forEach(member -> add(member.cursor(), member.inherited()));
    }

    private boolean isView(List<Cursor> members) {
        return members.stream().map(Cursor::name).toList().containsAll(Views.METHODS)
                && members.stream()
                        .filter(member -> member.kind() == CursorKind.CONSTRUCTOR)
                        .anyMatch(member -> Views.elementOf(
                                        functions.read(member, owner.name(), Function.Kind.CONSTRUCTOR))
                                .isPresent());
    }

    private void add(Cursor member, boolean inherited) {
        CursorKind kind = member.kind();
        if (kind.isFunction() || kind == CursorKind.FUNCTION_TEMPLATE) {
            addFunction(member, inherited);
        } else if (!whole) {
            return;
        } else if (kind == CursorKind.VARIABLE || kind == CursorKind.FIELD) {
            new VariableReader(context, types, functions.trail())
                    .add(
                            member,
                            Name.member(owner, member.name()),
                            kind == CursorKind.FIELD ? Variable.Kind.UNPLACED_FIELD : Variable.Kind.STATIC);
        } else if (kind == CursorKind.ENUMERATOR) {
            new EnumReader(context, types).addUnnamed(member.parent(), Name.member(owner, ""));
        } else if (kind == CursorKind.ENUM) {
            context.discovery().reach(types.read(member.type()), functions.trail());
        }
    }

    private void addFunction(Cursor member, boolean inherited) {
        Function.Kind kind = FunctionReader.kindOf(member);
        boolean constructor = kind == Function.Kind.CONSTRUCTOR;
        Name name = Name.member(owner, constructor ? owner.name().simple() : member.name());
        boolean exposed = inherited
                && !constructor
                && publiclyUsed.contains(member.name())
                && member.access() != Cursor.Access.PRIVATE;
        if (inherited && (constructor || member.name().equals("operator=")) && takesOwnClass(member)) {
            return;
        }
        if (member.kind() == CursorKind.FUNCTION_TEMPLATE) {
            if (whole && !owner.name().isStandard() && (exposed || member.access() == Cursor.Access.PUBLIC)) {
                templates.addFunction(functions, member, name, kind, Map.of());
            }
        } else if (!whole) {
            addIfSelfContained(member, name, kind);
        } else if (exposed || member.access() == Cursor.Access.PUBLIC) {
            functions.add(member, name, kind, MemberReader::asPublic);
        } else if (member.is(Cursor.Is.VIRTUAL)
                || (member.access() == Cursor.Access.PROTECTED && (constructor || isOverridable()))) {
            functions.add(member, name, kind, function -> function);
            if (member.access() == Cursor.Access.PROTECTED && isOverridable()) {
                functions.follow(functions.read(member, name, kind));
            }
        }
    }

    private boolean isOverridable() {
        CppClass read = context.findings().classes.get(owner);
        return (read != null && read.is(CppClass.Trait.ABSTRACT))
                || context.directives().say(Directive.Kind.VIRTUALIZE, owner);
    }

    private static boolean takesOwnClass(Cursor member) {
        var parameters = member.type().parameters();
        return parameters.size() == 1
                && parameters
                        .getFirst()
                        .canonical()
                        .pointee()
                        .unqualified()
                        .isSameAs(member.parent().type());
    }

    /** A class from elsewhere gets the constructors that lead to no further classes. */
    private void addIfSelfContained(Cursor member, Name name, Function.Kind kind) {
        if (member.access() != Cursor.Access.PUBLIC
                || member.availability() == Cursor.Availability.DELETED
                || Views.METHODS.contains(member.name())) {
            return;
        }
        Function function = functions.read(member, name, kind);
        boolean contained = function.parameterTypes().stream()
                .map(CppType::bare)
                .allMatch(type -> type.equals(owner)
                        || (kind == Function.Kind.CONSTRUCTOR
                                && switch (type) {
                                    case Builtin builtin -> builtin.isArithmetic();
                                    case CppType.Pointer(CppType target) ->
                                        target.equals(CppType.constant(Builtin.CHAR));
                                    default -> Standard.of(type) == Standard.STRING;
                                }));
        if (contained) {
            Set<Trait> traits = EnumSet.of(Trait.IMPLICIT);
            traits.addAll(function.traits());
            context.findings().add(function.withTraits(traits));
        }
    }

    private static Function asPublic(Function function) {
        Set<Trait> traits = new HashSet<>(function.traits());
        traits.removeAll(Set.of(Trait.PROTECTED, Trait.PRIVATE));
        return function.withTraits(traits);
    }

    private void unbound(Cursor member, Unbound.Reason reason, String detail) {
        context.findings().unbound(Origins.of(member), owner.display() + "::" + member.name(), reason, detail);
    }
}
