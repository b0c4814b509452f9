package dev.gatun.map.standard;

import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.Crossing;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.types.ClassMapping;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.WrittenMembers;
import dev.gatun.model.Expression;
import java.util.Optional;

/** The strings and views of other characters than {@code char}. Each gains {@code toString()}, and a parameter takes a {@code String}. */
final class WideStringMapping implements ClassMapping {

    @Override
    public boolean matches(Named type, KnownTypes known) {
        return (StandardTypes.is(type, "basic_string") || StandardTypes.is(type, "basic_string_view"))
                && type.arguments().size() == 1
                && inJava(type).isPresent();
    }

    @Override
    public Forms forms(Named type, Forms object, Crossings crossings) {
        return object.with(Forms.Style.JAVA_VALUE, inJava(type).orElseThrow());
    }

    @Override
    public void addMembers(Named type, WrittenMembers members) {
        members.method("toString").giving(inJava(type).orElseThrow(), Expression.self());
    }

    private static Optional<Crossing> inJava(Named type) {
        return Crossings.wideText(type.arguments().getFirst(), type, Coded.Way.VALUE);
    }
}
