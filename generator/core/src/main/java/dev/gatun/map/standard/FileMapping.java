package dev.gatun.map.standard;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.map.callables.Input;
import dev.gatun.map.types.ClassMapping;
import dev.gatun.map.types.WrittenMembers;
import dev.gatun.model.ClassType;
import dev.gatun.model.Expression;
import java.util.Set;

/** C's {@code FILE}, which Java can open. Each C library has its own name for the struct. */
final class FileMapping implements ClassMapping {

    @Override
    public boolean matches(Named type, KnownTypes known) {
        return Set.of("_IO_FILE", "__sFILE", "_iobuf").contains(type.name().generic());
    }

    @Override
    public Set<ClassType.Trait> traits() {
        return Set.of(ClassType.Trait.MADE_BY_LIBRARY);
    }

    @Override
    public void addMembers(Named type, WrittenMembers members) {
        members.staticMethod("open")
                .taking(Input.of("path", StandardTypes.STRING).withOneForm())
                .taking(Input.of("mode", StandardTypes.STRING).withOneForm())
                .giving(
                        new SmartPointer(members.receiver().javaType(), SmartPointer.Kind.OTHER, type),
                        Expression.supportIn("files", "open_file").call(Expression.allArguments()));
        members.method("flush")
                .giving(Builtin.INT, Expression.standard("fflush").call(new Expression.AddressOf(Expression.self())));
    }
}
