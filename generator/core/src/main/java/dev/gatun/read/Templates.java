package dev.gatun.read;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Token;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import dev.gatun.request.InputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The templates of the bound headers, and the instances that the headers or the user name. */
final class Templates {
    private final Context context;
    private final TypeReader types;
    private final Map<String, Deduction> functions = new LinkedHashMap<>();
    private final Map<String, Origin> classes = new LinkedHashMap<>();
    private final Set<String> named = new HashSet<>();
    private int friends;

    Templates(Context context, TypeReader types) {
        this.context = context;
        this.types = types;
    }

    void addClass(Name name, Origin origin) {
        if (!context.skips(name, origin)) {
            classes.putIfAbsent(name.generic(), origin);
        }
    }

    void addFunction(
            FunctionReader reader, Cursor template, Name name, Function.Kind kind, Map<String, CppType> outer) {
        // A deduction guide is a template too, and has no name to call.
        if (template.availability() != Cursor.Availability.DELETED
                && !name.simple().startsWith("<")
                && !context.skips(name, Origins.of(template))) {
            functions.computeIfAbsent(
                    name.spelling() + template.usr() + outer.get(""),
                    key -> new Deduction(reader, template, name, kind, outer));
        }
    }

    /** Adds an instance that something names outright. */
    void addInstance(Cursor function, TypeReader hinted) {
        Cursor template = function.pattern().exists() ? function.pattern() : function;
        new TagReader(hinted)
                .nameOf(template)
                .filter(name -> !name.isStandard())
                .ifPresent(found -> {
                    Name name = new Name(found.namespaces(), found.outer(), function.name());
                    named.add(name.display());
                    context.discovery().reachOuter(name, Trail.START);
                    new FunctionReader(context, hinted, Trail.START)
                            .add(function, name, FunctionReader.kindOf(function), f -> f);
                });
    }

    /**
     * Finds the explicit instantiations of function templates, of which the syntax tree has no trace. With {@code friend}
     * for {@code template}, the same tokens make a declaration that it does show.
     */
    void findExplicitInstantiations(List<Token> tokens) {
        for (int i = 0; i + 1 < tokens.size(); i++) {
            if (tokens.get(i).isKeyword()
                    && tokens.get(i).text().equals("template")
                    && !Set.of("<", "class", "struct", "union")
                            .contains(tokens.get(i + 1).text())) {
                Cursor around = tokens.get(i).cursor();
                if (!around.exists() || around.kind() == CursorKind.NAMESPACE) {
                    askAsFriend(around, tokens.subList(i + 1, tokens.size()));
                }
            }
        }
    }

    private void askAsFriend(Cursor around, List<Token> rest) {
        String declaration = rest.stream()
                .filter(token -> !token.isComment())
                .map(Token::text)
                .takeWhile(text -> !text.equals(";"))
                .collect(Collectors.joining(" "));
        String probe = "struct gatun_friend" + friends++ + " { friend " + declaration + "; };";
        if (!around.exists()) {
            context.probes().askAtTopLevel(probe, this::addFriend);
            return;
        }
        for (Cursor at = around; at.kind() == CursorKind.NAMESPACE; at = at.parent()) {
            probe = (at.is(Cursor.Is.INLINE_NAMESPACE) ? "inline " : "") + "namespace " + at.name() + " { " + probe
                    + " }";
        }
        context.probes().askAtTopLevel(probe, this::addFriend);
    }

    private void addFriend(Probes.Answer answer) {
        if (answer.error().isEmpty()) {
            answer.find(cursor -> cursor.kind().isFunction())
                    .ifPresent(function -> addInstance(function, hintedBy(function)));
        }
    }

    /** Returns a reader that restores the typedefs that were written in a declaration. */
    TypeReader hintedBy(Cursor declaration) {
        List<CppType> written = new ArrayList<>();
        declaration.find(cursor -> {
            if (cursor.kind() == CursorKind.TYPE_REFERENCE
                    && Builtins.isWide(cursor.type().canonical().kind())) {
                written.add(types.read(cursor.type()));
            }
            return false;
        });
        return types.within(written);
    }

    /** Likewise for the arguments of a class's explicit specialization or instantiation. */
    TypeReader hintedByArguments(Cursor record) {
        return types.within(record.children(CursorKind.TYPE_REFERENCE).stream()
                .map(use -> types.read(use.type()))
                .toList());
    }

    /** Binds what {@code --instantiate} names: a class, a function, or a call with parameter types. */
    void instantiate(String cppName) {
        int parameters = cppName.endsWith(")") ? cppName.indexOf('(') : -1;
        if (parameters > 0) {
            context.probes().ask("void gatun_f" + cppName.substring(parameters) + ";", answer -> {
                Cursor declared = required(cppName, answer, answer.declared("gatun_f"));
                List<CppType> given = declared.type().parameters().stream()
                        .map(types::readParameter)
                        .toList();
                String arguments =
                        given.stream().map(FunctionReader::given).collect(Collectors.joining(", ", "(", ")"));
                context.probes()
                        .askCall(
                                cppName.substring(0, parameters) + arguments,
                                call -> addInstance(required(cppName, call, call.callee()), types.within(given)));
            });
            return;
        }
        context.probes().ask("using gatun_t = " + cppName + ";", asType -> {
            Optional<Cursor> alias =
                    asType.declared("gatun_t").filter(found -> asType.error().isEmpty());
            if (alias.isPresent() && types.read(alias.get().aliasedType()) instanceof Named type) {
                context.discovery().reach(type, Trail.START, true);
                return;
            }
            context.probes().ask("using gatun_t = decltype(&" + cppName + ");", answer -> {
                Cursor use = required(
                        cppName,
                        answer,
                        answer.find(cursor -> cursor.kind() == CursorKind.DECLARATION_REFERENCE
                                && cursor.referenced().kind().isFunction()));
                addInstance(use.referenced(), hintedBy(use));
            });
        });
    }

    private static Cursor required(String cppName, Probes.Answer answer, Optional<Cursor> found) {
        if (answer.error().isPresent() || found.isEmpty()) {
            throw new InputException(
                    "Cannot instantiate " + cppName + ": " + answer.error().orElse("it is no class or function")
                            + ". Give a qualified name with its template arguments, such as ns::Box<float> or ns::read<int>.");
        }
        return found.get();
    }

    void advance() {
        List.copyOf(functions.values()).forEach(Deduction::advance);
    }

    void report() {
        functions.values().forEach(function -> function.report(named));
        classes.forEach((name, origin) -> {
            if (context.discovery().instancesOf(name).isEmpty()) {
                context.findings()
                        .unbound(
                                origin,
                                name,
                                Unbound.Reason.NO_INSTANCE,
                                "no signature, field, base or alias uses it. Name an instance with --instantiate");
            }
        });
    }
}
