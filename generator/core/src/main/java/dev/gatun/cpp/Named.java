package dev.gatun.cpp;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class, union or enum.
 *
 * @param arguments those of a template instance, less the ones that equal their defaults
 */
public record Named(Name name, Kind kind, List<CppType> arguments, String spelling) implements CppType {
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
        return instance(new Name(List.of("std"), null, template), List.of(arguments));
    }

    public Standard standard() {
        return Standard.of(this);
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
