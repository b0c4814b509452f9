package dev.gatun.map;

import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import dev.gatun.model.Api;
import dev.gatun.model.Shortcuts;
import java.util.List;
import java.util.Map;

/**
 * An API, with what is known of it that {@code NAME.api} leaves out.
 *
 * @param comments the header's comment for the key of each declaration
 * @param includeDepths see {@link dev.gatun.cpp.Declarations#includeDepths}
 * @param origins where the C++ behind each method is declared, by its C++ name
 */
public record Binding(
        Api api,
        Shortcuts shortcuts,
        Map<String, String> comments,
        Map<String, Origin> origins,
        List<Unbound> unbound,
        Map<String, Integer> includeDepths,
        Coverage coverage) {}
