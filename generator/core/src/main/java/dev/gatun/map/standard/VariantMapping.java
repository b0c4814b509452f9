package dev.gatun.map.standard;

import static dev.gatun.map.standard.ContainerMembers.FIRST;
import static dev.gatun.map.standard.ContainerMembers.referenceTo;
import static dev.gatun.model.Expression.self;
import static dev.gatun.model.Expression.support;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.model.Expression;
import java.util.List;

/** {@code std::variant}: a constructor and a checked getter for each alternative. */
final class VariantMapping implements ContainerMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.is(type, "variant");
    }

    @Override
    public List<CppType> contents(Named type) {
        return type.arguments();
    }

    @Override
    public void add(ContainerMembers members, List<CppType> contents) throws Unmappable {
        members.method("index").giving(Builtin.INT, self().member("index").call());
        for (int i = 0; i < contents.size(); i++) {
            CppType index = CppType.Value.of(i);
            members.constructor(Expression.standard("in_place_index", index), FIRST)
                    .taking("value", contents.get(i));
            Expression checked = support("holding").call(self(), new Expression.Literal(i));
            members.reader("get" + i)
                    .giving(
                            referenceTo(contents.get(i)),
                            Expression.standard("get", index).call(checked));
        }
    }
}
