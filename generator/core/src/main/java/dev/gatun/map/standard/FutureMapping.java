package dev.gatun.map.standard;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.types.ClassMapping;
import dev.gatun.map.types.WrittenMembers;
import dev.gatun.model.ClassType;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import java.util.List;
import java.util.Set;

/** {@code std::future} and {@code std::shared_future}, which also give a {@code CompletableFuture}. */
final class FutureMapping implements ClassMapping {

    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.is(type, "future") || StandardTypes.is(type, "shared_future");
    }

    @Override
    public List<CppType> contents(Named type) {
        return type.arguments();
    }

    @Override
    public Set<ClassType.Trait> traits() {
        return Set.of(ClassType.Trait.FUTURE);
    }

    /** Unlike the one that the header declares, this {@code get} is checked, and takes any result. */
    @Override
    public void addMembers(Named type, WrittenMembers members) {
        members.method("get")
                .giving(
                        type.arguments().getFirst(),
                        Expression.support("with_state")
                                .call(Expression.self())
                                .member("get")
                                .call())
                .withIf(type.arguments().getFirst() instanceof Named, Method.Flag.RESULT_KEEPS_THIS);
        members.method("valid")
                .giving(Builtin.BOOL, Expression.self().member("valid").call());
        members.method("await")
                .giving(
                        Builtin.VOID,
                        Expression.support("with_state")
                                .call(Expression.self())
                                .member("wait")
                                .call());
    }

    @Override
    public boolean replaces(Function member) {
        return Set.of("get", "valid").contains(member.name().simple());
    }
}
