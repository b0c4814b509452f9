package dev.gatun.read.scopes;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Function.Trait;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Variable;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.declarations.EnumReader;
import dev.gatun.read.declarations.FunctionReader;
import dev.gatun.read.declarations.VariableReader;
import dev.gatun.read.templates.TemplateReader;
import dev.gatun.read.types.TypeReader;
import java.util.Comparator;
import java.util.EnumSet;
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
    private final ReadContext context;
    private final TypeReader types;
    private final TemplateReader templates;
    private final Named owner;
    private final FunctionReader functions;
    private final boolean whole;
    private final ClassBody body;
    private final ForeignMembers foreign;

    /** The members that were asked for by name, in a class that was not. */
    private final Set<String> selected = new LinkedHashSet<>();

    /** Prepares to read every member if {@code whole}, and otherwise those that construct and copy. */
    MemberReader(
            ReadContext context,
            TypeReader types,
            TemplateReader templates,
            Named owner,
            InstantiationChain chain,
            boolean whole) {
        this.context = context;
        this.types = types;
        this.templates = templates;
        this.owner = owner;
        this.functions = new FunctionReader(context, types, chain);
        this.whole = whole;
        this.body = new ClassBody(functions, templates, owner);
        this.foreign = new ForeignMembers(functions, owner);
    }

    /** Asks for the members in {@code text}, and for those of {@code namelessBases} as if they were its own. */
    void ask(Type canonical, Cursor text, List<Cursor> namelessBases) {
        // The alias's own name stands for the constructors.
        Set<String> names = new LinkedHashSet<>(List.of("gatun_t", "operator="));
        if (whole) {
            names.addAll(body.survey(text, namelessBases));
        } else if (!owner.name().isStandard()) {
            names.addAll(ViewDetector.METHODS);
        }
        if (!whole && !owner.name().isStandardDetail()) {
            names.addAll(foreign.methodNames(canonical));
            foreign.addFields(canonical);
            foreign.askForConversion();
        }
        if (!whole && context.selection().looksInside(owner.name())) {
            text.children().stream()
                    .filter(member -> member.access() == Cursor.AccessSpecifier.PUBLIC
                            && member.kind() != CursorKind.CONSTRUCTOR
                            && member.name().matches("\\w+|operator\\W+")
                            && SelectedDeclarations.leadsToSelected(
                                    member, Name.member(owner, member.name()), context.selection()))
                    .forEach(member -> selected.add(member.name()));
            names.addAll(selected);
        }
        if (!owner.name().isStandard() && names.containsAll(List.of("begin", "end"))) {
            askForElement();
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

    private void askForElement() {
        String range = FunctionReader.given(new CppType.Reference(owner, false));
        context.probes()
                .ask(
                        "using gatun_t = gatun::ElementOf<decltype(" + range + ")>; using gatun_u = decltype(" + range
                                + ".end());",
                        answer -> answer.declared("gatun_t")
                                .filter(_ -> answer.error().isEmpty())
                                .ifPresent(alias -> {
                                    CppType element = types.readCanonical(alias.aliasedType());
                                    context.builder().ranges().put(owner, element);
                                    // A pair is taken apart, and needs no class.
                                    (element.bare() instanceof Named pair && StandardTypes.is(pair, "pair")
                                                    ? pair.arguments()
                                                    : List.of(element))
                                            .forEach(each -> context.worklist().reach(each, functions.chain()));
                                }));
    }

    private void read(Cursor probe) {
        List<Cursor> members = probe.children(CursorKind.USING).stream()
                .flatMap(using -> using.children(CursorKind.OVERLOADS).stream())
                .flatMap(overloads -> overloads.overloads().stream())
                .toList();
        if (!whole && isView(members)) {
            // A view is of no use without its members, wherever it is declared.
            context.worklist().reach(owner, functions.chain(), true);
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
                .forEach(member ->
                        context.guard().declaration(member.cursor(), () -> add(member.cursor(), member.inherited())));
    }

    private boolean isView(List<Cursor> members) {
        return members.stream().map(Cursor::name).toList().containsAll(ViewDetector.METHODS)
                && members.stream()
                        .filter(member -> member.kind() == CursorKind.CONSTRUCTOR)
                        .anyMatch(member -> ViewDetector.elementOf(
                                        functions.read(member, owner.name(), Function.Kind.CONSTRUCTOR))
                                .filter(element -> !isExpression(element))
                                .isPresent());
    }

    /** An instance over another instance, and not over its element, is part of a larger scheme, and brings all of it in. */
    private boolean isExpression(CppType element) {
        return owner.arguments().stream()
                        .noneMatch(argument -> argument.unqualified().equals(element.unqualified()))
                && owner.arguments().stream()
                        .anyMatch(argument -> argument.unqualified() instanceof Named named
                                && named.kind() == Named.Kind.INSTANCE
                                && !named.name().isStandard());
    }

    private void add(Cursor member, boolean inherited) {
        CursorKind kind = member.kind();
        if (kind.isFunction() || kind == CursorKind.FUNCTION_TEMPLATE) {
            addFunction(member, inherited);
        } else if (!whole && !selected.contains(member.name())) {
            return;
        } else if (kind == CursorKind.VARIABLE || kind == CursorKind.FIELD) {
            new VariableReader(context, types, functions.chain())
                    .add(
                            member,
                            Name.member(owner, member.name()),
                            kind == CursorKind.FIELD ? Variable.Kind.UNPLACED_FIELD : Variable.Kind.STATIC);
        } else if (kind == CursorKind.ENUMERATOR) {
            new EnumReader(context, types).addUnnamed(member.parent(), Name.member(owner, ""));
        } else if (kind == CursorKind.ENUM || kind.isRecord()) {
            context.worklist().reach(types.read(member.type()), functions.chain());
        }
    }

    private void addFunction(Cursor member, boolean inherited) {
        Function.Kind kind = FunctionReader.kindOf(member);
        boolean constructor = kind == Function.Kind.CONSTRUCTOR;
        Name name = Name.member(owner, constructor ? owner.name().simple() : member.name());
        boolean wanted = whole
                || (context.selection().looksInside(owner.name())
                        && context.selection().includes(name));
        boolean exposed = inherited
                && !constructor
                && body.makesPublic(member.name())
                && member.access() != Cursor.AccessSpecifier.PRIVATE;
        if (inherited && (constructor || member.name().equals("operator=")) && takesOwnClass(member)) {
            return;
        }
        if (whole
                && member.kind() == CursorKind.CONSTRUCTOR
                && member.availability() != Cursor.Availability.DELETED
                && !takesOwnClass(member)) {
            context.builder().addConstructor(owner, functions.read(member, name, kind));
        }
        if (member.kind() == CursorKind.FUNCTION_TEMPLATE) {
            if (wanted && !owner.name().isStandard() && (exposed || member.access() == Cursor.AccessSpecifier.PUBLIC)) {
                templates.addFunction(functions, member, name, kind, Map.of());
            }
        } else if (!wanted && !constructor && !member.name().equals("operator=")) {
            foreign.addMethod(member, name, kind);
        } else if (!wanted) {
            addIfSelfContained(member, name, kind);
        } else if (exposed || member.access() == Cursor.AccessSpecifier.PUBLIC) {
            functions.add(member, name, kind, Function::asPublic);
        } else if (member.is(Cursor.Is.VIRTUAL)
                || (member.access() == Cursor.AccessSpecifier.PROTECTED
                        && (constructor || context.isOverridable(owner)))) {
            functions.add(member, name, kind, function -> function);
            if (member.access() == Cursor.AccessSpecifier.PROTECTED && context.isOverridable(owner)) {
                functions.follow(functions.read(member, name, kind));
            }
        }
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

    /**
     * Adds a member of a class outside the bound headers, if it takes only numbers, strings or the class itself. Any
     * other would pull in more classes that the user did not ask for.
     */
    private void addIfSelfContained(Cursor member, Name name, Function.Kind kind) {
        if (member.access() != Cursor.AccessSpecifier.PUBLIC
                || member.availability() == Cursor.Availability.DELETED
                || ViewDetector.METHODS.contains(member.name())) {
            return;
        }
        Function function = functions.read(member, name, kind);
        long contained = function.parameterTypes().stream()
                .map(CppType::bare)
                .takeWhile(type -> type.equals(owner)
                        || (kind == Function.Kind.CONSTRUCTOR
                                && switch (type) {
                                    case Builtin builtin -> builtin.isArithmetic();
                                    case CppType.Pointer(CppType target) ->
                                        target.equals(CppType.constant(Builtin.CHAR))
                                                || (!owner.name().isStandard()
                                                        && !function.is(Trait.EXPLICIT)
                                                        && owner.arguments().contains(target));
                                    default -> StandardTypes.isString(type);
                                }))
                .count();
        if (contained >= function.required()) {
            Set<Trait> traits = EnumSet.of(Trait.IMPLICIT);
            traits.addAll(function.traits());
            context.builder()
                    .add(function.withTraits(traits)
                            .withParameters(function.parameters().subList(0, (int) contained)));
        }
    }
}
