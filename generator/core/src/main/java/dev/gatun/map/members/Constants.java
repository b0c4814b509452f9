package dev.gatun.map.members;

import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Variable;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.JavaNames;
import dev.gatun.map.names.NameContest;
import dev.gatun.map.types.Types;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.EnumType;
import dev.gatun.request.Directive;
import dev.gatun.request.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers constants and enums, and names the constants of each class. */
public final class Constants {
    private record Wanted(
            Name name,
            String simple,
            @Nullable Primitive primitive,
            String value,
            Origin origin,
            @Nullable ClassName enumType) {
        Wanted(Name name, String simple, @Nullable Primitive primitive, String value, Origin origin) {
            this(name, simple, primitive, value, origin, null);
        }
    }

    private final Types types;
    private final Map<String, Map<String, Wanted>> byOwner = new LinkedHashMap<>();
    private final List<Declaration> enums = new ArrayList<>();
    private final Map<String, Origin> origins;

    /** Starts with none; the origin of each that is declared goes into {@code origins}, by its key. */
    public Constants(Types types, Map<String, Origin> origins) {
        this.types = types;
        this.origins = origins;
    }

    /** Adds a variable if it is a constant that Java can spell, and returns whether it was. */
    public boolean add(Variable variable, String owner) {
        // Programs call what was not a constant before as a method, and it stays one.
        if (!types.names().pins().methods(owner, variable.name().display()).isEmpty()) {
            return false;
        }
        Object value = variable.value();
        String simple = Variables.cppName(variable, types);
        if (value instanceof String text) {
            want(owner, new Wanted(variable.name(), simple, null, text, variable.origin()));
            return true;
        }
        try {
            if (value instanceof Number number
                    && types.scalar(variable.type().bare()).orElse(null) instanceof Scalar scalar) {
                want(
                        owner,
                        new Wanted(
                                variable.name(),
                                simple,
                                scalar.primitive(),
                                print(scalar.primitive(), number),
                                variable.origin()));
                return true;
            }
            if (value instanceof Number number
                    && types.names().style().isOn()
                    && types.scalar(variable.type().bare()).orElse(null) instanceof EnumValue type) {
                want(
                        owner,
                        new Wanted(
                                variable.name(),
                                simple,
                                type.primitive(),
                                print(type.primitive(), number),
                                variable.origin(),
                                type.javaType()));
                return true;
            }
            return false;
        } catch (Unmappable reportedWithItsGetter) {
            return false;
        }
    }

    public void add(Enumeration read) {
        Name name = read.type().name();
        Optional<ClassName> javaType = types.names().of(read.type());
        javaType.filter(ClassName::isOwn).ifPresent(java -> addType(read, java.path()));
        if (read.scoped() || (javaType.isPresent() && types.names().style().isOn())) {
            return;
        }
        Named outer = name.outer();
        Optional<String> owner = outer == null
                ? Optional.of("")
                : types.names().of(outer).filter(ClassName::isOwn).map(ClassName::path);
        if (owner.isPresent() && (read.inScope() || !name.isStandard())) {
            Primitive primitive = Types.primitiveOf(read);
            for (Enumeration.Enumerator e : read.enumerators()) {
                want(
                        owner.get(),
                        new Wanted(
                                new Name(name.namespaces(), outer, e.name()),
                                e.name(),
                                primitive,
                                print(primitive, e.value()),
                                e.origin(),
                                javaType.orElse(null)));
            }
        }
    }

    private void addType(Enumeration read, String javaName) {
        Primitive primitive = Types.primitiveOf(read);
        enums.add(new EnumType(
                javaName,
                read.type().display(),
                read.type(),
                primitive,
                types.isOpen(read),
                read.origin().deprecated()));
        origins.put(javaName, read.origin());
        Map<String, String> styled = types.names().style().enumeratorNames(read, javaName);
        Map<String, String> names = new NameContest("value"::equals, false)
                .decide(
                        read.enumerators().stream()
                                .map(e -> new NameContest.Entrant(
                                        e.name(),
                                        Stream.concat(
                                                        Stream.ofNullable(styled.get(e.name())),
                                                        Stream.of(JavaNames.variable(e.name())))
                                                .distinct()
                                                .toList(),
                                        0))
                                .toList(),
                        e -> types.names()
                                .pins()
                                .ofConstant(javaName, read.type().display() + "::" + e.key()));
        String after = "";
        for (Enumeration.Enumerator e : read.enumerators()) {
            Constant constant = new Constant(
                    javaName,
                    names.getOrDefault(e.name(), ""),
                    read.type().display() + "::" + e.name(),
                    primitive,
                    print(primitive, e.value()),
                    after,
                    e.origin().deprecated());
            enums.add(constant);
            origins.put(constant.key(), e.origin());
            after = constant.name();
        }
    }

    /** A macro that only repeats an enumerator is that enumerator. */
    private void want(String owner, Wanted wanted) {
        byOwner.computeIfAbsent(owner, key -> new LinkedHashMap<>())
                .putIfAbsent(wanted.name().display() + "=" + wanted.value(), wanted);
    }

    public List<Declaration> declare() {
        List<Declaration> declared = new ArrayList<>(enums);
        byOwner.forEach((owner, wanted) -> {
            List<NameContest.Entrant> entrants = new ArrayList<>();
            wanted.forEach((key, w) -> {
                List<String> namespaces = owner.isEmpty() ? w.name().namespaces() : List.of();
                entrants.add(new NameContest.Entrant(key, choices(w, owner, namespaces), namespaces.size()));
            });
            Map<String, String> names = new NameContest(name -> false, false)
                    .decide(
                            entrants,
                            entrant -> types.names()
                                    .pins()
                                    .ofConstant(
                                            owner,
                                            Objects.requireNonNull(wanted.get(entrant.key()))
                                                    .name()
                                                    .display()));
            wanted.forEach((key, w) -> {
                Constant constant = new Constant(
                        owner,
                        names.getOrDefault(key, ""),
                        w.name().display(),
                        w.primitive(),
                        w.value(),
                        "",
                        w.origin().deprecated(),
                        w.enumType());
                declared.add(constant);
                origins.put(constant.key(), w.origin());
            });
        });
        return declared;
    }

    private List<String> choices(Wanted wanted, String owner, List<String> namespaces) {
        List<String> own = NameContest.withPrefixes(
                JavaNames.outsidePointer(wanted.simple()), namespaces, n -> JavaNames.variable(n + "_"));
        return types.directives().say(Directive.Kind.RENAME, wanted.name())
                ? own
                : Lists.union(types.names().style().constantNames(wanted.simple(), owner.isEmpty()), own);
    }

    private static String print(Primitive primitive, Number value) {
        return switch (primitive) {
            case BOOLEAN -> Boolean.toString(value.longValue() != 0);
            case BYTE -> Byte.toString(value.byteValue());
            case SHORT -> Short.toString(value.shortValue());
            case INT -> Integer.toString(value.intValue());
            case LONG -> Long.toString(value.longValue());
            case FLOAT -> Float.toString(value.floatValue());
            case DOUBLE -> Double.toString(value.doubleValue());
        };
    }
}
