package dev.gatun.map.names;

import dev.gatun.cpp.CppType;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.Delegation;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names and kinds that an earlier {@code NAME.api} gave out, by the C++ that has them. Programs use those, so they
 * are given out again before any newcomer is named. A pin whose C++ is gone holds nothing.
 */
public final class Pins {
    /** An earlier name; {@code local} if the platform that is being read had it, which counts for more. */
    public record Pin(String name, boolean local) {}

    private enum Index {
        TYPE,
        TYPEDEF,
        SHARED_INTERFACE,
        METHOD,
        MEMBER,
        DELEGATION
    }

    private record Key(Index index, String text) {}

    private final Map<Key, List<Api.Entry>> entries = new HashMap<>();
    private final String platform;
    private final int platformCount;
    private final Map<String, Addition> additions = new HashMap<>();
    private final List<Addition.CallbackName> callbackNames = new ArrayList<>();

    public Pins(@Nullable Api earlier, String platform) {
        this.platform = platform;
        platformCount = earlier == null ? 0 : earlier.platforms().size();
        for (Api.Entry entry : earlier == null ? List.<Api.Entry>of() : earlier.entries()) {
            if (entry.declaration() instanceof Addition addition) {
                additions.put(addition.key(), addition);
            }
            if (entry.declaration() instanceof Addition.CallbackName name) {
                callbackNames.add(name);
            }
            keysOf(entry.declaration())
                    .forEach(key ->
                            entries.computeIfAbsent(key, _ -> new ArrayList<>()).add(entry));
        }
    }

    private static List<Key> keysOf(Declaration declaration) {
        return switch (declaration) {
            case FunctionType type
            when type.shared() ->
                List.of(
                        typedefKey(type.cppName(), type.pointer()),
                        new Key(Index.SHARED_INTERFACE, type.cppType().spelling()));
            case FunctionType type -> List.of(typedefKey(type.cppName(), type.pointer()));
            case Declaration.Type type ->
                List.of(new Key(Index.TYPE, type.cppType().spelling()));
            case Method method
            when method.access() instanceof Delegation ->
                List.of(new Key(Index.DELEGATION, method.cppName().replaceFirst("\\(.*", "")));
            // Each reading works these out afresh, after all the others have their names.
            case Method method when method.is(Method.Flag.STEERS) -> List.of();
            case Method method ->
                List.of(methodKey(method, method.askedFor()), memberKey(method.owner(), method.cppName()));
            case Addition _ -> List.of();
            case Constant constant -> List.of(memberKey(constant.owner(), constant.cppName()));
        };
    }

    public List<Addition.CallbackName> callbackNames() {
        return List.copyOf(callbackNames);
    }

    Optional<Addition.Styled> style() {
        return Optional.ofNullable((Addition.Styled) additions.get(Addition.Styled.KEY));
    }

    Optional<Boolean> isFlags(CppType type) {
        return ofType(type)
                .map(pin -> additions.containsKey(new Addition.OfType(pin.name(), Addition.Kind.SET_OF).key()));
    }

    /** Returns the methods in Java style of the C function that has this name. */
    public List<Method> delegations(String function) {
        return declared(new Key(Index.DELEGATION, function), Method.class);
    }

    /** Returns the class of a status that is a typedef of a number. */
    public Optional<String> ofStatus(String typedef) {
        return additions.values().stream()
                .flatMap(each -> each instanceof Addition.StatusType status
                                && status.typedef().equals(typedef)
                        ? Stream.of(status.name())
                        : null)
                .findFirst();
    }

    /** Returns the name of a class or an enum, with those of its outer classes. */
    Optional<Pin> ofType(CppType type) {
        Key key = new Key(Index.TYPE, type.spelling());
        // Another standard library spells it otherwise, so a pin could keep the two from having one name.
        boolean splits = StandardIterator.isIn(type)
                && entries.getOrDefault(key, List.of()).stream()
                                .mapToInt(entry -> entry.platforms().size())
                                .sum()
                        < platformCount;
        return splits ? Optional.empty() : only(key, Declaration::key);
    }

    /** Returns whether there is no earlier API, or one in which a type has this simple name. */
    boolean allowTypeNamed(String simpleName) {
        return entries.isEmpty()
                || entries.values().stream()
                        .flatMap(List::stream)
                        .anyMatch(entry -> entry.declaration() instanceof Declaration.Type type
                                && type.simpleName().equals(simpleName));
    }

    /** Returns whether an enum was a record. */
    public Optional<Boolean> isOpen(CppType type) {
        return declared(new Key(Index.TYPE, type.spelling()), EnumType.class).stream()
                .findFirst()
                .map(EnumType::open);
    }

    /** Returns the name of a typedef's functional interface. */
    Optional<Pin> ofTypedef(String cppName, boolean pointer) {
        return only(typedefKey(cppName, pointer), Declaration::key);
    }

    /** Returns the interface that a function type had wherever no typedef named it. */
    Optional<FunctionType> sharedInterface(CppType type) {
        return declared(new Key(Index.SHARED_INTERFACE, type.spelling()), FunctionType.class).stream()
                .findFirst();
    }

    /** Returns the name that an overload got when it asked for {@code name}. */
    public Optional<Pin> ofMethod(Method method, String name) {
        return only(methodKey(method, name), declaration -> ((Method) declaration).name());
    }

    /** Returns the methods that a function or a variable became in one class. */
    public List<Method> methods(String owner, String cppName) {
        return declared(memberKey(owner, cppName), Method.class);
    }

    public List<String> ofConstant(String owner, String cppName) {
        return declared(memberKey(owner, cppName), Constant.class).stream()
                .map(Constant::name)
                .toList();
    }

    /** Where one key has several names, nothing says which is whose, and the usual rules decide again. */
    private Optional<Pin> only(Key key, Function<Declaration, String> name) {
        List<Pin> pins = nearest(key).stream()
                .map(entry -> new Pin(
                        name.apply(entry.declaration()), entry.platforms().contains(platform)))
                .distinct()
                .toList();
        return pins.size() == 1 ? Optional.of(pins.getFirst()) : Optional.empty();
    }

    private <T> List<T> declared(Key key, Class<T> kind) {
        return nearest(key).stream()
                .map(Api.Entry::declaration)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** Returns this platform's entries, or if it has none, those of one other. */
    private List<Api.Entry> nearest(Key key) {
        List<Api.Entry> all = entries.getOrDefault(key, List.of());
        String chosen = all.isEmpty()
                        || all.stream().anyMatch(entry -> entry.platforms().contains(platform))
                ? platform
                : all.getFirst().platforms().first();
        return all.stream().filter(entry -> entry.platforms().contains(chosen)).toList();
    }

    private static Key typedefKey(String cppName, boolean pointer) {
        return new Key(Index.TYPEDEF, cppName + (pointer ? "*" : ""));
    }

    private static Key methodKey(Method method, String name) {
        return new Key(Index.METHOD, method.owner() + "#" + name + method.parameterTypes() + method.cppName());
    }

    private static Key memberKey(String owner, String cppName) {
        return new Key(Index.MEMBER, owner + "#" + cppName);
    }
}
