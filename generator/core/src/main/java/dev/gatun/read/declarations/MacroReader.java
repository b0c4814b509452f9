package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import dev.gatun.cpp.Variable;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.macros.MacroTable;
import dev.gatun.read.types.NameReader;
import dev.gatun.read.types.Origins;
import dev.gatun.read.types.TypeReader;
import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Has the compiler say what each macro of the bound headers is: a constant, another name for a function, or neither.
 */
public final class MacroReader {
    private static final Pattern UNQUALIFIED = Pattern.compile("(?<![\\w:.])[A-Za-z_]\\w*");

    private final ReadContext context;
    private final TypeReader types;
    private final MacroTable macros;
    private final Set<String> variables = new HashSet<>();
    private final Set<String> declared = new HashSet<>();
    private final Map<String, Cursor> inNamespaces = new HashMap<>();

    public MacroReader(ReadContext context, TypeReader types, List<Cursor> topLevel) {
        this.context = context;
        this.types = types;
        macros = new MacroTable(topLevel);
        macros.definitions().forEach((name, macro) -> {
            (macro.is(Cursor.Is.FUNCTION_LIKE_MACRO) ? context.callMacros() : context.plainMacros()).add(name);
        });
    }

    /** Reads the macros of the headers that have these {@code declarations}. They may call any function that is {@code visible}. */
    public void readAll(List<Cursor> declarations, List<Cursor> visible) {
        Set<String> functionNames = declarations.stream()
                .filter(cursor -> cursor.kind() == CursorKind.FUNCTION)
                .map(Cursor::name)
                .collect(Collectors.toSet());
        declarations.stream()
                .filter(cursor -> cursor.kind() == CursorKind.VARIABLE)
                .map(Cursor::name)
                .forEach(variables::add);
        for (Cursor declaration : declarations) {
            List<Cursor> named = declaration.kind() == CursorKind.ENUM ? declaration.children() : List.of(declaration);
            named.forEach(each -> declared.add(each.name()));
            if (declaration.parent().kind() == CursorKind.NAMESPACE) {
                Stream.concat(named.stream(), Stream.of(declaration))
                        .forEach(each -> inNamespaces.putIfAbsent(each.name(), declaration));
            }
        }
        CallMacroReader calls = new CallMacroReader(context, types, declarations, visible);
        // The compiler knows the type of a macro that takes no arguments.
        List<Directive> signatures = context.directives().all(Directive.Kind.SIGNATURE).stream()
                .filter(given -> context.callMacros().contains(given.cppName()) || !macros.has(given.cppName()))
                .toList();
        signatures.forEach(signature ->
                context.guard().declaration(Origin.PRESET, signature.cppName(), () -> addSignature(signature)));
        StructExtents structs = new StructExtents(declarations);
        macros.definitions().forEach((name, macro) -> {
            // A macro with no body is a guard or a switch, and declares nothing.
            if (!(context.boundFiles().contains(macro) || isTypedByThePreset(name) || isWantedConstant(name, macro))
                    || !context.selection().includes(Name.global(name))
                    || macros.body(name).isEmpty()
                    || signatures.stream()
                            .anyMatch(signature -> signature.cppName().equals(name))
                    || context.skips(Name.global(name), Origins.of(macro))) {
                return;
            }
            context.guard().declaration(macro, () -> read(name, calls, functionNames, structs.around(macro)));
        });
    }

    private boolean isWantedConstant(String name, Cursor macro) {
        return context.wantsOnlyConstantsBeside(macro)
                && !context.callMacros().contains(name)
                && macros.isExpression(name);
    }

    private void read(String name, CallMacroReader calls, Set<String> functionNames, Optional<Cursor> struct) {
        Origin origin = Origins.of(macros.definition(name));
        if (context.callMacros().contains(name)) {
            MacroText text = textOf(name);
            List<String> expanded = text.expanded(other -> Optional.of(other)
                    .filter(each -> context.callMacros().contains(each) && !calls.isFunction(each))
                    .map(this::textOf));
            calls.ask(
                    name,
                    origin,
                    text,
                    expanded,
                    calls.callsAFunction(expanded) ? macros.isCall(name) : macros.isExpression(name));
        } else if (isTypedByThePreset(name) && startsWithBrace(name, new HashSet<>())) {
            askBraced(name, origin);
        } else if (!macros.isExpression(name)) {
            context.builder().unbound(origin, name, Unbound.Reason.MACRO, "it is not an expression with a fixed value");
        } else if (macros.arguments(name) > 1) {
            new ListMacroReader(context, types, macros, declared)
                    .ask(name, origin, () -> ask(Name.global(name), origin, functionNames, struct));
        } else {
            ask(Name.global(name), origin, functionNames, struct);
        }
    }

