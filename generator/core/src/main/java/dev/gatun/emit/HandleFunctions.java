package dev.gatun.emit;

import dev.gatun.cpp.Intent;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Pairs each function that makes a C handle with the one that {@code close()} calls on it. */
final class HandleFunctions {
    private static final Pattern COUNT = Pattern.compile("(?i)_?ref_?(count|cnt)_?");

    private final Map<JavaType, List<MergedApi.Row>> closers = new HashMap<>();
    private final Set<JavaType> retained = new HashSet<>();

    private final Set<JavaType> counting = new HashSet<>();

    HandleFunctions(MergedApi api) {
        api.all(Method.class)
                .filter(method -> !method.owner().isEmpty()
                        && COUNT.matcher(method.name()).matches())
                .forEach(field -> counting.add(ClassName.own(field.owner())));
        for (MergedApi.Row row : api.inside("")) {
            if (row.declaration() instanceof Method method
                    && method.parameters().size() == 1) {
                Parameter handle = method.parameters().getFirst();
                if (method.is(Method.Flag.CLOSES)
                        && (handle.crossing() instanceof Instance || handle.crossing() instanceof FillIn)) {
                    closers.computeIfAbsent(handle.crossing().javaType(), _ -> new ArrayList<>())
                            .add(row);
                } else if (handle.is(Parameter.Effect.RETAINED)) {
                    retained.add(handle.crossing().javaType());
                }
            }
        }
    }

    /** Returns the row of the function that frees a handle of this class, which {@code creator} made. */
    Optional<MergedApi.Row> closerOf(Method creator, JavaType handle) {
        if (!creator.is(Method.Flag.CREATES)) {
            return Optional.empty();
        }
        return closers.getOrDefault(handle, List.of()).stream()
                .max(Comparator.comparing(
                        row -> Intent.of(row.declaration().cppName()),
                        Intent.of(creator.cppName()).byFitAsItsEnd()));
    }

    /** Returns whether C may go on using a handle that this function was given. */
    boolean onlyReleases(Method free) {
        return Intent.of(free.cppName()).releases()
                || freesAShare(free)
                || retained.contains(free.parameters().getFirst().crossing().javaType());
    }

    boolean freesAShare(Method free) {
        return isShared(free.parameters().getFirst().crossing().javaType());
    }

    /** Returns whether the struct counts its references, and no function is there only to take one. */
    boolean isShared(JavaType handle) {
        return counting.contains(handle) && closers.containsKey(handle) && !retained.contains(handle);
    }

    /** Returns the classes of what a method makes. */
    static Stream<JavaType> madeBy(Method method) {
        return Stream.concat(
                        Stream.of(method.result()).filter(HandleFunctions::isReturnedPointer),
                        method.parameters().stream()
                                .filter(each -> each.is(Parameter.Effect.FILLED))
                                .map(Parameter::crossing))
                .map(Crossing::javaType);
    }

    static boolean isReturnedPointer(Crossing result) {
        return result instanceof Instance object && object.mode() == Instance.Mode.POINTER && !object.constant();
    }
}
