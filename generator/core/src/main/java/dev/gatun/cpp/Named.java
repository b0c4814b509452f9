package dev.gatun.cpp;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class, union or enum.
 *
 * @param arguments those of a template instance, less the ones that equal their defaults
 */
public record Named(Name name, Kind kind, List<CppType> arguments, String spelling) implements CppType {
    private static final List<String> STD = List.of("std");

    public enum Kind {
        CLASS,
        INSTANCE,
        ENUM
    }

    public static Named instance(Name template, List<CppType> arguments) {
        return new Named(
                template, Kind.INSTANCE, arguments, template.spelling() + "<" + CppType.spell(arguments) + ">");
    }

    public static Named standard(String template, CppType... arguments) {
        return instance(new Name(STD, null, template), List.of(arguments));
    }

    /** Returns the name of the type or its template, if that is declared in {@code std} itself, and nothing otherwise. */
    public String standardName() {
        return name.outer() == null && name.namespaces().equals(STD) ? name.simple() : "";
    }

    /** Returns whether C++ writes it with template arguments: it is an instance, or only an alias template can name it. */
    public boolean isTemplateId() {
        return spelling.endsWith(">");
    }

    /** Returns whether this is a template instance, or lies inside one. */
    public boolean isInstantiated() {
        return kind == Kind.INSTANCE || (name.outer() != null && name.outer().isInstantiated());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Named named && spelling.equals(named.spelling);
    }

    @Override
    public int hashCode() {
        return spelling.hashCode();
    }
}
