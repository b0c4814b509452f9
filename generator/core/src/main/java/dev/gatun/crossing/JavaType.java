package dev.gatun.crossing;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A type in the generated Java. */
public sealed interface JavaType
        permits Primitive, ClassName, JavaType.NoResult, JavaType.ArrayOf, JavaType.Generic, JavaType.Wildcard {

    record NoResult() implements JavaType {}

    record ArrayOf(JavaType element) implements JavaType {}

    record Generic(ClassName raw, List<JavaType> arguments) implements JavaType {}

    record Wildcard() implements JavaType {}

    /** Returns the type for a place that needs a reference type. */
    default JavaType boxed() {
        return this;
    }

    default JavaType erased() {
        return switch (this) {
            case Generic generic -> generic.raw();
            case ArrayOf(JavaType element) -> new ArrayOf(element.erased());
            default -> this;
        };
    }

    /** Returns the type as Java writes it, given a way to write the name of a class. */
    default String spell(Function<ClassName, String> names) {
        return switch (this) {
            case Primitive primitive -> primitive.keyword();
            case ClassName name -> names.apply(name);
            case NoResult _ -> "void";
            case Wildcard _ -> "?";
            case ArrayOf(JavaType element) -> element.spell(names) + "[]";
            case Generic(ClassName raw, List<JavaType> arguments) ->
                arguments.stream()
                        .map(argument -> argument.spell(names))
                        .collect(Collectors.joining(", ", names.apply(raw) + "<", ">"));
        };
    }

    /** Returns the type as a message shows it, with no packages. */
    default String display() {
        return spell(ClassName::path);
    }
}
