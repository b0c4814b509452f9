package dev.gatun.map.standard;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.Dependency;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.ClassMapping;
import dev.gatun.map.types.WrittenMembers;
import dev.gatun.model.Expression;
import java.util.Map;
import java.util.TreeMap;

/** {@code std::any}, which gains a constructor and a getter for each primitive and for strings. */
final class AnyMapping implements ClassMapping {
    private static final Map<String, CppType> TYPES = new TreeMap<>(Map.of(
            "Boolean",
            Builtin.BOOL,
            "Byte",
            Builtin.CHAR,
            "Short",
            Builtin.SHORT,
            "Int",
            Builtin.INT,
            "Long",
            Builtin.INT64,
            "Float",
            Builtin.FLOAT,
            "Double",
            Builtin.DOUBLE,
            "String",
            StandardTypes.STRING));

    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.is(type, "any");
    }

    @Override
    public void addMembers(Named type, WrittenMembers members) throws Unmappable {
        for (Map.Entry<String, CppType> each : TYPES.entrySet()) {
            members.constructor(Dependency.NONE, Expression.argument(0))
                    .taking(Input.of("value", each.getValue()).withOneForm());
            members.method("get" + each.getKey())
                    .giving(
                            each.getValue(),
                            Expression.standard("any_cast", each.getValue()).call(Expression.self()));
        }
    }
}