    /** A macro that stands for several arguments is written out, so that those after it keep their places. */
    private MacroText textOf(String name) {
        return MacroText.of(macros.body(name))
                .replacing(token -> context.plainMacros().contains(token) && macros.arguments(token) > 1
                        ? Collections.nCopies(macros.arguments(token), List.of(",", token)).stream()
                                .flatMap(List::stream)
                                .skip(1)
                        : Stream.of(token));
    }

    /** That is how JavaCPP's presets ask for a macro of a header that is not bound, such as {@code EAGAIN}. */
    private boolean isTypedByThePreset(String macro) {
        return context.directives().say(Directive.Kind.SIGNATURE, Name.global(macro));
    }

    private boolean startsWithBrace(String name, Set<String> visited) {
        String first = macros.body(name).stream()
                .dropWhile(token -> context.callMacros().contains(name) && !token.equals(")"))
                .skip(context.callMacros().contains(name) ? 1 : 0)
                .findFirst()
                .orElse("");
        return first.equals("{") || (macros.has(first) && visited.add(first) && startsWithBrace(first, visited));
    }

    private void askBraced(String name, Origin origin) {
        String type = context.directives()
                .about(Directive.Kind.SIGNATURE, Name.global(name))
                .getFirst()
                .values()
                .getFirst();
        context.probes()
                .ask(
                        "const " + type + " gatun_v = " + name + ";",
                        answer -> answer.declared("gatun_v")
                                .filter(_ -> answer.error().isEmpty())
                                .ifPresentOrElse(
                                        value -> add(new Variable(
                                                Name.global(name),
                                                Variable.Kind.BRACED_MACRO,
                                                types.read(value.type()),
                                                null,
                                                origin)),
                                        () -> context.builder()
                                                .unbound(
                                                        origin,
                                                        name,
                                                        Unbound.Reason.MACRO,
                                                        answer.error().orElse(""))));
    }

    /** C has no constants in a struct, so a number that is defined inside one is its constant too. */
    private void addValue(Name macro, String expansion, CppType type, Origin origin, Optional<Cursor> struct) {
        if (!(type.unqualified() instanceof Builtin) && context.directives().wantOnlyConstantsOf(origin.file())) {
            return;
        }
        String name = macro.simple();
        // A loader's macro names a pointer to a function, and programs call it as the function.
        String variable = expansion.replaceAll("[() ]", "");
        if (type.unqualified() instanceof CppType.Pointer(CppType.Signature function) && variables.contains(variable)) {
            addRename(variable, name);
            if (function.parameters().isEmpty()) {
                return;
            }
        }
        add(new Variable(macro, Variable.Kind.MACRO, type, null, origin));
        if (struct.isPresent()
                && macro.namespaces().isEmpty()
                && type.unqualified() instanceof Builtin
                && types.read(struct.get().type()) instanceof Named owner) {
            add(new Variable(Name.member(owner, name), Variable.Kind.MACRO, type, null, origin));
        }
    }

    private void addRename(String target, String macro) {
        context.builder()
                .renames()
                .computeIfAbsent(target, _ -> new ArrayList<>())
                .add(macro);
    }

    private void add(Variable variable) {
        new VariableReader(context, types, InstantiationChain.START).add(variable);
    }

