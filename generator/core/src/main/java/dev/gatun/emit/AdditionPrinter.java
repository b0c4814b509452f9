package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Nothing;
import dev.gatun.model.Addition;
import dev.gatun.model.Addition.Kind;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Prints the members of a class that are written in Java alone. The API says which it has. */
record AdditionPrinter(MergedApi api, ClassType type, Imports imports, Code code) {
    private static final Set<Kind> CONSTRUCTORS = Set.of(Kind.NULL_HANDLE, Kind.CAST);

    void printConstructors() {
        kinds().filter(CONSTRUCTORS::contains).forEach(this::print);
        supertype().ifPresent(marker -> {
            JavaType onlyNull = new JavaType.Generic(Imports.glueClass("CopyOfOrWrap.Null"), marker.arguments());
            member(
                    "Keeps <code>new</code> from compiling with one of these: use <code>copyOf</code> or <code>wrap</code>.",
                    type.simpleName() + "(" + imports.type(marker) + " pointer)",
                    "this((" + imports.type(ClassName.POINTER) + ") pointer);");
            member(
                    "Makes a null pointer.",
                    type.simpleName() + "(" + imports.type(onlyNull) + " pointer)",
                    "super($TYPE);");
        });
    }

    /** Returns the interface that keeps a struct's cast from taking a struct of its own type. */
    Optional<JavaType.Generic> supertype() {
        return Optional.of(new JavaType.Generic(Imports.glueClass("CopyOfOrWrap"), List.of(type.javaType())))
                .filter(_ -> api.has(type.name(), Kind.CAST)
                        && api.methodsOf(type.name())
                                .anyMatch(method -> method.name().equals(Method.COPY_OF))
                        && api.methodsOf(type.name()).noneMatch(Method::isCopyConstructor));
    }

    void printMembers() {
        kinds().filter(kind -> !CONSTRUCTORS.contains(kind)).forEach(this::print);
        if (api.row(type.name() + "#toString()").map(MergedApi.Row::declaration).orElse(null)
                instanceof Addition.Description fields) {
            new StylePrinter(api, imports, code).print(fields);
        }
    }

    private Stream<Kind> kinds() {
        return Stream.of(Kind.values()).filter(kind -> api.has(type.name(), kind));
    }

    private void print(Kind kind) {
        String self = imports.type(type.javaType());
        String takesPointer = "(" + imports.type(ClassName.POINTER) + " pointer)";
        ViewPrinter views = new ViewPrinter(api, type, imports);
        switch (kind) {
            case NULL_HANDLE ->
                member("Makes a null handle, for a call to fill in.", type.simpleName() + "()", "super($TYPE);");
            case CAST ->
                member(
                        "Borrows the object at an address, unchecked. Given null, it is a null pointer.",
                        type.simpleName() + takesPointer,
                        "super($TYPE);",
                        "$TYPE.reinterpret(this, pointer);");
            case NULL_POINTER ->
                member(
                        "Makes a null pointer, for a call to fill in.",
                        "static " + self + " nullPointer()",
                        "return new " + self + "($TYPE);");
            case WRAP ->
                member(
                        "Borrows the object at an address, unchecked.",
                        "static " + self + " wrap" + takesPointer,
                        "return $TYPE.wrap(pointer);");
            case ADOPT ->
                member(
                        "Takes ownership of an object that C++ made with <code>new</code>.",
                        "static " + self + " adopt" + takesPointer,
                        "return $TYPE.adopt(pointer);");
            case POSITION -> printNarrowed("position");
            case GET_POINTER -> printNarrowed("getPointer");
            case AS_LIST -> views.printList(code);
            case AS_SET -> views.printSet(code);
            case AS_MAP -> views.printMap(code);
            case COMPLETABLE_FUTURE -> printCompletable();
            case THROWN -> new ThrownPrinter(api, imports).print(type, code);
            case RAW, WRAP_FUNCTION, OF, IS_LISTED, SET_OF, BITS_OF ->
                throw new IllegalArgumentException("a class has no " + kind.signature());
        }
    }

    private void member(String comment, String head, String... statements) {
        code.gap().line("/** " + comment + " */").open("public " + head);
        Stream.of(statements).forEach(code::line);
        code.close();
    }

    /** Overrides a method of {@code Pointer}, so that its result has this class. */
    private void printNarrowed(String method) {
        String self = imports.type(type.javaType());
        code.gap().line(imports.annotation("Override"));
        code.open("public " + self + " " + method + "(long index)")
                .line("return (" + self + ") super." + method + "(index);")
                .close();
    }

    private void printCompletable() {
        Method get = api.method(type.name(), Role.CONTENTS).orElseThrow();
        boolean nothing = get.result() instanceof Nothing;
        JavaType result = nothing ? ClassName.lang("Void") : get.returnType().boxed();
        String call = get.name() + "()";
        member(
                "Calls <code>" + get.name() + "</code> on a thread of its own. Do not close this object meanwhile.",
                imports.type(new JavaType.Generic(
                                new ClassName("java.util.concurrent", "CompletableFuture"), List.of(result)))
                        + " toCompletableFuture()",
                "return " + imports.glue("Futures") + ".of(() -> " + (nothing ? "{ " + call + "; return null; }" : call)
                        + ");");
    }
}
