package dev.gatun.emit;

import dev.gatun.crossing.JavaTypes;
import dev.gatun.crossing.Scalar;
import dev.gatun.model.Access;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import dev.gatun.thunk.MethodThunks;
import dev.gatun.thunk.Thunk;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The API as Java sees it, the same for every platform: a row for each key, with its place in the shim's table. */
public final class Table {
    /** A class has its size, its base, its destructor, its peer's destructor and its sharing. */
    static final int CLASS_SLOTS = 5;

    /**
     * One Java declaration.
     *
     * @param declaration the one that Java is printed from
     * @param variants each platform's, where that Java can call it
     */
    public record Row(Declaration declaration, int slot, Map<String, Declaration> variants) {
        int slots() {
            return switch (declaration) {
                case ClassType type -> CLASS_SLOTS;
                case FunctionType type -> 2;
                case Method method -> method.overriding() == null ? 1 : 2;
                case EnumType type -> 0;
                case Constant constant -> 0;
            };
        }

        Optional<Declaration> on(String platform) {
            return Optional.ofNullable(variants.get(platform)).map(variant -> shared(variant, variants));
        }
    }

    public final List<Row> rows = new ArrayList<>();

    private final Map<String, Row> byKey = new LinkedHashMap<>();
    private final Map<String, List<Row>> byOwner = new LinkedHashMap<>();

    public Table(Api api) {
        Map<String, Map<String, Declaration>> variants = new LinkedHashMap<>();
        for (Api.Entry entry : api.entries()) {
            entry.platforms()
                    .forEach(platform -> variants.computeIfAbsent(
                                    entry.declaration().key(), key -> new TreeMap<>())
                            .put(platform, entry.declaration()));
        }
        int slot = 0;
        for (Map<String, Declaration> all : variants.values()) {
            Declaration widest = all.values().stream()
                    .max(Comparator.comparingInt(Table::width))
                    .orElseThrow();
            all.values()
                    .removeIf(variant ->
                            !variant.equals(widest) && !javaSide(variant).equals(javaSide(widest)));
            Row row = new Row(shared(widest, all), slot, all);
            rows.add(row);
            byKey.put(widest.key(), row);
            String owner =
                    widest instanceof Declaration.Member member ? member.owner() : ((Declaration.Type) widest).outer();
            if (widest instanceof Declaration.Member || !owner.isEmpty()) {
                byOwner.computeIfAbsent(owner, key -> new ArrayList<>()).add(row);
            }
            slot += row.slots();
        }
    }

    public Optional<Row> row(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    /** Returns the members and nested types of a type, or given no name those of the global class. */
    List<Row> inside(String owner) {
        return byOwner.getOrDefault(owner, List.of());
    }

    /** Returns the methods that Java may override, in the order that numbers them. */
    List<Row> overridable(String owner) {
        return inside(owner).stream()
                .filter(row -> row.declaration() instanceof Method method && method.overriding() != null)
                .toList();
    }

    /** Returns what the Java and native jars must agree on, in hexadecimal. */
    String digest() {
        StringBuilder text = new StringBuilder();
        rows.stream()
                .filter(row -> row.slots() > 0)
                .forEach(row -> text.append(row.declaration().label())
                        .append(javaSide(row.declaration()))
                        .append(shortcut(row.declaration())));
        return Thunk.digest(text.toString());
    }

    /** One Java method serves every platform, so it takes a shortcut only if they all have the same one. */
    private static Declaration shared(Declaration variant, Map<String, Declaration> variants) {
        return variant instanceof Method method
                        && !variants.values().stream().map(Table::shortcut).allMatch(shortcut(method)::equals)
                ? method.withoutShortcut()
                : variant;
    }

    private static String shortcut(Declaration declaration) {
        return switch (declaration) {
            case Method method
            when method.access() instanceof Access.Getter getter ->
                "getter" + getter.field().bits();
            case Method method when method.is(Method.Flag.CRITICAL) -> "critical";
            default -> "";
        };
    }

    /** A typedef may be a wider integer on one platform; the word that holds the narrower one serves for both. */
    private static int width(Declaration declaration) {
        return switch (declaration) {
            case Method method
            when method.result() instanceof Scalar scalar -> scalar.primitive().bits();
            case Constant constant
            when constant.primitive() != null -> constant.primitive().bits();
            default -> 0;
        };
    }

    private static String javaSide(Declaration declaration) {
        return switch (declaration) {
            case Method method -> {
                boolean integer = method.result() instanceof Scalar scalar
                        && scalar.primitive().isInteger();
                StringBuilder side =
                        new StringBuilder(integer ? "integer" : method.result().fromWord("", Lending.lenders(method)));
                method.parameters()
                        .forEach(parameter -> side.append(parameter.crossing().toWord("")));
                side.append(method.kind()).append(MethodThunks.words(method)).append(method.overriding() != null);
                yield side + (method.access() instanceof Access.Field field ? "field" + field.bits() : "");
            }
            case FunctionType type -> JavaTypes.plain(javaSide(type.call()));
            case ClassType type -> type.label() + type.is(ClassType.Trait.VIRTUAL_BASE);
            case EnumType type -> type.label();
            case Constant constant ->
                constant.primitive() == null ? "text" : constant.primitive().isInteger() ? "integer" : constant.label();
        };
    }
}
