package dev.gatun.diff;

import dev.gatun.diff.Change.Detail;
import dev.gatun.model.Addition;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the changes that Java programs cannot see, but after which the earlier glue would be wrong. */
final class Rebindings {
    static final Detail GLUE_ONLY = Detail.harmless("only the generated glue differs");

    private static final Pattern QUALIFIED_NAME = Pattern.compile("\\w+(?:::\\w+)*");

    /** The new C++ name of each type that has moved to another namespace. */
    private final Map<String, String> moved = new HashMap<>();

    Rebindings(Side older, Side newer) {
        for (MergedApi.Row was : older.rows()) {
            if (was.declaration() instanceof Declaration.Type type) {
                newer.row(type.key())
                        .map(now -> now.declaration().cppName())
                        .filter(cppName -> !cppName.equals(type.cppName()))
                        .ifPresent(cppName -> moved.put(type.cppName(), cppName));
            }
        }
    }

    /** Returns the difference. Those that only follow from a type's are all alike, and so make one entry a class. */
    Optional<Detail> between(Declaration was, Declaration now) {
        if (essence(was).equals(essence(now))) {
            return Optional.empty();
        }
        boolean renamed = !was.cppName().equals(now.cppName())
                && (moved.containsKey(was.cppName())
                        || !afterMoves(was.cppName()).equals(now.cppName()));
        return Optional.of(renamed ? Detail.harmless("C++").from(was.cppName(), now.cppName()) : GLUE_ONLY);
    }

    private String afterMoves(String cppName) {
        return QUALIFIED_NAME.matcher(cppName).replaceAll(name -> Matcher.quoteReplacement(afterMove(name.group())));
    }

    private String afterMove(String name) {
        int last = name.lastIndexOf("::");
        return moved.containsKey(name) || last < 0
                ? moved.getOrDefault(name, name)
                : afterMove(name.substring(0, last)) + name.substring(last);
    }

    /** Leaves out what neither a program nor the glue depends on: parameter names, order, roles, and how a name was won. */
    private static Object essence(Declaration declaration) {
        return switch (declaration) {
            case Method m ->
                m.withParameters(unnamed(m.parameters())).insteadOf(m.name()).withRole(Role.NONE);
            case Addition.Description text -> text;
            case Addition addition -> addition.key();
            case FunctionType t ->
                List.of(
                        t.cppName(),
                        t.cppType(),
                        t.pointer(),
                        unnamed(t.parameters()),
                        t.result(),
                        t.signature(),
                        t.deprecated());
            case Constant c -> List.of(c.cppName(), c.value(), c.deprecated());
            default -> declaration;
        };
    }

    private static List<Parameter> unnamed(List<Parameter> parameters) {
        return parameters.stream().map(parameter -> parameter.named("")).toList();
    }
}
