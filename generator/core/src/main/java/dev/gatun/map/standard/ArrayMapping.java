package dev.gatun.map.standard;

import static dev.gatun.map.standard.ContainerMembers.FIRST;
import static dev.gatun.model.Expression.support;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.model.ClassType;
import java.util.List;

/** {@code std::array}. */
final class ArrayMapping implements ContainerMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.is(type, "array");
    }

    @Override
    public ClassType.Iteration iteration(Named type) {
        return ClassType.Iteration.INDEXED;
    }

    @Override
    public boolean isResizable() {
        return false;
    }

    @Override
    public void add(ContainerMembers members, List<CppType> contents) {
        CppType element = contents.getFirst();
        members.addIndexed(element, true);
        members.addFromElements(
                element,
                Named.standard("vector", element),
                support("to_array", members.type()).call(FIRST));
    }
}
