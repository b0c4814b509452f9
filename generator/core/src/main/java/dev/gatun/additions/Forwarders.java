package dev.gatun.additions;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import dev.gatun.model.Addition.Forwarder;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.InheritedMethod;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides which methods of {@code Pointer} and {@code Object} stand in for a C++ member. Such a member is {@code _fill} in Java,
 * but a call of {@code fill} compiles too, and must not be a {@code memset}.
 */
final class Forwarders {
    /** The methods that give an object as text, after its conversion operators. */
    private static final List<String> TEXT = List.of("toStdString", "to_string", "ToString", "str", "c_str");

    private static final InheritedMethod TO_STRING =
            InheritedMethod.withSignature("toString()").orElseThrow();

    private final MergedApi api;
    private final List<MergedApi> inherited;

    Forwarders(MergedApi api, List<Api> inherited) {
        this.api = api;
        this.inherited = inherited.stream()
                .map(other -> MergedApi.ofOnePlatform(
                        other.only(other.platforms().iterator().next()::equals)))
                .toList();
    }

    Stream<Forwarder> all() {
        return api.all(ClassType.class).flatMap(type -> Stream.concat(ofNamesakes(type), ofText(type).stream()));
    }

    private Stream<Forwarder> ofNamesakes(ClassType type) {
        Map<String, List<Method>> renamed = api.methodsOf(type.name())
                .filter(method -> method.name().startsWith("_")
                        && !method.is(Method.Flag.PROTECTED)
                        && (api.isInJavaStyle() || isNamed(method, method.name().substring(1))))
                .collect(Collectors.groupingBy(method -> method.name().substring(1)));
        return InheritedMethod.ALL.stream()
                .filter(method -> method.kind() != InheritedMethod.Kind.FIXED && renamed.containsKey(method.name()))
                .filter(method -> api.method(type.name(), method.signature()).isEmpty() && !isFinalAbove(type, method))
                .flatMap(method -> forwarder(type, method, renamed.getOrDefault(method.name(), List.of())).stream());
    }

    private static boolean isNamed(Method method, String name) {
        return method.cppName().contains("::" + name + "(") || isField(method, name);
    }

    private static boolean isField(Method method, String name) {
        return method.cppName().endsWith("::" + name);
    }

    /** One that calls a virtual method serves the subclasses too. */
    private boolean isFinalAbove(ClassType type, InheritedMethod method) {
        return above(type)
                .flatMap(base -> base.api().methodsOf(base.type().name()))
                .anyMatch(each ->
                        each.name().equals("_" + method.name()) && each.isVirtual() && couldBeMeant(each, method));
    }

    /** A class, and the API that declares it. */
    private record Base(MergedApi api, ClassType type) {}

    private Stream<Base> above(ClassType type) {
        return above(new Base(api, type));
    }

    private Stream<Base> above(Base derived) {
        ClassType.Base base = derived.type().base();
        return (base == null ? Stream.<Base>empty() : find(base.name(), derived.api()).stream())
                .flatMap(each -> Stream.concat(Stream.of(each), above(each)));
    }

    private Optional<Base> find(ClassName name, MergedApi user) {
        return (name.isOwn()
                        ? Stream.of(user)
                        : inherited.stream()
                                .filter(other ->
                                        name.javaPackage().equals(other.api().packageOf(name.path()))))
                .flatMap(home -> home.row(name.path()).stream()
                        .flatMap(row ->
                                row.declaration() instanceof ClassType type ? Stream.of(new Base(home, type)) : null))
                .findFirst();
    }

