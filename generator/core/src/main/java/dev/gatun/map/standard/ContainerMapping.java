package dev.gatun.map.standard;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.ClassMapping;
import dev.gatun.map.types.WrittenMembers;
import dev.gatun.model.ClassType;
import java.util.List;

/** A standard container. Its members are written here, not read, so that every access is checked. */
interface ContainerMapping extends ClassMapping {
    /** Adds the members besides those that all containers have. */
    void add(ContainerMembers members, List<CppType> contents) throws Unmappable;

    @Override
    default List<CppType> contents(Named type) {
        return type.arguments().subList(0, 1);
    }

    @Override
    default boolean writesAllMembers() {
        return true;
    }

    @Override
    default boolean isResizable() {
        return true;
    }

    @Override
    default void addMembers(Named type, WrittenMembers written) throws Unmappable {
        ContainerMembers members = new ContainerMembers(written);
        members.addConstructorsAndAssignment();
        if (iteration(type) != ClassType.Iteration.NONE) {
            members.addSize();
        }
        add(members, contents(type));
    }
}
