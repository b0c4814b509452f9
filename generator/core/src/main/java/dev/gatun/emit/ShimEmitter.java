package dev.gatun.emit;

import dev.gatun.model.Api;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Shortcuts;
import java.util.List;
import java.util.Map;

/** Prints the shim of an API for one platform: its thunks, a line each, and the table of their addresses. */
public final class ShimEmitter {
    /** Headers that define something are likely to need one unit, but past this it is too slow to take unless they do. */
    private static final int MOST_IN_ONE_UNIT = 10_000;

    private ShimEmitter() {}

    /** Prints a shim in which the lines {@code includes} bring in the library's headers. */
    public static Shim emit(MergedApi api, Shortcuts shortcuts, String platform, String includes, ShimOptions options) {
        SlotContents contents = new SlotContents(api, shortcuts, platform, options);
        Api.Reading reading = api.api().readingOf(platform);
        ShimUnits layout = new ShimUnits(
                SupportSettings.of(api), reading.clashes(), includes.lines().toList(), options.dropped());
        Map<String, List<String>> units = contents.thunks().size() <= mostInOneUnit(reading, options.together())
                ? layout.single(contents.thunks(), contents.tableLines())
                : layout.sharded(contents.thunks(), contents.tableLines(), options.gathered());
        return new Shim(units, contents.users(), contents.thunksOfId());
    }

    private static int mostInOneUnit(Api.Reading reading, boolean together) {
        if (together) {
            return Integer.MAX_VALUE;
        }
        return reading.oneUnit() ? MOST_IN_ONE_UNIT : ShimUnits.THUNKS_A_UNIT;
    }
}
