package dev.gatun.map.standard;

import static dev.gatun.map.standard.ContainerMembers.FIRST;
import static dev.gatun.map.standard.ContainerMembers.INDEX;
import static dev.gatun.model.Expression.self;
import static dev.gatun.model.Expression.support;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Crossings;
import dev.gatun.model.ClassType;
import dev.gatun.model.Method;
import java.util.List;

/** {@code std::vector}, {@code std::deque} and {@code std::list}. A vector parameter also takes a Java array. */
final class SequenceMapping implements ContainerMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return isVector(type) || StandardTypes.is(type, "deque") || StandardTypes.is(type, "list");
    }

    @Override
    public ClassType.Iteration iteration(Named type) {
        return StandardTypes.is(type, "list") ? ClassType.Iteration.COPIED : ClassType.Iteration.INDEXED;
    }

    @Override
    public Forms forms(Named type, Forms object, Crossings crossings) {
        try {
            return isVector(type)
                    ? object.with(
                            Forms.Style.ELEMENTS,
                            crossings.elements(type.arguments().getFirst(), type, false))
                    : object;
        } catch (Unmappable noArrayOfThose) {
            return object;
        }
    }

    @Override
    public void add(ContainerMembers members, List<CppType> contents) {
        CppType element = contents.getFirst();
        boolean vector = isVector(members.type());
        members.addIndexed(element, vector);
        members.addFromElements(element, members.type(), FIRST);
        // Only a vector moves its elements as it grows at the end.
        members.storing(members.method("push_back")
                        .taking("value", element)
                        .doing(self().member("push_back").call(FIRST)))
                .withIf(vector, Method.Flag.RESIZES);
        members.method("pop_back")
                .giving(element, support("take_back").call(self()))
                .with(Method.Flag.RESIZES);
        members.method("resize")
                .taking("size", INDEX)
                .doing(self().member("resize").call(support("size").call(FIRST)))
                .with(Method.Flag.RESIZES);
        members.method("erase")
                .taking("i", INDEX)
                .doing(self().member("erase").call(support("position").call(self(), FIRST)))
                .with(Method.Flag.RESIZES);
        members.addClear();
    }

    private static boolean isVector(Named type) {
        return StandardTypes.is(type, "vector");
    }
}
