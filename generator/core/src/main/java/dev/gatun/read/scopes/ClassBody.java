package dev.gatun.read.scopes;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Unbound;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.declarations.FunctionReader;
import dev.gatun.read.templates.TemplateReader;
import dev.gatun.read.types.NameReader;
import dev.gatun.read.types.Origins;
import dev.gatun.read.types.TypePattern;
import dev.gatun.read.types.TypeReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Walks the body of a class as it is written, which for an instance is its template's. It reads friends and nested
 * types, and collects the names of the members for {@link MemberReader} to look up with their real types.
 */
final class ClassBody {
    private final ReadContext context;
    private final TypeReader types;
    private final FunctionReader functions;
    private final TemplateReader templates;
    private final Named owner;
    private final Set<String> names = new LinkedHashSet<>();
    private final Set<String> publiclyUsed = new HashSet<>();

    ClassBody(FunctionReader functions, TemplateReader templates, Named owner) {
        this.context = functions.context();
        this.types = functions.types();
        this.functions = functions;
        this.templates = templates;
        this.owner = owner;
    }

    /** Returns the definition whose text a class has: its own, or its template's. */
    static Cursor of(Cursor declaration) {
        Cursor definition = declaration.definition().exists() ? declaration.definition() : declaration;
        boolean hasText = definition.kind().isRecord()
                ? definition.children().stream()
                        .anyMatch(child -> child.parent().kind().isRecord())
                : declaration.definition().exists();
        return hasText || !definition.pattern().exists() ? definition : of(definition.pattern());
    }

    /** Adds the friends and the nested types, and returns the names that must be looked up in the class itself. */
    Set<String> survey(Cursor body, List<Cursor> namelessBases) {
        Map<String, CppType> arguments = argumentsOf(body);
        body.children().forEach(member -> context.guard().declaration(member, () -> note(member, arguments)));
        Set<CursorKind> inheritable = Set.of(CursorKind.METHOD, CursorKind.FIELD, CursorKind.VARIABLE);
        namelessBases.stream()
                .flatMap(base -> base.children().stream())
                .filter(member ->
                        member.access() == Cursor.AccessSpecifier.PUBLIC && inheritable.contains(member.kind()))
                .forEach(member -> names.add(member.name()));
        return names;
    }

    /** Returns whether a public using-declaration brings a name from a base. */
    boolean makesPublic(String name) {
        return publiclyUsed.contains(name);
    }

    /** Returns what the parameters of a primary template stand for. The empty name stands for the class itself. */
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
        boolean visible = member.access() == Cursor.AccessSpecifier.PUBLIC
                || (member.access() == Cursor.AccessSpecifier.PROTECTED
                        && kind == CursorKind.METHOD
                        && context.isOverridable(owner));
        if (visible && (kind.isAlias() || kind.isTag()) && !owner.name().isStandard()) {
            templates.addMemberType(owner, member.name());
        }
        if (kind == CursorKind.FRIEND) {
            member.children().forEach(friend -> addFriend(friend, arguments));
        } else if ((!visible && !member.is(Cursor.Is.VIRTUAL))
                || Name.member(owner, member.name()).isStandardDetail()) {
            return;
        } else if (kind == CursorKind.CONVERSION) {
            TypePattern.of(member.type().result(), types)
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
            new DeclarationReader(context, types, templates).addType(member);
        } else if (kind.isRecord() && !member.is(Cursor.Is.ANONYMOUS)) {
            names.add(member.name());
        }
    }

    private void addFriend(Cursor friend, Map<String, CppType> arguments) {
        boolean template =
                friend.kind() == CursorKind.FUNCTION_TEMPLATE && friend.instanceKind() == CursorKind.FUNCTION;
        if (owner.name().isStandard() || (!template && friend.kind() != CursorKind.FUNCTION)) {
            return;
        }
        new NameReader(types).nameIn(friend.parent(), friend.name()).ifPresent(name -> {
            if (name.simple().equals("operator<=>")) {
                addEquality(name);
            }
            if (template
                    || friend.type().parameters().stream()
                            .anyMatch(type -> TypePattern.isDependent(type.canonical()))) {
                templates.addFunction(functions, friend, name, Function.Kind.FRIEND, arguments);
            } else {
                functions.add(friend, name, Function.Kind.FRIEND, Function::asPublic);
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
                                .filter(callee -> context.boundFiles().contains(callee))
                                .ifPresent(callee ->
                                        functions.add(callee, name, Function.Kind.FRIEND, Function::asPublic)));
    }

    private void unbound(Cursor member, Unbound.Reason reason, String detail) {
        context.builder().unbound(Origins.of(member), owner.display() + "::" + member.name(), reason, detail);
    }
}
