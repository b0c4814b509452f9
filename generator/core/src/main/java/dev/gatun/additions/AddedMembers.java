package dev.gatun.additions;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Primitive;
import dev.gatun.model.Addition;
import dev.gatun.model.Addition.Kind;
import dev.gatun.model.ClassType;
import dev.gatun.model.ClassType.Trait;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which members one class gets besides those of C++. One of C++ with the same signature comes first. */
record AddedMembers(MergedApi api, ClassType type, Set<ClassName> pointedTo) {
    /** Returns the classes to which some method returns a pointer, which may be to the first of many. */
    static Set<ClassName> pointedTo(MergedApi api) {
        return api.all(Method.class)
                .flatMap(method -> method.result() instanceof Instance result && result.mode() == Instance.Mode.POINTER
                        ? Stream.of(result.javaType())
                        : null)
                .collect(Collectors.toSet());
    }

    Stream<Addition> all(boolean casts) {
        Optional<Kind> view = view().filter(kind -> !isDeclaredAbove(type, kind) && !isDeclaredBelow(type, kind));
        return Stream.of(Kind.values())
                .filter(kind -> switch (kind) {
                    case NULL_HANDLE -> type.is(Trait.OPAQUE);
                    case CAST -> casts && isPlainStruct();
                    case NULL_POINTER -> type.is(Trait.FILLED_IN);
                    case WRAP, ADOPT -> true;
                    case POSITION -> type.is(Trait.TRIVIAL) || hasArrays();
                    case GET_POINTER -> type.is(Trait.TRIVIAL) || hasArrays() || mayBeElement();
                    case AS_LIST, AS_SET, AS_MAP -> view.equals(Optional.of(kind));
                    case COMPLETABLE_FUTURE ->
                        type.is(Trait.FUTURE) && method(Role.CONTENTS).isPresent();
                    case THROWN -> isException();
                    case RAW, WRAP_FUNCTION, OF, IS_LISTED, SET_OF, BITS_OF -> false;
                })
                .filter(kind -> !isDeclared(type, kind))
                .map(kind -> new Addition.OfType(type.name(), kind));
    }

    /** Beside a constructor of C++ that takes one argument, a cast would accept a wrong argument. */
    private boolean isPlainStruct() {
        return (type.is(Trait.TRIVIAL) || type.is(Trait.OPAQUE))
                && api.methodsOf(type.name())
                        .filter(method -> method.isConstructor() && takesOne(method))
                        .allMatch(Method::isCopyConstructor);
    }

    private static boolean takesOne(Method method) {
        int count = method.parameters().size();
        return count == 1 || (count == 2 && method.is(Method.Flag.VARARGS));
    }

    /** A subclass has its own, or it would inherit the base's result. One whose C++ has the name needs that of {@code Pointer}. */
    private boolean mayBeElement() {
        return !type.is(Trait.OPAQUE)
                && api.lineage(type).map(ClassType::javaType).anyMatch(pointedTo::contains)
                && Stream.concat(api.lineage(type), below(type))
                        .flatMap(each -> api.methodsOf(each.name()))
                        .noneMatch(method -> method.name().equals("_getPointer"));
    }

    private Stream<ClassType> below(ClassType base) {
        return api.subclasses(base).stream().flatMap(each -> Stream.concat(Stream.of(each), below(each)));
    }

    private boolean hasArrays() {
        return api.methodsOf(type.name())
                .anyMatch(method -> method.result() instanceof Instance made && made.mode() == Instance.Mode.ARRAY);
    }

    /** A nested class may have neither the name of another, nor that of one around it. */
    private boolean isException() {
        String name = Kind.THROWN.signature();
        return api.methodsOf(type.name()).anyMatch(method -> method.is(Method.Flag.CATCHES))
                && api.row(type.name() + "." + name).isEmpty()
                && !List.of(type.name().split("\\.", -1)).contains(name);
    }

    private Optional<Kind> view() {
        if (method(Role.SIZE)
                .filter(size -> size.returnType() == Primitive.LONG || size.returnType() == Primitive.INT)
                .isEmpty()) {
            return Optional.empty();
        }
        Optional<Kind> list = method(Role.GET)
                .filter(get -> !(get.result() instanceof Nothing))
                .map(_ -> Kind.AS_LIST);
        return switch (type.iteration()) {
            case INDEXED, RANGE -> list;
            case COPIED ->
                list.or(() ->
                        Optional.of(Kind.AS_SET).filter(_ -> canLookUp(api.elementOf(type.name(), Role.CONTENTS))));
            case ENTRIES -> Optional.of(Kind.AS_MAP).filter(_ -> isMap());
            case NONE, RANGE_OF_PAIRS -> Optional.empty();
        };
    }

    private boolean isMap() {
        JavaType key = api.elementOf(type.name(), Role.KEYS);
        return canLookUp(key)
                && api.method(type.name(), Role.GET, List.of(key))
                        .filter(get -> get.returnType().equals(api.elementOf(type.name(), Role.VALUES)))
                        .isPresent();
    }

    private boolean canLookUp(JavaType key) {
        return Stream.of(Role.CONTAINS, Role.ERASE)
                .allMatch(role -> api.method(type.name(), role, List.of(key)).isPresent());
    }

    private Optional<Method> method(Role role) {
        return api.method(type.name(), role);
    }

    private boolean isDeclared(ClassType each, Kind kind) {
        return api.row(each.name() + "#" + kind.signature()).isPresent();
    }

    private boolean isDeclaredAbove(ClassType each, Kind kind) {
        return api.superclass(each)
                .filter(above -> isDeclared(above, kind) || isDeclaredAbove(above, kind))
                .isPresent();
    }

    private boolean isDeclaredBelow(ClassType each, Kind kind) {
        return api.subclasses(each).stream().anyMatch(below -> isDeclared(below, kind) || isDeclaredBelow(below, kind));
    }
}
