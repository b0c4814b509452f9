package dev.gatun.emit;

import dev.gatun.model.Addition;
import dev.gatun.model.ClassType;
import dev.gatun.model.Constant;
import dev.gatun.model.Delegation;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Protocol;
import dev.gatun.runtime.glue.Contract;
import dev.gatun.thunk.Thunk;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The layout of the shim's table, where the Java and the C++ meet: each declaration has some slots in it. */
final class Table {
    /** A class has its size, its base, its destructor, its peer's destructor and its sharing. */
    private static final int CLASS_SLOTS = 5;

    /** A smaller API is compiled again in no time, and its table has no gaps. */
    private static final int FEWEST_SPACED = 2_000;

    private final MergedApi api;
    private final Map<String, Integer> firstSlots = new HashMap<>();
    private final int end;

    Table(MergedApi api) {
        this.api = api;
        int slot = 0;
        for (MergedApi.Row row : api.rows()) {
            String key = row.declaration().key();
            if (api.rows().size() >= FEWEST_SPACED && slots(row) > 0) {
                slot = Math.ceilDiv(slot, alignmentOf(key)) * alignmentOf(key);
            }
            firstSlots.put(key, slot);
            slot += slots(row);
        }
        end = slot;
    }

    /**
     * The Java has the slots' numbers in it, so a new method would change every later class. Instead one row in 8 n starts at
     * a multiple of n, by the hash of its key. The gaps before those soon take up the shift.
     */
    private static int alignmentOf(String key) {
        return 1 << Math.clamp(Integer.numberOfLeadingZeros(key.hashCode() * 0x9E3779B9) - 3, 0, 10);
    }

    /** Returns the slot after the declarations', where a shim that takes arrays in place has the function for that. */
    int end() {
        return end;
    }

    int slot(MergedApi.Row row) {
        return Objects.requireNonNull(firstSlots.get(row.declaration().key()));
    }

    static int slots(MergedApi.Row row) {
        return switch (row.declaration()) {
            case ClassType _ -> CLASS_SLOTS;
            case FunctionType _ -> 2;
            case Method method -> method.access() instanceof Delegation ? 0 : method.hasTwoThunks() ? 2 : 1;
            case EnumType _, Constant _, Addition _ -> 0;
        };
    }

    /** Returns what the Java and native jars must agree on, in hexadecimal. */
    String digest() {
        return Thunk.digest(api.rows().stream()
                .filter(row -> slots(row) > 0)
                .map(row ->
                        row.declaration().key() + Protocol.of(row.declaration()).text())
                .collect(Collectors.joining("", "contract " + Contract.NUMBER, "")));
    }
}
