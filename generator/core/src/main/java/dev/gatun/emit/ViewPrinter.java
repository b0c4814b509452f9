package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Role;
import dev.gatun.model.Sequences;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints {@code asList}, {@code asSet} and {@code asMap}, from the methods that a container has. */
record ViewPrinter(MergedApi api, ClassType type, Imports imports) {

    void printList(Code code) {
        Method get = api.method(type.name(), Role.GET).orElseThrow();
        JavaType element = get.returnType();
        // Another library's methods of these names may mean anything.
        boolean writes = type.iteration() != ClassType.Iteration.RANGE;
        print(
                "List",
                List.of(element),
                List.of(
                        size(),
                        "$i -> " + get.name() + "($i)",
                        writes ? lambda(Role.PUT, Primitive.LONG, element) : "null",
                        writes ? lambda(Role.APPEND, element) : "null",
                        api.method(type.name(), Role.ERASE)
                                .filter(_ -> writes)
                                .map(erase -> "$i -> " + erase.name() + "($i)")
                                .orElse("null"),
                        api.method(type.name(), Role.ERASE)
                                .flatMap(Sequences::keepOnly)
                                .map(keep -> "this::" + keep.name())
                                .orElse("null"),
                        type.iteration() == ClassType.Iteration.COPIED
                                        && api.elementOf(type.name(), Role.CONTENTS)
                                                .equals(element)
                                ? all(Role.CONTENTS)
                                : "null",
                        "" + get.result().parts().anyMatch(ViewPrinter::liesInContainer),
                        copier(element)),
                code);
    }

    private static boolean liesInContainer(Crossing element) {
        return (element instanceof Instance object && object.mode() == Instance.Mode.REFERENCE)
                || (element instanceof SmartPointer pointer && pointer.kind() == SmartPointer.Kind.BORROWED);
    }

    void printSet(Code code) {
        JavaType element = api.elementOf(type.name(), Role.CONTENTS);
        print(
                "Set",
                List.of(element),
                List.of(
                        literal(element),
                        all(Role.CONTENTS),
                        size(),
                        lambda(Role.CONTAINS, element),
                        lambda(Role.INSERT, element),
                        lambda(Role.ERASE, element),
                        copier(element)),
                code);
    }

    void printMap(Code code) {
        JavaType key = api.elementOf(type.name(), Role.KEYS);
        JavaType value = api.elementOf(type.name(), Role.VALUES);
        print(
                "Map",
                List.of(key, value),
                List.of(
                        literal(key),
                        all(Role.KEYS),
                        all(Role.VALUES),
                        size(),
                        lambda(Role.CONTAINS, key),
                        lambda(Role.GET, key),
                        lambda(Role.PUT, key, value),
                        lambda(Role.ERASE, key),
                        copier(key),
                        copier(value)),
                code);
    }

    private String all(Role role) {
        return "() -> " + api.method(type.name(), role).orElseThrow().name() + "()";
    }

    private String size() {
        return "this::" + api.method(type.name(), Role.SIZE).orElseThrow().name();
    }

    /** Returns a lambda that calls the method with this role, or a null if the container has none. */
    private String lambda(Role role, JavaType... types) {
        List<String> variables = List.of("$a", "$b").subList(0, types.length);
        return api.method(type.name(), role, List.of(types))
                .map(method -> "(" + String.join(", ", variables) + ") -> " + method.name()
                        + IntStream.range(0, types.length)
                                .mapToObj(i -> unboxed(types[i], variables.get(i)))
                                .collect(Collectors.joining(", ", "(", ")")))
                .orElse("null");
    }

    private void print(String collection, List<JavaType> elements, List<String> arguments, Code code) {

        List<JavaType> boxed = elements.stream().map(JavaType::boxed).toList();
        code.gap().line("/** Returns a view of this container, which reads and writes through. */");
        code.open("public " + imports.type(new JavaType.Generic(new ClassName("java.util", collection), boxed)) + " as"
                + collection + "()");
        code.line("return new " + imports.type(new JavaType.Generic(Imports.glueClass(collection + "View"), boxed))
                        + "(" + String.join(", ", arguments) + ");")
                .close();
    }

    /** What {@code set} and {@code remove} return must outlast the element. */
    private String copier(JavaType element) {
        return element instanceof ClassName name
                        && name.isOwn()
                        && api.method(name.path(), "new(" + name.path() + ")")
                                .filter(copy -> !copy.is(Method.Flag.PROTECTED)
                                        && copy.parameters().getFirst().crossing() instanceof Instance from
                                        && from.mode() == Instance.Mode.REFERENCE
                                        && from.constant())
                                .isPresent()
                ? "$v -> $v == null || $v.referenceCount() >= 0 ? $v : new " + imports.type(name) + "($v)"
                : "$v -> $v";
    }

    private String literal(JavaType each) {
        return imports.type(each.boxed()) + ".class";
    }

    private String unboxed(JavaType each, String variable) {
        return each instanceof Primitive primitive ? "(" + primitive.keyword() + ") " + variable : variable;
    }
}
