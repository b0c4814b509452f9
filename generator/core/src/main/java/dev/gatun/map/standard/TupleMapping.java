package dev.gatun.map.standard;

import static dev.gatun.map.standard.ContainerMembers.FIRST;
import static dev.gatun.map.standard.ContainerMembers.referenceTo;
import static dev.gatun.model.Expression.self;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.model.Expression;
import java.util.List;

/** {@code std::tuple}, and {@code std::pair}, whose two parts have names and can be set. */
final class TupleMapping implements ContainerMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.is(type, "pair") || StandardTypes.is(type, "tuple");
    }

    @Override
    public List<CppType> contents(Named type) {
        return type.arguments();
    }

    @Override
    public boolean isResizable() {
        return false;
    }

    @Override
    public void add(ContainerMembers members, List<CppType> contents) throws Unmappable {
        boolean pair = StandardTypes.is(members.type(), "pair");
        Callable.Builder all = members.constructor(Expression.allArguments());
        for (int i = 0; i < contents.size(); i++) {
            CppType part = contents.get(i);
            String name = pair ? List.of("first", "second").get(i) : "get" + i;
            Expression place = Expression.standard("get", CppType.Value.of(i)).call(self());
            all.taking(pair ? name : "value" + i, part);
            members.reader(name).giving(part instanceof CppType.Reference ? part : referenceTo(part), place);
            if (pair && !(part instanceof CppType.Const)) {
                members.storing(members.method(name).taking("value", part).doing(place.assign(FIRST)));
            }
        }
    }
}
