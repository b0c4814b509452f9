package dev.gatun.map.standard;

import static dev.gatun.map.standard.ContainerMembers.FIRST;
import static dev.gatun.map.standard.ContainerMembers.INDEX;
import static dev.gatun.map.standard.ContainerMembers.SECOND;
import static dev.gatun.map.standard.ContainerMembers.referenceTo;
import static dev.gatun.model.Expression.self;
import static dev.gatun.model.Expression.support;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.model.ClassType;
import java.util.List;

/** {@code std::span}. Like any contiguous view, as a parameter it also takes an array and a vector. */
final class SpanMapping implements ContainerMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.is(type, "span");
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
    public void add(ContainerMembers members, List<CppType> contents) throws Unmappable {
        CppType element = contents.getFirst();
        members.addIndexed(element, true);
        members.constructor(support("view", members.type())
                        .call(FIRST, support("size").call(SECOND)))
                .taking("first", new CppType.Pointer(element))
                .taking("size", INDEX);
        members.constructor(support("view_of", members.type()).call(FIRST))
                .taking("vector", referenceTo(Named.standard("vector", element.unqualified())));
        members.method("subspan")
                .taking("offset", INDEX)
                .taking("size", INDEX)
                .giving(Named.standard("span", element), support("subspan").call(self(), FIRST, SECOND));
    }
}
