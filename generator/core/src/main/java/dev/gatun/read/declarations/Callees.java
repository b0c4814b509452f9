package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.read.types.TypeReader;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The functions that macros call, which tell the types of the arguments that are passed on to them. */
final class Callees {
    private static final int MOST_OVERLOADS = 8;

    /** What the further arguments of a variadic macro are to the function that gets them. */
    record Rest(List<Function.Parameter> parameters, boolean variadic) {
        static final Rest NONE = new Rest(List.of(), false);
    }

    private final TypeReader types;
    private final Map<String, List<Cursor>> bound;
    private final Map<String, List<Cursor>> visible;

    Callees(TypeReader types, List<Cursor> bound, List<Cursor> visible) {
        this.types = types;
        this.bound = byName(bound);
        this.visible = byName(visible);
    }

    private static Map<String, List<Cursor>> byName(List<Cursor> declarations) {
        return declarations.stream()
                .filter(cursor -> cursor.kind() == CursorKind.FUNCTION)
                .collect(Collectors.groupingBy(Cursor::name));
    }

    boolean isBound(String name) {
        return bound.containsKey(name);
    }

    boolean anyIn(List<String> body) {
        return IntStream.range(0, body.size()).anyMatch(i -> !calledAt(body, i).isEmpty());
    }

    private List<Cursor> calledAt(List<String> body, int at) {
        return MacroText.isCall(body, at)
                ? bound.getOrDefault(body.get(at), visible.getOrDefault(body.get(at), List.of()))
                : List.of();
    }

    /** Returns the types of the parameters that are whole arguments of a call: one set for each overload that tells others. */
    List<Map<String, CppType>> forwarded(List<String> parameters, List<String> body) {
        List<Map<String, CppType>> found = List.of(Map.of());
        // The library's own functions have the first word.
        for (int at : IntStream.range(0, body.size())
                .boxed()
                .sorted(Comparator.comparing(i -> !isBound(body.get(i))))
                .toList()) {
            List<Map<String, CppType>> overloads = toldAt(body, at, parameters);
            if (!overloads.isEmpty()) {
                found = found.stream()
                        .flatMap(earlier -> overloads.stream().map(later -> merged(earlier, later)))
                        .distinct()
                        .limit(MOST_OVERLOADS)
                        .toList();
            }
        }
        return found;
    }

    private List<Map<String, CppType>> toldAt(List<String> body, int at, List<String> parameters) {
        List<Cursor> overloads = calledAt(body, at);
        List<List<String>> arguments = overloads.isEmpty() ? List.of() : MacroText.argumentsAt(body, at);
        List<Map<String, CppType>> all = overloads.stream()
                .filter(callee ->
                        overloads.size() == 1 || takes(callee, arguments.size()) || body.contains(MacroText.REST))
                .map(callee -> told(callee, arguments, parameters))
                .distinct()
                .toList();
        // C++ has two of strstr and the like, where C has the one that takes const.
        return all.stream()
                .filter(one -> all.stream().noneMatch(other -> !other.equals(one) && other.equals(withConst(one))))
                .toList();
    }

    private static boolean takes(Cursor callee, int count) {
        int declared = callee.parameters().size();
        return count >= declared - FunctionReader.defaults(callee)
                && (count <= declared || callee.type().isVariadic());
    }

    /** A number suits a function of another library in any width, so only its pointers tell anything. */
    private Map<String, CppType> told(Cursor callee, List<List<String>> arguments, List<String> parameters) {
        Map<String, CppType> found = new HashMap<>();
        List<Cursor> declared = callee.parameters();
        for (int k = 0; k < Math.min(arguments.size(), declared.size()); k++) {
            List<String> argument = CallMacroReader.withoutParentheses(arguments.get(k));
            // What comes before it may be a cast to the parameter's pointer type.
            boolean whole = argument.size() == 1
                    || (argument.size() > 2
                            && arguments.get(k).getFirst().equals("(")
                            && argument.get(argument.size() - 2).equals("*")
                            && declared.get(k).type().canonical().kind() == TypeKind.POINTER);
            if (whole && parameters.contains(argument.getLast())) {
                CppType type = types.readParameter(declared.get(k).type());
                if (isBound(callee.name()) || type instanceof CppType.Pointer) {
                    found.putIfAbsent(argument.getLast(), type);
                }
            }
        }
        return found;
    }

    private static Map<String, CppType> merged(Map<String, CppType> earlier, Map<String, CppType> later) {
        Map<String, CppType> both = new HashMap<>(later);
        both.putAll(earlier);
        return both;
    }

    private static Map<String, CppType> withConst(Map<String, CppType> told) {
        Map<String, CppType> constant = new HashMap<>(told);
        constant.replaceAll((_, type) ->
                type instanceof CppType.Pointer(CppType target) ? new CppType.Pointer(CppType.constant(target)) : type);
        return constant;
    }

    /** Returns nothing unless the further arguments are used once, as the last of a call. */
    Optional<Rest> rest(List<String> body) {
        for (int at = 0; Collections.frequency(body, MacroText.REST) == 1 && at < body.size(); at++) {
            List<Cursor> overloads = calledAt(body, at);
            List<List<String>> arguments = overloads.isEmpty() ? List.of() : MacroText.argumentsAt(body, at);
            if (!overloads.isEmpty() && arguments.getLast().equals(List.of(MacroText.REST))) {
                Cursor callee = overloads.getFirst();
                List<Function.Parameter> parameters = callee.parameters().stream()
                        .skip(arguments.size() - 1L)
                        .map(each -> new Function.Parameter(
                                each.name(),
                                types.readParameter(each.type()),
                                each.type().spelling()))
                        .toList();
                return Optional.of(new Rest(parameters, callee.type().isVariadic()));
            }
        }
        return Optional.empty();
    }
}