    private Optional<Forwarder> forwarder(ClassType type, InheritedMethod method, List<Method> namesakes) {
        List<Method> meant = namesakes.stream()
                .filter(each -> couldBeMeant(each, method))
                // Reading the field that holds a function does not call it.
                .filter(each -> !(method.result() instanceof JavaType.NoResult
                        && each.parameters().isEmpty()
                        && isField(each, method.name())))
                // A static close() is not about the object, which try-with-resources only means to free.
                .filter(each -> !(method.name().equals("close") && each.kind() == Method.Kind.STATIC))
                .toList();
        if (meant.isEmpty()) {
            return Optional.empty();
        }
        List<Method> exact = meant.stream()
                .filter(each -> each.parameterTypes().equals(method.parameters()))
                .toList();
        List<Method> integral = meant.stream()
                .filter(each -> each.parameterTypes().stream()
                        .allMatch(given -> !(given instanceof Primitive number) || number.isInteger()))
                .toList();
        // For position(3), the int has become a long by now.
        String target = Stream.of(method.indexes() ? integral : exact, integral, meant)
                .filter(some -> !some.isEmpty())
                .findFirst()
                .filter(some -> some.size() == 1)
                .map(List::getFirst)
                .filter(each -> canCall(method, each) && canReturn(method, each))
                .map(Method::signature)
                .orElse("");
        return Optional.of(new Forwarder(type.name(), method, target));
    }

    /** Other objects than a plain {@code Pointer} find the C++ member under its second name. */
    private static boolean couldBeMeant(Method member, InheritedMethod method) {
        List<JavaType> own = member.parameterTypes();
        return own.size() == method.parameters().size()
                && IntStream.range(0, own.size())
                        .allMatch(i -> isNumber(method.parameters().get(i))
                                ? isNumber(own.get(i))
                                : method.parameters().get(i).equals(own.get(i)));
    }

    private static boolean isNumber(JavaType type) {
        return type instanceof Primitive && type != Primitive.BOOLEAN;
    }

    private static boolean canCall(InheritedMethod method, Method member) {
        return switch (method.kind()) {
            case INSTANCE -> true;
            case STATIC -> member.kind() == Method.Kind.STATIC;
            // A program for JavaCPP frees with deallocate(), so that may mean either.
            case MANAGING, FIXED -> false;
        };
    }

    private boolean canReturn(InheritedMethod method, Method member) {
        JavaType given = member.returnType();
        if (method.equals(TO_STRING)) {
            return given.equals(ClassName.STRING)
                    || given instanceof Primitive
                    || (given instanceof ClassName name && printsText(name));
        }
        return switch (method.result()) {
            case JavaType.NoResult _ -> true;
            case Primitive wanted ->
                given instanceof Primitive number && (number == wanted || (number.isInteger() && wanted.isInteger()));
            case ClassName self
            when self.equals(InheritedMethod.SELF) ->
                given instanceof JavaType.NoResult || given.equals(ClassName.own(member.owner()));
            default -> given.equals(method.result());
        };
    }

    private boolean printsText(ClassName name) {
        return find(name, api).stream()
                .flatMap(type -> Stream.concat(Stream.of(type), above(type)))
                .anyMatch(each -> each.api()
                                .method(each.type().name(), TO_STRING.signature())
                                .isPresent()
                        || textOf(each).isPresent());
    }

    /** A class that converts to text prints that, unless it has a {@code toString} from C++. */
    private Optional<Forwarder> ofText(ClassType type) {
        Base self = new Base(api, type);
        return textOf(self)
                .filter(_ -> Stream.concat(Stream.of(self), above(self))
                        .flatMap(each -> each.api().methodsOf(each.type().name()))
                        .noneMatch(method -> method.parameters().isEmpty()
                                && Set.of("toString", "_toString").contains(method.name())))
                .map(method -> new Forwarder(type.name(), TO_STRING, method.signature()));
    }

    private static Optional<Method> textOf(Base type) {
        return type.api()
                .methodsOf(type.type().name())
                .filter(method -> method.kind() == Method.Kind.INSTANCE
                        && method.parameters().isEmpty()
                        && method.returnType().equals(ClassName.STRING)
                        && method.cppName().endsWith(" const")
                        && !method.is(Method.Flag.PROTECTED)
                        && (method.cppName().contains("::operator ") || TEXT.contains(method.name())))
                .min(Comparator.comparingInt(method -> TEXT.indexOf(method.name())));
    }
}
