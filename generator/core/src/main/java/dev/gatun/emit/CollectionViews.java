package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Primitive;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints {@code asList}, {@code asSet} and {@code asMap}, from the methods that a container has. */
record CollectionViews(MergedApi api, ClassType type, Imports imports) {
    void print(Code code) {
        if (method("size()")
                .filter(size -> size.returnType() == Primitive.LONG || size.returnType() == Primitive.INT)
                .isEmpty()) {
            return;
        }
        switch (type.iteration()) {
            case INDEXED, RANGE ->
                method("get(long)")
                        .filter(get -> !(get.result() instanceof Nothing))
                        .ifPresent(get -> printList(get.returnType(), code));
            case COPIED ->
                method("get(long)").ifPresentOrElse(get -> printList(get.returnType(), code), () -> printSet(code));
            case ENTRIES -> printMap(code);
            case NONE, RANGE_OF_PAIRS -> {}
        }
    }

    private void printList(JavaType element, Code code) {
        // Another library's methods of these names may mean anything.
        boolean written = type.iteration() != ClassType.Iteration.RANGE;
        print(
                "List",
                List.of(element),
                List.of(
                        "this::size",
                        "$i -> get($i)",
                        ifBound(
                                written,
                                "($i, $v) -> put($i.longValue(), " + unboxed(element, "$v") + ")",
                                "put",
                                Primitive.LONG,
                                element),
                        ifBound(written, "$v -> push_back(" + unboxed(element, "$v") + ")", "push_back", element),
                        ifBound(written, "$i -> erase($i)", "erase", Primitive.LONG),
                        copier(element)),
                code);
    }

    private void printSet(Code code) {
        JavaType element = elementOf("get()");
        if (canLookUp(element)) {
            print(
                    "Set",
                    List.of(element),
                    List.of(
                            literal(element),
                            "this",
                            "this::size",
                            lookUp("contains", element),
                            ifBound(true, lookUp("insert", element), "insert", element),
                            lookUp("erase", element)),
                    code);
        }
    }

    private void printMap(Code code) {
        JavaType key = elementOf("keys()");
        JavaType value = elementOf("values()");
        if (canLookUp(key)
                && method(signature("get", key))
                        .filter(get -> get.returnType().equals(value))
                        .isPresent()) {
            print(
                    "Map",
                    List.of(key, value),
                    List.of(
                            literal(key),
                            "this",
                            "this::size",
                            lookUp("contains", key),
                            lookUp("get", key),
                            ifBound(
                                    true,
                                    "($k, $v) -> put(" + unboxed(key, "$k") + ", " + unboxed(value, "$v") + ")",
                                    "put",
                                    key,
                                    value),
                            lookUp("erase", key),
                            copier(value)),
                    code);
        }
    }

    private void print(String collection, List<JavaType> elements, List<String> arguments, Code code) {
        if (isTaken(type, "as" + collection)
                || api.superclass(type)
                        .filter(above -> isInherited(above, "as" + collection))
                        .isPresent()) {
            return;
        }
        List<JavaType> boxed = elements.stream().map(JavaType::boxed).toList();
        code.gap().line("/** Returns a view of this container, which reads and writes through. */");
        code.open("public " + imports.type(new JavaType.Generic(new ClassName("java.util", collection), boxed)) + " as"
                + collection + "()");
        code.line("return " + imports.glue("Views")
                        + boxed.stream().map(imports::type).collect(Collectors.joining(", ", ".<", ">"))
                        + collection.toLowerCase(Locale.ROOT) + "(" + String.join(", ", arguments) + ");")
                .close();
    }

    private boolean isTaken(ClassType each, String name) {
        return api.method(each.name(), name + "()").isPresent()
                || api.subclasses(each).stream().anyMatch(below -> isTaken(below, name));
    }

    private boolean isInherited(ClassType each, String name) {
        return api.method(each.name(), name + "()").isPresent()
                || api.superclass(each)
                        .filter(above -> isInherited(above, name))
                        .isPresent();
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

    private JavaType elementOf(String signature) {
        return ((Elements) method(signature).orElseThrow().result()).element().javaType();
    }

    private boolean canLookUp(JavaType key) {
        return !(key instanceof JavaType.Generic)
                && method(signature("contains", key)).isPresent()
                && method(signature("erase", key)).isPresent();
    }

    private String lookUp(String name, JavaType key) {
        return "$k -> " + name + "(" + unboxed(key, "$k") + ")";
    }

    private String literal(JavaType each) {
        return imports.type(each.boxed()) + ".class";
    }

    private String unboxed(JavaType each, String variable) {
        return each instanceof Primitive primitive ? variable + "." + primitive.keyword() + "Value()" : variable;
    }

    private String ifBound(boolean wanted, String lambda, String name, JavaType... parameters) {
        return wanted
                        && Stream.of(parameters).noneMatch(JavaType.Generic.class::isInstance)
                        && method(signature(name, parameters)).isPresent()
                ? lambda
                : "null";
    }

    private static String signature(String name, JavaType... parameters) {
        return Stream.of(parameters)
                .map(each -> each.spell(ClassName::qualified))
                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    private Optional<Method> method(String signature) {
        return api.method(type.name(), signature).filter(method -> method.kind() == Method.Kind.INSTANCE);
    }
}