    private void ask(Name macro, Origin origin, Set<String> functionNames, Optional<Cursor> struct) {
        String name = macro.simple();
        // The macro may have been undefined since. It is also spelled as a string, because one that names an overloaded
        // function has no value to evaluate.
        String probe = VariableReader.using(macro.namespaces()) + "\n#ifdef " + name
                + "\nconst char* gatun_s = GATUN_SPELL(" + name + "); const auto gatun_v = " + name + ";\n#endif\n";
        context.probes()
                .ask(
                        probe,
                        answer -> answer.declared("gatun_s").ifPresent(spelled -> {
                            String expansion = spelled.find(
                                            literal -> literal.name().startsWith("\""))
                                    .map(Cursor::name)
                                    .orElse("\"\"");
                            String target = expansion.substring(1, expansion.length() - 1);
                            Optional<Cursor> value = answer.declared("gatun_v")
                                    .filter(found -> answer.error().isEmpty());
                            if (target.equals(name) || target.isEmpty()) {
                                return;
                            }
                            if (functionNames.contains(target)) {
                                addRename(target, name);
                            } else if (value.isPresent()) {
                                addValue(macro, target, typeOf(value.get()), origin, struct);
                            } else if (macro.namespaces().isEmpty()
                                    && !namespaceNamedIn(target).isEmpty()) {
                                ask(new Name(namespaceNamedIn(target), null, name), origin, functionNames, struct);
                            } else if (!target.matches("[A-Za-z_]\\w*")) {
                                // One that is only another name, of a type or of what these headers do not declare,
                                // offers nothing.
                                context.builder()
                                        .unbound(
                                                origin,
                                                name,
                                                Unbound.Reason.MACRO,
                                                answer.error().orElse(""));
                            }
                        }));
    }

    /** Returns the namespace of the first thing that a macro names without one, as code that uses that namespace may. */
    private List<String> namespaceNamedIn(String expansion) {
        return UNQUALIFIED
                .matcher(expansion)
                .results()
                .flatMap(word -> Stream.ofNullable(inNamespaces.get(word.group())))
                .flatMap(declaration -> new NameReader(types).nameIn(declaration.parent(), "").stream())
                .map(Name::namespaces)
                .findFirst()
                .orElse(List.of());
    }

    /** The initializer keeps the typedefs that {@code auto} loses. */
    private CppType typeOf(Cursor variable) {
        Cursor initializer = variable.initializer();
        CppType type = types.read(initializer.exists() ? initializer.type() : variable.type());
        Type canonical = variable.type().canonical();
        if (canonical.kind() == TypeKind.ENUM && type.unqualified() instanceof CppType.Unsupported) {
            return CppType.constant(canonical.size() > Integer.BYTES ? Builtin.INT64 : Builtin.INT);
        }
        return CppType.constant(type == Builtin.NULLPTR ? new CppType.Pointer(Builtin.VOID) : type);
    }

    /** Binds a function-like macro or a variadic function with the types that a preset gives. */
    private void addSignature(Directive directive) {
        String name = directive.cppName();
        List<String> values = directive.values();
        Origin origin = macros.has(name) ? Origins.of(macros.definition(name)) : Origin.PRESET;
        List<String> names = context.callMacros().contains(name)
                ? macros.body(name).stream()
                        .takeWhile(token -> !token.equals(")"))
                        .filter(token -> token.matches("\\w+"))
                        .toList()
                : List.of();
        String probe = "auto gatun_f(" + String.join(", ", values.subList(1, values.size())) + ") -> "
                + values.getFirst() + ";";
        context.probes().ask(probe, answer -> {
            Cursor declared = answer.declared("gatun_f")
                    .filter(found -> answer.error().isEmpty())
                    .orElse(null);
            if (declared == null) {
                context.reject(
                        name,
                        "The types given for " + name + " are not valid C++: "
                                + answer.error().orElse(values.toString()));
                return;
            }
            List<String> path = List.of(name.split("::", -1));
            var reader = new FunctionReader(context, types, InstantiationChain.START);
            Function f = reader.read(
                    declared,
                    new Name(path.subList(0, path.size() - 1), null, path.getLast()),
                    macros.has(name) ? Function.Kind.MACRO : Function.Kind.FREE);
            List<Function.Parameter> parameters = new ArrayList<>(f.parameters());
            for (int i = 0; i < Math.min(names.size(), parameters.size()); i++) {
                parameters.set(
                        i,
                        new Function.Parameter(
                                names.get(i),
                                parameters.get(i).type(),
                                parameters.get(i).written()));
            }
            reader.add(new Function(
                    f.name(),
                    f.kind(),
                    List.of(),
                    List.of(),
                    f.result(),
                    parameters,
                    f.required(),
                    f.traits(),
                    "",
                    origin));
        });
    }
}
