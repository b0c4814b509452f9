package dev.gatun.emit;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.InOut;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Nothing;
import dev.gatun.model.Access;
import dev.gatun.model.Declaration;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Placement;
import dev.gatun.model.Shortcuts;
import dev.gatun.request.InputException;
import dev.gatun.request.JavaEdit;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Matches a preset's edits, other than its mixins, with the declarations that they can apply to. */
final class Edits {
    private final MergedApi api;
    private final Map<String, Map<JavaEdit.Kind, String>> byKey = new HashMap<>();

    Edits(List<JavaEdit> edits, MergedApi api) {
        this.api = api;
        List<JavaEdit> own = edits.stream()
                .filter(edit -> edit.kind() != JavaEdit.Kind.MIXIN)
                .toList();
        List<String> subjects = own.isEmpty()
                ? List.of()
                : api.rows().stream().map(row -> subject(row.declaration())).toList();
        for (JavaEdit edit : own) {
            Predicate<String> matches = compile(edit.pattern());
            boolean used = false;
            for (int i = 0; i < subjects.size(); i++) {
                Declaration declaration = api.rows().get(i).declaration();
                if (matches.test(subjects.get(i)) && suits(edit.kind(), declaration)) {
                    byKey.computeIfAbsent(declaration.key(), _ -> new EnumMap<>(JavaEdit.Kind.class))
                            .putIfAbsent(edit.kind(), edit.value());
                    used = true;
                }
            }
            if (!used) {
                throw new InputException(
                        edit.kind().annotation() + " names " + edit.pattern() + ", but "
                                + api.api().name()
                                + " has nothing like that to apply it to. Write a Java method as Class.method(Type, Type), with * for any text.");
            }
        }
    }

    /** Returns the value of each kind of edit that applies. */
    Map<JavaEdit.Kind, String> of(Declaration declaration) {
        return byKey.isEmpty() ? Map.of() : byKey.getOrDefault(declaration.key(), Map.of());
    }

    /** Returns the index of the first parameter that has the result's class, or -1. */
    static int returnedArgument(Method method) {
        return method.returnType() instanceof ClassName
                ? method.parameterTypes().indexOf(method.returnType())
                : -1;
    }

    private static Predicate<String> compile(String pattern) {
        return Pattern.compile(Stream.of(pattern.replace(" ", "").split("\\*", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining(".*")))
                .asMatchPredicate();
    }

    private String subject(Declaration declaration) {
        if (!(declaration instanceof Method method)) {
            return declaration instanceof Declaration.Type type ? type.name() : "";
        }
        String owner = method.owner().isEmpty()
                ? api.api().homeOf(Placement.Item.of(method)).globalName()
                : method.owner();
        return owner + "." + (method.isConstructor() ? "new" : method.name())
                + method.parameterTypes().stream()
                        .map(type -> type.spell(ClassName::path))
                        .collect(Collectors.joining(",", "(", ")"));
    }

    private boolean suits(JavaEdit.Kind kind, Declaration declaration) {
        if (!(declaration instanceof Method method)) {
            return kind == JavaEdit.Kind.DEPRECATE && declaration instanceof Declaration.Type;
        }
        boolean returnsACall = !method.isConstructor()
                && !(method.result() instanceof Nothing)
                && method.overriding() == null
                && !(method.access() instanceof Access.Field)
                && Shortcuts.getterBits(method).isEmpty();
        return switch (kind) {
            case VARARGS -> takesVarargs(method);
            case RETURNS_ARGUMENT -> returnsACall && returnedArgument(method) >= 0;
            case AFTER_CALL -> returnsACall;
            default -> true;
        };
    }

    /** Beside a shorter overload that ends in unused varargs, a call with no elements would be ambiguous. */
    private boolean takesVarargs(Method method) {
        if (method.parameters().isEmpty() || method.is(Method.Flag.YIELDS)) {
            return false;
        }
        Crossing last = method.parameters().getLast().crossing();
        List<JavaType> others =
                method.parameterTypes().subList(0, method.parameters().size() - 1);
        return last.javaType() instanceof JavaType.ArrayOf
                && last.parts().noneMatch(part -> part instanceof Buffer || part instanceof InOut)
                && api.method(method.owner(), method.signatureWith(others))
                        .filter(shorter -> shorter.is(Method.Flag.YIELDS))
                        .isEmpty();
    }
}
