package dev.gatun.map;

import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.Lambda;
import dev.gatun.map.callables.Report;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.overloads.Trials;
import dev.gatun.map.types.Crossings;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Decides which functional interfaces an API has: those that a typedef names or a method uses, with those that they use. */
final class UsedInterfaces {
    private final Crossings crossings;
    private final Report report;
    private final Map<String, Origin> aliased = new LinkedHashMap<>();

    /** Declares the interface of each typedef of a callback, used or not. */
    UsedInterfaces(Crossings crossings, Report report) {
        this.crossings = crossings;
        this.report = report;
        for (Declarations.Alias alias : crossings.types().declarations().aliases()) {
            report.guard(alias.origin(), alias.name().display(), () -> declare(alias))
                    .forEach(name -> aliased.put(name, alias.origin()));
        }
    }

    /** Returns where the typedefs are, by the names of their interfaces. */
    Map<String, Origin> origins() {
        return aliased;
    }

    List<FunctionType> of(List<Method> methods, Trials trials) {
        Map<String, FunctionType> used = new LinkedHashMap<>();
        aliased.forEach((name, origin) -> trials.whyBroken(name)
                .ifPresentOrElse(
                        why -> report.add(origin, name, Unbound.Reason.DOES_NOT_COMPILE, why), () -> use(name, used)));
        methods.forEach(method -> useThoseOf(method, used));
        return List.copyOf(used.values());
    }

    private List<String> declare(Declarations.Alias alias) {
        try {
            return crossings.interfaces().isCallback(alias.type())
                    ? List.of(crossings
                            .interfaces()
                            .crossing(alias.type())
                            .javaType()
                            .path())
                    : List.of();
        } catch (Unmappable e) {
            report.add(alias.origin(), alias.name().display(), e.reason(), e.detail());
            return List.of();
        }
    }

    private void useThoseOf(Method method, Map<String, FunctionType> used) {
        method.crossings().forEach(crossing -> {
            if (crossing instanceof Lambda lambda) {
                use(lambda.javaType().path(), used);
            }
        });
    }

    private void use(String name, Map<String, FunctionType> used) {
        FunctionType type = crossings.interfaces().declared().get(name);
        if (type != null && used.putIfAbsent(name, type) == null) {
            useThoseOf(type.call(), used);
        }
    }
}
