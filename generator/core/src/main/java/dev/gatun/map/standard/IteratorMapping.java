package dev.gatun.map.standard;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Input;
import dev.gatun.map.names.StandardIterator;
import dev.gatun.map.types.ClassMapping;
import dev.gatun.map.types.WrittenMembers;
import dev.gatun.model.Expression;
import java.util.List;
import java.util.stream.Stream;

/** The iterator of a standard container. Its operators are written here, since each library declares them in its own way. */
final class IteratorMapping implements ClassMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardIterator.of(type).isPresent();
    }

    @Override
    public List<CppType> contents(Named type) {
        return StandardIterator.of(type).orElseThrow().elements();
    }

    @Override
    public void addMembers(Named type, WrittenMembers members) {
        StandardIterator iterator = StandardIterator.of(type).orElseThrow();
        Expression element = operation("element_at");
        CppType last = iterator.elements().getLast();
        CppType value = new CppType.Reference(iterator.isConstant() ? CppType.constant(last) : last, false);
        if (iterator.elements().size() == 1) {
            members.method("dereference").giving(value, element);
        } else {
            members.method("first")
                    .giving(CppType.constReference(iterator.elements().getFirst()), element.member("first"));
            members.method("second").giving(value, element.member("second"));
        }
        members.method("increment").doing(operation("step_forward"));
        if (iterator.goesBack()) {
            members.method("decrement").doing(operation("step_back"));
        }
        if (iterator.jumps()) {
            members.method("addPut").taking("n", Builtin.INT64).doing(operation("jump", Expression.argument(0)));
        }
        // Without an overload for the constant twin, Java would take Object's equals, which is false.
        for (Named other : members.crossings().types().declarations().classes().keySet()) {
            if (StandardIterator.of(other).filter(iterator::comparesWith).isPresent()) {
                addComparisons(
                        members,
                        Input.of("other", CppType.constReference(other)).withOneForm(),
                        iterator.jumps());
            }
        }
    }

    private static void addComparisons(WrittenMembers members, Input other, boolean jumps) {
        members.method("equals").taking(other).giving(Builtin.BOOL, operation("same_place", Expression.argument(0)));
        members.method("notEquals")
                .taking(other)
                .giving(Builtin.BOOL, operation("other_place", Expression.argument(0)));
        if (jumps) {
            members.method("subtract")
                    .taking(other)
                    .giving(Builtin.INT64, operation("places_after", Expression.argument(0)));
        }
    }

    private static Expression operation(String name, Expression... arguments) {
        return Expression.supportIn("iterators", name)
                .call(Stream.concat(Stream.of(Expression.self()), Stream.of(arguments))
                        .toArray(Expression[]::new));
    }
}
