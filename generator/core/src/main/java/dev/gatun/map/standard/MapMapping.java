package dev.gatun.map.standard;

import static dev.gatun.map.standard.ContainerMembers.FIRST;
import static dev.gatun.map.standard.ContainerMembers.SECOND;
import static dev.gatun.map.standard.ContainerMembers.arrayOf;
import static dev.gatun.map.standard.ContainerMembers.referenceTo;
import static dev.gatun.model.Expression.self;
import static dev.gatun.model.Expression.support;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.model.ClassType;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import java.util.List;
import java.util.Set;

/** The standard's four maps. In a multimap, {@code put} adds where it would replace. */
final class MapMapping implements ContainerMapping {
    private static final Set<String> UNIQUE_KEYS = Set.of("map", "unordered_map");
    private static final Set<String> REPEATED_KEYS = Set.of("multimap", "unordered_multimap");

    @Override
    public boolean matches(Named type, KnownTypes known) {
        return UNIQUE_KEYS.contains(type.standardName()) || REPEATED_KEYS.contains(type.standardName());
    }

    @Override
    public List<CppType> contents(Named type) {
        return type.arguments().subList(0, 2);
    }

    @Override
    public ClassType.Iteration iteration(Named type) {
        return ClassType.Iteration.ENTRIES;
    }

    @Override
    public void add(ContainerMembers members, List<CppType> contents) {
        CppType key = contents.get(0);
        CppType value = contents.get(1);
        members.reader("get")
                .taking("key", CppType.constReference(key))
                .giving(referenceTo(value), support("find").call(self(), FIRST));
        boolean replaces = UNIQUE_KEYS.contains(members.type().standardName());
        // Only such keys are sure to have the same Java forms in all the methods.
        boolean plainKey = key.unqualified() instanceof Builtin || StandardTypes.isString(key.unqualified());
        Expression put = replaces
                ? support("put").call(self(), FIRST, SECOND)
                : self().member("emplace").call(FIRST, SECOND);
        members.storing(members.shrinking(members.method("put"))
                        .taking("key", key)
                        .taking("value", value)
                        .doing(put))
                .withIf(replaces && plainKey && members.endsBorrowsOf(value), Method.Flag.RESIZES_ENTRY);
        members.copying(members.method("keys"), key)
                .giving(arrayOf(key), support("keys").call(self()));
        members.copying(members.method("values"), value)
                .giving(arrayOf(value), support("values").call(self()));
        members.addLookup(key);
    }
}
