package dev.gatun.map.standard;

import static dev.gatun.model.Expression.self;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Compound;
import dev.gatun.crossing.Dependency;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.ClassMapping;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.WrittenMembers;
import dev.gatun.model.Expression;
import java.util.List;

/**
 * {@code std::chrono::duration} and the time points of {@code system_clock}. Each stays a generated class, which gains
 * {@code count()} and a way to Java's own type. A parameter also takes a {@code Duration} or an {@code Instant}.
 */
final class ChronoMapping implements ClassMapping {
    private static final String HEADER = "chrono";

    @Override
    public boolean matches(Named type, KnownTypes known) {
        boolean onTheSystemClock = is(type, "time_point") && is(type.arguments().getFirst(), "system_clock");
        return (is(type, "duration") || onTheSystemClock) && countOf(type) instanceof Builtin;
    }

    @Override
    public Forms forms(Named type, Forms object, Crossings crossings) {
        return object.with(Forms.Style.JAVA_VALUE, inJava(type));
    }

    @Override
    public void addMembers(Named type, WrittenMembers members) throws Unmappable {
        if (is(type, "duration")) {
            members.constructor(Dependency.NONE, Expression.argument(0)).taking("count", countOf(type));
        }
        Compound value = inJava(type);
        Expression duration = is(type, "duration")
                ? self()
                : self().member("time_since_epoch").call();
        members.method("count").giving(countOf(type), duration.member("count").call());
        members.method("to" + value.javaType().simpleName()).giving(value, self());
    }

    private static Compound inJava(Named type) {
        return is(type, "duration")
                ? new Compound(
                        new ClassName("java.time", "Duration"),
                        List.of("getSeconds", "getNano"),
                        "ofSeconds",
                        type,
                        HEADER)
                : new Compound(
                        new ClassName("java.time", "Instant"),
                        List.of("getEpochSecond", "getNano"),
                        "ofEpochSecond",
                        type,
                        HEADER);
    }

    /** Returns the type of the count. A time point that leaves its duration to the clock counts in 64 bits everywhere. */
    private static CppType countOf(Named type) {
        if (is(type, "duration")) {
            return type.arguments().getFirst();
        }
        return type.arguments().getLast() instanceof Named duration && is(duration, "duration")
                ? countOf(duration)
                : Builtin.INT64;
    }

    private static boolean is(CppType type, String name) {
        return type instanceof Named named
                && named.name().simple().equals(name)
                && named.name().namespaces().equals(List.of("std", "chrono"));
    }
}
