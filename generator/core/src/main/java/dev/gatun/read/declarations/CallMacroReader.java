package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.TypeKind;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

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
    private final Map<String, Cursor> functions = new HashMap<>();
    private final Map<String, List<Cursor>> structsByField = new HashMap<>();

    CallMacroReader(ReadContext context, TypeReader types, List<Cursor> declarations) {
        this.context = context;
        this.types = types;
        for (Cursor cursor : declarations) {
            if (cursor.kind() == CursorKind.FUNCTION) {
                functions.putIfAbsent(cursor.name(), cursor);
            } else if (cursor.kind().isRecord()) {
                cursor.children(CursorKind.FIELD)
                        .forEach(field -> structsByField
                                .computeIfAbsent(field.name(), _ -> new ArrayList<>())
                                .add(cursor));
            }
        }
    }

    boolean isFunction(String name) {
        return functions.containsKey(name);
    }

    /** Takes a macro, its body with other macros written out, and whether that is safe to expand in a probe. */
    void ask(String name, Origin origin, MacroText macro, List<String> expanded, boolean isExpression) {
        List<String> parameters = macro.parameters();
        // It only guards the function of its name, or adds nothing to its argument.
        if (isFunction(name) || withoutParentheses(expanded).stream().allMatch(parameters::contains)) {
            return;
        }
        if (!isExpression || parameters.contains("...") || expanded.contains("#") || expanded.contains("##")) {
            report(name, origin, "it is not an expression of its arguments");
            return;
        }
        Map<String, CppType> forwarded = forwarded(parameters, expanded);
        List<Map<String, CppType>> known = withStructs(parameters, withoutParentheses(expanded), forwarded);
        boolean reported = true;
        for (Map<String, CppType> each : known) {
            for (Builtin number : each.isEmpty() && !parameters.isEmpty() ? NUMBERS : NUMBERS.subList(0, 1)) {
                askTyped(
                        name,
                        origin,
                        parameters.stream()
                                .map(parameter -> {
                                    CppType type = each.getOrDefault(parameter, number);
                                    return new Function.Parameter(parameter, type, type.display());
                                })
                                .toList(),
                        reported);
                reported = false;
            }
        }
    }

    private void askTyped(String name, Origin origin, List<Function.Parameter> parameters, boolean reported) {
        String arguments = parameters.stream()
                .map(each -> "(" + FunctionReader.given(each.type()) + ")")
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
                                                            reported ? Set.of() : Set.of(Function.Trait.IMPLICIT),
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

    /** Returns the types of the parameters that are whole arguments of a call. */
    private Map<String, CppType> forwarded(List<String> parameters, List<String> body) {
        Map<String, CppType> found = new HashMap<>();
        for (int i = 0; i < body.size(); i++) {
            Cursor callee = functions.get(body.get(i));
            if (callee != null && MacroText.isCall(body, i)) {
                List<List<String>> arguments = MacroText.argumentsAt(body, i);
                List<Cursor> declared = callee.parameters();
                for (int k = 0; k < Math.min(arguments.size(), declared.size()); k++) {
                    List<String> argument = withoutParentheses(arguments.get(k));
                    // What comes before it may be a cast to the parameter's pointer type.
                    boolean whole = argument.size() == 1
                            || (argument.size() > 2
                                    && arguments.get(k).getFirst().equals("(")
                                    && argument.get(argument.size() - 2).equals("*")
                                    && declared.get(k).type().canonical().kind() == TypeKind.POINTER);
                    if (whole && parameters.contains(argument.getLast())) {
                        found.putIfAbsent(
                                argument.getLast(),
                                types.readParameter(declared.get(k).type()));
                    }
                }
            }
        }
        return found;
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

    private static List<String> withoutParentheses(List<String> tokens) {
        return tokens.stream()
                .filter(token -> !token.equals("(") && !token.equals(")"))
                .toList();
    }

    private void report(String name, Origin origin, String why) {
        context.builder().unbound(origin, name, Unbound.Reason.MACRO, why);
    }
}
