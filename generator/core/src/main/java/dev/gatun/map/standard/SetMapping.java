package dev.gatun.map.standard;

import static dev.gatun.map.standard.ContainerMembers.FIRST;
import static dev.gatun.map.standard.ContainerMembers.arrayOf;
import static dev.gatun.model.Expression.self;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.model.ClassType;
import java.util.List;
import java.util.Set;

/** The standard's four sets. */
final class SetMapping implements ContainerMapping {
    private static final Set<String> NAMES = Set.of("set", "unordered_set", "multiset", "unordered_multiset");

    @Override
    public boolean matches(Named type, KnownTypes known) {
        return NAMES.contains(type.standardName());
    }

    @Override
    public ClassType.Iteration iteration(Named type) {
        return ClassType.Iteration.COPIED;
    }

    @Override
    public void add(ContainerMembers members, List<CppType> contents) {
        CppType element = contents.getFirst();
        members.addFromElements(element, members.type(), FIRST);
        members.reader("get").giving(arrayOf(element), self());
        members.storing(members.method("insert")
                .taking("value", element)
                .doing(self().member("insert").call(FIRST)));
        members.addLookup(element);
    }
}
