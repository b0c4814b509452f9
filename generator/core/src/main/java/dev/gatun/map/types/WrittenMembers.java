package dev.gatun.map.types;

import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.Instance;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.List;

/** The members that a {@link ClassMapping} writes for one class. One that does not compile is left out unreported. */
public final class WrittenMembers {
    private final Named type;
    private final Crossings crossings;
    private final Instance self;
    private final List<Callable.Builder> members = new ArrayList<>();

    public WrittenMembers(Named type, Crossings crossings) throws Unmappable {
        this.type = type;
        this.crossings = crossings;
        self = crossings.types().instance(type, Instance.Mode.REFERENCE);
    }

    public Named type() {
        return type;
    }

    public Crossings crossings() {
        return crossings;
    }

    public Instance receiver() {
        return self;
    }

    /** Adds an instance method, and returns it for its parameters and its body to be given. */
    public Callable.Builder method(String name) {
        return add(name, Method.Kind.INSTANCE).on(self);
    }

    public Callable.Builder staticMethod(String name) {
        return add(name, Method.Kind.STATIC);
    }

    /** Adds a constructor that passes {@code arguments} on, and whose object has that dependency unless it is a view. */
    public Callable.Builder constructor(Dependency dependency, Expression... arguments) throws Unmappable {
        return add("", Method.Kind.CONSTRUCTOR)
                .giving(crossings.types().made(type, dependency), new Expression.New(type, false, List.of(arguments)));
    }

    public List<Callable> build() {
        return members.stream().map(Callable.Builder::build).toList();
    }

    private Callable.Builder add(String name, Method.Kind kind) {
        String display = type.display() + (name.isEmpty() ? "" : "::" + name);
        Origin origin = crossings.types().classes().get(type).origin().withoutComment();
        members.add(Callable.builder(self.javaType().path(), name, kind, display, origin)
                .quiet(true));
        return members.getLast();
    }
}
