package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.types.TypeReader;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Binds a function-like macro where the compiler can type it. A parameter that it passes on to a function has that
 * function's type, and one whose field it reads points to a struct with that field. If neither tells anything, the macro is
 * tried with {@code int}, {@code long} and {@code double}.
 */
final class CallMacroReader {
    private static final List<Builtin> NUMBERS = List.of(Builtin.INT, Builtin.INT64, Builtin.DOUBLE);
    private static final int MOST_STRUCTS = 4;

    private final ReadContext context;
    private final TypeReader types;
    private final Callees callees;
    private final Map<String, List<Cursor>> structsByField = new HashMap<>();

    CallMacroReader(ReadContext context, TypeReader types, List<Cursor> declarations, List<Cursor> visible) {
        this.context = context;
        this.types = types;
        callees = new Callees(types, declarations, visible);
        for (Cursor cursor : declarations) {
            if (cursor.kind().isRecord()) {
                cursor.children(CursorKind.FIELD)
                        .forEach(field -> structsByField
                                .computeIfAbsent(field.name(), _ -> new ArrayList<>())
                                .add(cursor));
            }
        }
    }

    boolean isFunction(String name) {
        return callees.isBound(name);
    }

    boolean callsAFunction(List<String> body) {
        return callees.anyIn(body);
    }

    /** Takes a macro, its body with other macros written out, and whether that is safe to expand in a probe. */
    void ask(String name, Origin origin, MacroText macro, List<String> expanded, boolean isExpression) {
        List<String> parameters =
                macro.parameters().stream().filter(each -> !each.equals("...")).toList();
        // It only guards the function of its name, or adds nothing to its argument.
        if (isFunction(name)
                || withoutParentheses(expanded).stream()
                        .allMatch(token -> parameters.contains(token) || token.equals(MacroText.REST))) {
            return;
        }
        Optional<Callees.Rest> rest = macro.isVariadic() ? callees.rest(expanded) : Optional.of(Callees.Rest.NONE);
        if (!isExpression || rest.isEmpty() || expanded.contains("#") || expanded.contains("##")) {
            report(name, origin, "it is not an expression of its arguments");
            return;
        }
        List<Map<String, CppType>> known = callees.forwarded(parameters, expanded).stream()
                .flatMap(forwarded -> withStructs(parameters, withoutParentheses(expanded), forwarded).stream())
                .toList();
        boolean reported = true;
        for (Map<String, CppType> each : known) {
            for (Builtin number : each.isEmpty() && !parameters.isEmpty() ? NUMBERS : NUMBERS.subList(0, 1)) {
                Stream<Function.Parameter> own = parameters.stream().map(parameter -> {
                    CppType type = each.getOrDefault(parameter, number);
                    return new Function.Parameter(parameter, type, type.display());
                });
                askTyped(
                        name,
                        origin,
                        Stream.concat(own, rest.get().parameters().stream()).toList(),
                        rest.get().variadic(),
                        reported);
                reported = false;
            }
        }
    }

    private void askTyped(
            String name, Origin origin, List<Function.Parameter> parameters, boolean variadic, boolean reported) {
        Set<Function.Trait> traits = EnumSet.noneOf(Function.Trait.class);
        if (variadic) {
            traits.add(Function.Trait.VARIADIC);
        }
        if (!reported) {
            traits.add(Function.Trait.IMPLICIT);
        }
        String arguments = Stream.concat(
                        parameters.stream().map(each -> "(" + FunctionReader.given(each.type()) + ")"),
                        variadic ? Stream.of("0") : Stream.empty())
                .collect(Collectors.joining(", "));
        String probe = "\n#ifdef " + name + "\nconst int gatun_defined = 1; using gatun_t = decltype(" + name + "("
                + arguments + "));\n#endif\n";
        context.probes()
                .ask(
                        probe,
                        answer -> answer.declared("gatun_t")
                                .filter(_ -> answer.error().isEmpty())
                                .ifPresentOrElse(
                                        alias -> {
                                            CppType result = types.readCanonical(alias.aliasedType())
                                                    .bare();
                                            context.builder().forgetUnbound(name);
                                            new FunctionReader(context, types, InstantiationChain.START)
                                                    .add(new Function(
                                                            Name.global(name),
                                                            Function.Kind.MACRO,
                                                            List.of(),
                                                            List.of(),
                                                            result,
                                                            parameters,
                                                            parameters.size(),
                                                            traits,
                                                            "",
                                                            origin));
                                        },
                                        () -> {
                                            if (reported
                                                    && answer.declared("gatun_defined")
                                                            .isPresent()) {
                                                report(
                                                        name,
                                                        origin,
                                                        "the compiler could not tell the types of its arguments");
                                            }
                                        }));
    }

    /** Returns one set of types for each struct that the first parameter before a {@code ->} could point to. */
    private List<Map<String, CppType>> withStructs(
            List<String> parameters, List<String> body, Map<String, CppType> known) {
        for (int i = 0; i + 2 < body.size(); i++) {
            String parameter = body.get(i);
            List<Cursor> structs = structsByField.getOrDefault(body.get(i + 2), List.of());
            if (parameters.contains(parameter)
                    && !known.containsKey(parameter)
                    && body.get(i + 1).equals("->")
                    && !structs.isEmpty()) {
                return structs.stream()
                        .limit(MOST_STRUCTS)
                        .map(struct -> {
                            Map<String, CppType> more = new HashMap<>(known);
                            more.put(parameter, new CppType.Pointer(types.readCanonical(struct.type())));
                            return more;
                        })
                        .toList();
            }
        }
        return List.of(known);
    }

    static List<String> withoutParentheses(List<String> tokens) {
        return tokens.stream()
                .filter(token -> !token.equals("(") && !token.equals(")"))
                .toList();
    }

    private void report(String name, Origin origin, String why) {
        context.builder().unbound(origin, name, Unbound.Reason.MACRO, why);
    }
}
