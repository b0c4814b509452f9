package dev.gatun.map.standard;

import static dev.gatun.map.standard.ContainerMembers.FIRST;
import static dev.gatun.map.standard.ContainerMembers.INDEX;
import static dev.gatun.model.Expression.self;
import static dev.gatun.model.Expression.support;
import static dev.gatun.model.Expression.supportIn;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Crossings;
import dev.gatun.model.ClassType;
import dev.gatun.model.Expression;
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
        addMakers(members, element);
        // Only a vector moves its elements as it grows at the end.
        members.storing(members.method("push_back")
                        .taking("value", element)
                        .doing(self().member("push_back").call(FIRST)))
                .withIf(vector, Method.Flag.RESIZES);
        members.copying(members.shrinking(members.method("pop_back")), element)
                .giving(element, support("take_back").call(self()))
                .with(Method.Flag.RESIZES);
        members.shrinking(members.method("resize"))
                .taking("size", INDEX)
                .doing(self().member("resize").call(support("size").call(FIRST)))
                .with(Method.Flag.RESIZES);
        members.shrinking(members.method("erase"))
                .taking("i", INDEX)
                .doing(self().member("erase").call(support("position").call(self(), FIRST)))
                .with(Method.Flag.RESIZES);
        members.addClear();
        // As in JavaCPP. Without it the call would compile all the same, as Pointer's.
        if (members.isObject(element)) {
            members.storing(members.shrinking(members.method("put"))
                            .taking("value", element)
                            .doing(supportIn("sequences", "put_only").call(self(), FIRST)))
                    .with(Method.Flag.RESIZES);
        }
    }

    private static void addMakers(ContainerMembers members, CppType element) {
        Named type = members.type();
        try {
            members.constructor(support("size").call(FIRST)).asFactory("ofSize").taking("size", INDEX);
            Input elements = members.elements("elements", element, type);
            members.constructor(FIRST).asFactory(Method.OF).taking(elements).with(Method.Flag.VARARGS);
            boolean numbers = members.isNumber(element);
            members.constructor(FIRST).taking(elements).withIf(!numbers, Method.Flag.VARARGS);
            if (members.isObject(element) || StandardTypes.isString(element)) {
                members.constructor(support("size").call(FIRST)).taking("size", INDEX);
            }
            // A lone number is the size in C++ and in JavaCPP, and would be an element here. So it does not compile.
            if (numbers) {
                members.constructor(supportIn("sequences", "joined", type).call(Expression.allArguments()))
                        .taking("first", element)
                        .taking("second", element)
                        .taking(members.elements("rest", element, type))
                        .with(Method.Flag.VARARGS);
            }
        } catch (Unmappable reportedWithGet) {
            // The container can still be made empty, and copied.
        }
    }

    private static boolean isVector(Named type) {
        return StandardTypes.is(type, "vector");
    }
}
