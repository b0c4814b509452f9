package dev.gatun.emit;

import dev.gatun.crossing.Coded;
import dev.gatun.model.ClassType;
import dev.gatun.model.ClassType.Trait;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.List;

/** Chooses the macros that switch on the parts of the support headers that an API needs. */
final class SupportSettings {
    /** The stubs for function pointers that a library has in all, since each takes time to compile. */
    private static final int STUBS = 2_048;

    private SupportSettings() {}

    static List<String> of(MergedApi api) {
        List<String> lines = new ArrayList<>();
        long pointers = api.rows().stream()
                .filter(row -> row.declaration() instanceof FunctionType type && type.pointer())
                .count();
        if (api.rows().stream()
                .map(MergedApi.Row::declaration)
                .anyMatch(d -> d instanceof FunctionType
                        || (d instanceof Method method && callsBack(method))
                        || (d instanceof ClassType type && type.is(Trait.OVERRIDABLE)))) {
            lines.add("#define GATUN_CALLBACKS");
            lines.add("#define GATUN_STUBS " + Math.clamp(STUBS / Math.max(1, pointers), 16, 256));
        }
        if (api.rows().stream()
                .anyMatch(row -> row.declaration() instanceof Method method && method.is(Method.Flag.CATCHES))) {
            lines.add("#define GATUN_EXCEPTIONS");
        }
        return lines;
    }

    private static boolean callsBack(Method method) {
        return method.is(Method.Flag.WATCHED)
                || method.crossings()
                        .anyMatch(each -> each instanceof Coded coded && coded.way() == Coded.Way.REFERENCE);
    }
}
