package dev.gatun.map;

import dev.gatun.additions.Shaping;
import dev.gatun.cpp.Function;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.callables.Report;
import dev.gatun.map.idioms.CriticalCalls;
import dev.gatun.map.idioms.DevicePointers;
import dev.gatun.map.idioms.LastResorts;
import dev.gatun.map.idioms.NonNullPointers;
import dev.gatun.map.idioms.Orderings;
import dev.gatun.map.idioms.SkippedDefaults;
import dev.gatun.map.idioms.StructCopies;
import dev.gatun.map.idioms.VariadicArguments;
import dev.gatun.map.lifetimes.Assignments;
import dev.gatun.map.lifetimes.ConsumedArguments;
import dev.gatun.map.lifetimes.Creators;
import dev.gatun.map.lifetimes.FreeFunctions;
import dev.gatun.map.lifetimes.HandleResults;
import dev.gatun.map.lifetimes.KeptByConstructor;
import dev.gatun.map.lifetimes.KeptByHolders;
import dev.gatun.map.lifetimes.KeptByResult;
import dev.gatun.map.lifetimes.KeptFunctions;
import dev.gatun.map.lifetimes.KeptOnRequest;
import dev.gatun.map.lifetimes.NotKeptOnRequest;
import dev.gatun.map.lifetimes.OwnedResults;
import dev.gatun.map.lifetimes.OwnedTexts;
import dev.gatun.map.lifetimes.Removals;
import dev.gatun.map.types.Types;
import java.util.List;

/** The rules that each callable of a function goes through, in order. A later one sees, and may undo, what the earlier did. */
final class Passes {
    private final List<Pass> passes;
    private final Report report;

    Passes(Types types, Shaping shaping, Report report) {
        this.report = report;
        FreeFunctions free = new FreeFunctions(types);
        passes = List.of(
                // Idioms.
                new VariadicArguments(),
                new LastResorts(),
                new HandleResults(types),
                new Orderings(),
                new StructCopies(types, shaping.casts()),
                new SkippedDefaults(types),
                new DevicePointers(types),
                new CriticalCalls(types),
                // Lifetimes: what a preset adds, what the headers show, and what a preset takes back.
                new OwnedResults(types, free),
                new OwnedTexts(types),
                new KeptOnRequest(types),
                new Creators(types, free),
                new KeptByConstructor(types),
                new KeptByResult(types),
                new Removals(types),
                new KeptByHolders(types),
                new KeptFunctions(types),
                new Assignments(types),
                new NotKeptOnRequest(types),
                new ConsumedArguments(types),
                // Last, since those two clear the effects.
                new NonNullPointers());
    }

    List<Callable> apply(List<Callable> callables) {
        return callables.stream()
                .flatMap(each -> report.guard(each, () -> List.of(apply(each))).stream())
                .toList();
    }

    private Callable apply(Callable callable) {
        Function function = callable.function();
        if (function == null) {
            return callable;
        }
        Callable.Builder builder = callable.toBuilder();
        passes.forEach(pass -> pass.apply(function, callable.receiverType(), builder));
        return builder.build();
    }
}
