package dev.gatun.model;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.JavaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** An API as Java sees it. One Java jar serves every platform, so there is one row for each Java declaration. */
public final class MergedApi {
    /**
     * One Java declaration.
     *
     * @param declaration the one that Java is printed from
     * @param variants each platform's, where that Java can call it
     */
    public record Row(Declaration declaration, NavigableMap<String, Declaration> variants) {
        public Optional<Declaration> on(String platform) {
            return Optional.ofNullable(variants.get(platform));
        }
    }

    private final Api api;
    private final List<Row> rows;
    private final Map<ClassName, List<ClassType>> byBase = new HashMap<>();
    private final Map<String, List<Addition>> additions = new HashMap<>();
    private final Map<String, Row> byKey = new HashMap<>();
    private final Map<String, List<Row>> byOwner = new HashMap<>();

    public MergedApi(Api api, List<Row> rows) {
        this.api = api;
        this.rows = List.copyOf(rows);
        for (Row row : rows) {
            Declaration declaration = row.declaration();
            byKey.put(declaration.key(), row);
            if (declaration instanceof ClassType type && type.base() != null) {
                byBase.computeIfAbsent(type.base().name(), _ -> new ArrayList<>())
                        .add(type);
            }
            if (declaration instanceof Addition addition) {
                additions
                        .computeIfAbsent(addition.owner(), _ -> new ArrayList<>())
                        .add(addition);
            } else if (declaration instanceof Declaration.Member
                    || !declaration.owner().isEmpty()) {
                byOwner.computeIfAbsent(declaration.owner(), _ -> new ArrayList<>())
                        .add(row);
            }
        }
    }

    /** Returns an API of one platform, which has nothing to merge. */
    public static MergedApi ofOnePlatform(Api api) {
        return new MergedApi(
                api,
                api.entries().stream()
                        .map(entry -> new Row(
                                entry.declaration(),
                                new TreeMap<>(Map.of(entry.platforms().first(), entry.declaration()))))
                        .toList());
    }

    public Api api() {
        return api;
    }

    public List<Row> rows() {
        return rows;
    }

    public Optional<Row> row(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    /** Returns the declarations of one kind, in the order of their keys. */
    public <D extends Declaration> Stream<D> all(Class<D> kind) {
        return rows.stream().map(Row::declaration).filter(kind::isInstance).map(kind::cast);
    }

    public boolean has(String owner, Addition.Kind kind) {
        return additions.getOrDefault(owner, List.of()).contains(new Addition.OfType(owner, kind));
    }

    public boolean isInJavaStyle() {
        return byKey.containsKey(Addition.Styled.KEY);
    }

    /** Returns the method that has a key, as one that a {@link Delegation} names does. */
    public Method methodAt(String key) {
        return (Method) row(key).orElseThrow().declaration();
    }

    /** Returns the supertypes that a type has besides the base of its C++ class. */
    public Stream<ClassName> supertypesOf(String owner) {
        return additions.getOrDefault(owner, List.of()).stream()
                .flatMap(each -> each instanceof Addition.Supertype added ? Stream.of(added.type()) : null);
    }

    /** Returns the members and nested types that C++ gives a type, or given no name those of the global class. */
    public List<Row> inside(String owner) {
        return byOwner.getOrDefault(owner, List.of());
    }

    /** Returns the methods that Java may override, in the order that numbers them. */
    public List<Row> overridable(String owner) {
        return inside(owner).stream()
                .filter(row -> row.declaration() instanceof Method method && method.isFirstForm())
                .toList();
    }

    /** Returns all the forms of one of those methods, in the order that numbers them. */
    public List<Method> formsOf(Method first) {
        return Stream.concat(
                        Stream.of(first),
                        methodsOf(first.owner())
                                .filter(method -> method.is(Method.Flag.ALTERNATE) && method.isFormOf(first)))
                .toList();
    }

    /** Returns whether a generated subclass has a member with the signature of this one. */
    public boolean isDeclaredBelow(Declaration member) {
        String signature = member.key().substring(member.owner().length());
        return below(ClassName.own(member.owner())).anyMatch(type -> byKey.containsKey(type.name() + signature));
    }

    private Stream<ClassType> below(ClassName type) {
        return byBase.getOrDefault(type, List.of()).stream()
                .flatMap(each -> Stream.concat(Stream.of(each), below(each.javaType())));
    }

    public Stream<Addition.Forwarder> forwardersOf(String owner) {
        return additions.getOrDefault(owner, List.of()).stream()
                .flatMap(each -> each instanceof Addition.Forwarder forwarder ? Stream.of(forwarder) : null);
    }

    /** Returns a class and its superclasses, as far as they are generated for this library. */
    public Stream<ClassType> lineage(ClassType type) {
        return Stream.concat(Stream.of(type), superclass(type).stream().flatMap(this::lineage));
    }

    /** Returns the method of a type that has this signature, as Java is printed from it. */
    public Optional<Method> method(String owner, String signature) {
        return row(owner + "#" + signature)
                .map(Row::declaration)
                .filter(Method.class::isInstance)
                .map(Method.class::cast);
    }

    /** Returns the method of a type that has this role and these parameters. */
    public Optional<Method> method(String owner, Role role, List<JavaType> parameters) {
        return methodsOf(owner).filter(method -> method.plays(role, parameters)).findFirst();
    }

    /** Returns the method with this role that a loop would call. */
    public Optional<Method> method(String owner, Role role) {
        return method(owner, role, role.loopParameters());
    }

    /** Returns the type of the elements in the array that a container's method with this role returns. */
    public JavaType elementOf(String owner, Role role) {
        return ((Elements) method(owner, role).orElseThrow().result()).element().javaType();
    }

    public Stream<Method> methodsOf(String owner) {
        return inside(owner).stream()
                .map(Row::declaration)
                .filter(Method.class::isInstance)
                .map(Method.class::cast);
    }

    /** Returns the classes that extend this one directly. */
    public List<ClassType> subclasses(ClassType type) {
        return byBase.getOrDefault(type.javaType(), List.of());
    }

    /** Returns its superclass, if that is generated for this library. */
    public Optional<ClassType> superclass(ClassType type) {
        return Optional.ofNullable(type.base())
                .flatMap(base -> row(base.name().qualified()))
                .map(row -> (ClassType) row.declaration());
    }
}
