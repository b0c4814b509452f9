package dev.gatun.map.members;

import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Report;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.Types;
import java.util.ArrayList;
import java.util.List;

/** The first pass: a callable for each thing that the headers declare or that Gatun writes for a class. */
public record Members(Crossings crossings, Constants constants, Report report) {
    /** Returns those of the classes and of the global scope. What is a constant goes to {@code constants} instead. */
    public List<Callable> of(List<Named> classes) {
        Types types = crossings.types();
        Declarations declarations = types.declarations();
        Functions functions = new Functions(types, report);
        ClassMembers members = new ClassMembers(crossings, functions, constants, report);
        Variables variables = new Variables(types, report);

        List<Callable> callables = new ArrayList<>();
        declarations.enums().values().forEach(constants::add);
        for (Named type : classes) {
            callables.addAll(report.guard(
                    types.classes().get(type).origin(), "the members of " + type.display(), () -> members.of(type)));
        }
        declarations.globals().functions().forEach(function -> callables.addAll(functions.free(function)));
        declarations.globals().variables().stream()
                .filter(variable -> !constants.add(variable, ""))
                .forEach(variable -> callables.addAll(variables.accessors(variable, null)));
        return callables;
    }
}
