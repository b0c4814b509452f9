package dev.gatun.read.declarations;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tokens of a function-like macro. */
record MacroText(List<String> parameters, List<String> body) {
    static final String REST = "__VA_ARGS__";

    private static final int DEEPEST = 6;

    /** Takes the tokens after a macro's name. */
    static MacroText of(List<String> tokens) {
        int end = tokens.indexOf(")");
        List<String> parameters = new ArrayList<>(tokens.subList(1, end));
        // GNU C lets the further arguments have a name, and has ## drop the comma before them if there are none.
        boolean named = parameters.size() > 1
                && parameters.getLast().equals("...")
                && !parameters.get(parameters.size() - 2).equals(",");
        String rest = named ? parameters.remove(parameters.size() - 2) : REST;
        parameters.removeIf(","::equals);
        List<String> body = new ArrayList<>();
        for (String token : tokens.subList(end + 1, tokens.size())) {
            if (token.equals(rest)
                    && body.size() > 1
                    && body.subList(body.size() - 2, body.size()).equals(List.of(",", "##"))) {
                body.removeLast();
            }
            body.add(token.equals(rest) ? REST : token);
        }
        return new MacroText(parameters, body);
    }

    boolean isVariadic() {
        return parameters.contains("...");
    }

    /** Returns this with some tokens replaced. */
    MacroText replacing(Function<String, Stream<String>> change) {
        return new MacroText(
                parameters,
                body.stream()
                        .flatMap(token -> parameters.contains(token) ? Stream.of(token) : change.apply(token))
                        .toList());
    }

    /** Returns the body with the calls of other macros written out. It need not be exact, since the compiler checks what is made of it. */
    List<String> expanded(Function<String, Optional<MacroText>> others) {
        return expand(body, others, 0);
    }

    private static List<String> expand(List<String> tokens, Function<String, Optional<MacroText>> others, int depth) {
        List<String> expanded = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            Optional<MacroText> macro =
                    depth < DEEPEST && isCall(tokens, i) ? others.apply(tokens.get(i)) : Optional.empty();
            if (macro.isEmpty()) {
                expanded.add(tokens.get(i));
                continue;
            }
            List<List<String>> arguments = argumentsAt(tokens, i);
            List<String> replaced = macro.get().body.stream()
                    .flatMap(token -> {
                        int index = macro.get().parameters.indexOf(token.equals(REST) ? "..." : token);
                        if (token.equals(REST) && index >= 0) {
                            return arguments.stream()
                                    .skip(index)
                                    .flatMap(each -> Stream.concat(Stream.of(","), each.stream()))
                                    .skip(1);
                        }
                        return index >= 0 && index < arguments.size()
                                ? arguments.get(index).stream()
                                : Stream.of(token);
                    })
                    .toList();
            expanded.addAll(expand(replaced, others, depth + 1));
            // Past the arguments, the commas between them and both parentheses.
            i += arguments.stream().mapToInt(List::size).sum() + arguments.size() + 1;
        }
        return expanded;
    }

    static boolean isCall(List<String> tokens, int at) {
        return at + 1 < tokens.size() && tokens.get(at + 1).equals("(");
    }

    /** Splits the arguments of the call whose name is at that index. */
    static List<List<String>> argumentsAt(List<String> tokens, int at) {
        List<List<String>> arguments = new ArrayList<>(List.of(new ArrayList<>()));
        int depth = 0;
        for (String token : tokens.subList(at + 2, tokens.size())) {
            depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
            if (depth < 0) {
                break;
            }
            if (depth == 0 && token.equals(",")) {
                arguments.add(new ArrayList<>());
            } else {
                arguments.getLast().add(token);
            }
        }
        return arguments;
    }
}
