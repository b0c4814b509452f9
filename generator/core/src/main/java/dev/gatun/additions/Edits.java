package dev.gatun.additions;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.InOut;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Primitive;
import dev.gatun.model.Access;
import dev.gatun.model.Declaration;
import dev.gatun.model.Delegation;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Placement;
import dev.gatun.model.Role;
import dev.gatun.model.Shortcuts;
import dev.gatun.request.InputException;
import dev.gatun.request.JavaEdit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Matches a preset's edits, other than its mixins, with the declarations that they can apply to. */
public final class Edits {
    private final MergedApi api;
    private final Map<String, Map<JavaEdit.Kind, String>> byKey = new HashMap<>();
    private final List<JavaEdit> unused = new ArrayList<>();

    public Edits(List<JavaEdit> edits, MergedApi api) {
        this(edits, kind -> kind != JavaEdit.Kind.MIXIN && kind != JavaEdit.Kind.OMIT, api);
    }

    /** Returns the declarations that {@code @Omits} leaves. */
    static List<Declaration> withoutOmitted(List<JavaEdit> edits, MergedApi api) {
        Edits omissions = new Edits(edits, JavaEdit.Kind.OMIT::equals, api);
        omissions.requireAllFit();
        return api.all(Declaration.class)
                .filter(each -> omissions.of(each).isEmpty())
                .toList();
    }

    private Edits(List<JavaEdit> edits, Predicate<JavaEdit.Kind> wanted, MergedApi api) {
        this.api = api;
        List<JavaEdit> own =
                edits.stream().filter(edit -> wanted.test(edit.kind())).toList();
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
                unused.add(edit);
            }
        }
    }

    /** Refuses an edit that applies to nothing. It takes the API of all platforms, since one alone may lack a method. */
    public void requireAllFit() {
        if (!unused.isEmpty()) {
            JavaEdit edit = unused.getFirst();
            throw new InputException(
                    edit.kind().annotation() + " names " + edit.pattern() + ", but "
                            + api.api().name()
                            + " has nothing like that to apply it to. Write a Java method as Class.method(Type, Type), with * for any text.");
        }
    }

    /** Returns a declaration as its edits leave it. {@code @AfterCall} changes only a body, and is left to the printer. */
    Declaration applyTo(Declaration declaration) {
        Set<JavaEdit.Kind> kinds = of(declaration).keySet();
        if (declaration instanceof Method method) {
            Method edited = method;
            for (JavaEdit.Kind kind : kinds) {
                edited = switch (kind) {
                    case VARARGS -> edited.with(Method.Flag.VARARGS);
                    case RETURNS_ARGUMENT -> edited.with(Method.Flag.RETURNS_ARGUMENT);
                    case DEPRECATE -> edited.with(Method.Flag.DEPRECATED);
                    case AFTER_CALL, MIXIN, OMIT -> edited;
                };
            }
            return edited;
        }
        return declaration instanceof Declaration.Type type && kinds.contains(JavaEdit.Kind.DEPRECATE)
                ? type.asDeprecated()
                : declaration;
    }

    /** Returns the value of each kind of edit that applies. */
    public Map<JavaEdit.Kind, String> of(Declaration declaration) {
        return byKey.isEmpty() ? Map.of() : byKey.getOrDefault(declaration.key(), Map.of());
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
                && !(method.access() instanceof Delegation)
                && !(method.result() instanceof Nothing)
                && method.overriding() == null
                && !(method.access() instanceof Access.Field)
                && Shortcuts.getterBits(method).isEmpty();
        return switch (kind) {
            // Generated code calls the others.
            case OMIT ->
                method.overriding() == null
                        && method.role() == Role.NONE
                        && !method.name().startsWith("$");
            case VARARGS -> takesVarargs(method);
            case RETURNS_ARGUMENT -> returnsACall && method.parameterLikeResult() >= 0;
            case AFTER_CALL -> returnsACall;
            default -> true;
        };
    }

    /** Where a lone number is refused, since it may be meant as a count, varargs would let it in again. */
    private boolean wouldTakeCount(Method method) {
        return method.isConstructor()
                && method.parameterTypes().size() == 1
                && method.parameterTypes().getFirst() instanceof JavaType.ArrayOf(Primitive _)
                && api.methodsOf(method.owner())
                        .anyMatch(each ->
                                each.kind() == Method.Kind.STATIC && each.name().equals(Method.OF));
    }

    /** Beside a shorter overload that ends in unused varargs, a call with no elements would be ambiguous. */
    private boolean takesVarargs(Method method) {
        if (method.parameters().isEmpty() || method.unusedVarargs().isPresent() || wouldTakeCount(method)) {
            return false;
        }
        Crossing last = method.parameters().getLast().crossing();
        List<JavaType> others =
                method.parameterTypes().subList(0, method.parameters().size() - 1);
        return last.javaType() instanceof JavaType.ArrayOf
                && last.parts().noneMatch(part -> part instanceof Buffer || part instanceof InOut)
                && api.method(method.owner(), method.signatureWith(others))
                        .filter(shorter -> shorter.unusedVarargs().isPresent())
                        .isEmpty();
    }
}
