package dev.gatun.map.overloads;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EditableText;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Wrapper;
import dev.gatun.map.types.Classes;
import dev.gatun.model.Access;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Role;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Settles what an {@code @Override} of each overload of a virtual method means. C++ calls one if its arguments can be given in
 * those forms, and any other is {@linkplain Method.Flag#SEALED sealed}, so that no override is ever passed over.
 */
public final class VirtualOverloads {
    private final Classes classes;
    private final Set<String> virtual = new HashSet<>();

    /** By their keys, what the overloads that pass all the arguments call. A shorter one has the defaults of its own class. */
    private final Map<String, String> identities = new HashMap<>();

    private final Map<String, Map<String, Method>> byOwner = new LinkedHashMap<>();

    public VirtualOverloads(Classes classes, List<Signatures.Taken> settled, List<Method> methods) {
        this.classes = classes;
        for (Signatures.Taken taken : settled) {
            Candidate candidate = taken.candidate();
            if (candidate != null && candidate.callable().is(Function.Trait.VIRTUAL)) {
                virtual.add(taken.method().cppName());
                if (taken.method().parameters().size()
                        == candidate.callable().inputs().size()) {
                    identities.put(taken.method().key(), SignatureClashes.identity(candidate));
                }
            }
        }
        methods.forEach(method -> byOwner.computeIfAbsent(method.owner(), _ -> new LinkedHashMap<>())
                .put(method.signature(), method));
    }

    /** Returns all the methods. The classes come bases first. */
    public List<Method> of(List<Named> types) {
        types.forEach(this::addAlternates);
        Set<Named> extensible = types.stream()
                .filter(type -> own(type).values().stream().anyMatch(Method::isConstructor))
                .flatMap(classes::lineage)
                .collect(Collectors.toSet());
        for (Named type : types) {
            own(type)
                    .values()
                    .removeIf(method -> isUncalled(method)
                            && (method.access() instanceof Access.Restricted || onlyRepeats(type, method)));
            if (extensible.contains(type)) {
                own(type).replaceAll((_, method) -> isUncalled(method) ? method.with(Method.Flag.SEALED) : method);
            }
        }
        return byOwner.values().stream().flatMap(each -> each.values().stream()).toList();
    }

    private Map<String, Method> own(Named type) {
        ClassName name = classes.javaName(type);
        return name.isOwn() ? byOwner.getOrDefault(name.path(), new HashMap<>()) : new HashMap<>();
    }

    private boolean isUncalled(Method method) {
        return method.kind() == Method.Kind.INSTANCE
                && method.overriding() == null
                && virtual.contains(method.cppName());
    }

    /** Returns whether the inherited method makes the very same call. It can then be final. */
    private boolean onlyRepeats(Named type, Method method) {
        return classes.lineage(type)
                .skip(1)
                .flatMap(base -> Stream.ofNullable(own(base).get(method.signature())))
                .limit(1)
                .anyMatch(above -> isUncalled(above)
                        && identities.containsKey(above.key())
                        && Objects.equals(identities.get(above.key()), identities.get(method.key()))
                        && above.result().equals(method.result())
                        && above.without(Method.Flag.SEALED).flags().equals(method.flags())
                        && unnamed(above).equals(unnamed(method)));
    }

    private static List<Parameter> unnamed(Method method) {
        return method.parameters().stream().map(each -> each.named("")).toList();
    }

    private void addAlternates(Named type) {
        List<Method> firsts =
                own(type).values().stream().filter(Method::isFirstForm).toList();
        Map<String, Method> visible = new LinkedHashMap<>();
        classes.lineage(type)
                .filter(_ -> !firsts.isEmpty())
                .forEach(each -> own(each).forEach(visible::putIfAbsent));
        Map<String, List<Method>> byFunction =
                visible.values().stream().collect(Collectors.groupingBy(Method::cppName));
        for (Method first : firsts) {
            own(type).put(first.signature(), withCounts(first, first));
            for (Method other : byFunction.getOrDefault(first.cppName(), List.of())) {
                if (!other.signature().equals(first.signature()) && other.isFormOf(first) && canReceive(other, first)) {
                    Method alternate = Subclassing.declaredIn(classes, type, other)
                            .withOverriding(first.overriding())
                            .with(Method.Flag.ALTERNATE);
                    own(type)
                            .put(
                                    other.signature(),
                                    withCounts(
                                            first.is(Method.Flag.NOEXCEPT)
                                                    ? alternate.with(Method.Flag.NOEXCEPT)
                                                    : alternate,
                                            first));
                }
            }
        }
    }

    private boolean canReceive(Method other, Method first) {
        Crossing result = first.result();
        return !other.is(Method.Flag.STEERS)
                && !other.is(Method.Flag.HIDDEN)
                && (other.returnType().equals(first.returnType())
                        || (result instanceof Text && other.result() instanceof Text)
                        || (result instanceof CString && other.result() instanceof Buffer))
                && IntStream.range(0, first.parameters().size())
                        .allMatch(i -> canReceive(other.parameters().get(i).crossing(), first, i));
    }

    private boolean canReceive(Crossing form, Method first, int index) {
        Crossing sent = Wrapper.strip(first.parameters().get(index).crossing());
        Crossing wanted = Wrapper.strip(form);
        if (CppRanking.converts(form)) {
            return false;
        }
        return sent.equals(wanted)
                || switch (wanted) {
                    case Text _ -> sent instanceof Text;
                    case EditableText _ -> sent instanceof EditableText;
                    // Bytes that stop at the first NUL would cut binary data short.
                    case CString _ -> isCounted(first, index) || !isBeforeInteger(first, index);
                    case Buffer memory when memory.form() == Buffer.Form.POINTER -> sent instanceof CString;
                    case Buffer memory
                    when memory.form() == Buffer.Form.ARRAY ->
                        (memory.reference() && !memory.target().spelling().contains("[")) || isCounted(first, index);
                    case Elements array ->
                        sent instanceof Instance container
                                && !array.view()
                                && container.javaType().isOwn()
                                && byOwner.getOrDefault(container.javaType().path(), Map.of()).values().stream()
                                        .anyMatch(method -> method.plays(Role.CONTENTS, List.of())
                                                && method.returnType().equals(array.javaType()));
                    default -> false;
                };
    }

    private static Method withCounts(Method form, Method first) {
        return form.withParameters(IntStream.range(0, form.parameters().size())
                .mapToObj(i -> isCounted(first, i)
                        ? form.parameters().get(i).with(Parameter.Effect.COUNTED)
                        : form.parameters().get(i))
                .toList());
    }

    private static boolean isBeforeInteger(Method method, int index) {
        return index + 1 < method.parameters().size()
                && method.parameterTypes().get(index + 1) instanceof Primitive number
                && number.isInteger();
    }

    /** Returns whether a pointer to bytes surely has their number next. In {@code (const char* font, int size)} it has not. */
    private static boolean isCounted(Method method, int index) {
        Parameter pointer = method.parameters().get(index);
        boolean toBytes = pointer.crossing() instanceof CString
                || (pointer.crossing() instanceof Buffer memory
                        && !memory.reference()
                        && (memory.pointee() == Pointee.BYTE || memory.target().unqualified() == Builtin.VOID));
        if (!toBytes || !isBeforeInteger(method, index)) {
            return false;
        }
        Parameter count = method.parameters().get(index + 1);
        boolean surely = count.name()
                .matches("(?i)n|len|length|(n|num)_?bytes|" + Pattern.quote(pointer.name()) + "_?(len|length|size)");
        boolean perhaps = count.name().matches("(?i)size|count|arg\\d")
                && (count.crossing().javaType() == Primitive.LONG
                        || pointer.name().matches("(?i)\\w*(data|buf|buffer|bytes)"));
        // As fwrite has it, the number of bytes is a product.
        boolean ofItems = isBeforeInteger(method, index + 1)
                && method.parameters().get(index + 2).name().matches("(?i)n|n_?memb|n_?items|count|arg\\d");
        return (surely || perhaps) && !ofItems;
    }
}
