package dev.gatun.map.names;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The structs of function pointers that a library fills in and hands out as const, for programs to call. Nobody sets their
 * fields, so those need no interfaces.
 */
public final class FunctionTables {
    /** A struct with this many is a library's whole API. No program fills that in, even where a field or a callback takes it. */
    private static final int A_WHOLE_API = 32;

    private final Set<Named> tables = new HashSet<>();

    private final Set<CppType> returned = new HashSet<>();
    private final Set<CppType> taken = new HashSet<>();

    /** What a variable holds, or the function that it points to returns. A program may be the one to provide that. */
    private final Set<CppType> pointedTo = new HashSet<>();

    /** What a variable holds, or the function that it points to takes. */
    private final Set<CppType> mentioned = new HashSet<>();

    FunctionTables(Declarations declarations) {
        declarations
                .functions()
                .filter(each -> !each.is(Function.Trait.IMPLICIT))
                .forEach(function -> {
                    returned.add(function.result());
                    function.parameterTypes().forEach(type -> taken.add(target(type)));
                });
        Stream.concat(Stream.of(declarations.globals()), declarations.members().values().stream())
                .flatMap(members -> members.variables().stream())
                .forEach(variable -> {
                    pointedTo.add(variable.type().unqualified());
                    mentioned.add(target(variable.type()));
                    variable.function().ifPresent(function -> {
                        pointedTo.add(function.result());
                        function.parameters().forEach(parameter -> mentioned.add(target(parameter)));
                    });
                });
        // The functions of one table may hand out another.
        for (int before = -1; before < tables.size(); ) {
            before = tables.size();
            declarations.members().forEach((type, members) -> {
                if (isTable(type, members.variables()) && tables.add(type)) {
                    members.variables()
                            .forEach(each -> each.function().ifPresent(function -> returned.add(function.result())));
                }
            });
        }
    }

    private boolean isTable(Named type, List<Variable> variables) {
        long functions = variables.stream()
                .filter(each -> each.isField() && each.function().isPresent())
                .count();
        if (2 * functions <= variables.size() || taken.contains(type)) {
            return false;
        }
        CppType constant = new CppType.Pointer(CppType.constant(type));
        return functions >= A_WHOLE_API
                ? returned.contains(constant) || pointedTo.contains(constant)
                : returned.contains(constant) && !mentioned.contains(type);
    }

    private static CppType target(CppType type) {
        return type.bare() instanceof CppType.Pointer(CppType target) ? target.unqualified() : type.bare();
    }

    /** Returns whether a variable is a function of such a struct. One with a typedef has an interface in any case. */
    public boolean isEntry(Variable variable) {
        return variable.isField()
                && tables.contains(variable.name().outer())
                && variable.function().filter(type -> type.alias() == null).isPresent();
    }
}
