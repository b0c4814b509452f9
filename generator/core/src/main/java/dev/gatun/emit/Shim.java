package dev.gatun.emit;

import dev.gatun.model.Declaration;
import dev.gatun.thunk.Thunk;
import java.util.List;
import java.util.Map;

/**
 * The C++ sources of a shim.
 *
 * @param units the lines of each file, by its name
 * @param users the declarations that each thunk serves, by the thunk's name
 * @param thunksOfId for each {@code #line} id, the thunks to leave out if the compiler rejects what it labels
 */
public record Shim(
        Map<String, List<String>> units, Map<String, List<Declaration>> users, Map<String, List<String>> thunksOfId) {
    /** The file among the units of a sharded shim that the others include first, and that is worth precompiling. */
    public static final String SHARED_HEADER = "shim.hpp";

    /** The unit that defines what the support headers declare. It reads none of the library's. */
    public static final String SUPPORT = "support.cpp";

    /** How the name of the unit with the table starts. */
    public static final String TABLE = "table_";

    /** How the name of each shard starts. */
    static final String SHARD = "shim_";

    /** The unit with a copy of each gathered thunk. It comes first, so that the linker takes its inline functions. */
    public static final String GATHERED = "gathered.cpp";

    /** A unit with nothing but the shared header, which shows what that does at load. It is not linked. */
    public static final String BARE = "bare.cpp";

    /** Likewise, but it parses the header again, so that it can keep the variables that nothing uses. */
    public static final String UNABRIDGED = "unabridged.cpp";

    public static final String SHARING = "#include \"" + SHARED_HEADER + "\"";

    /** Returns whether the unit of that name includes the shared header. */
    public boolean shares(String unit) {
        return units.getOrDefault(unit, List.of()).contains(SHARING);
    }

    /** Returns the names of the units among which the thunks are dealt out. */
    public List<String> shards() {
        return units.keySet().stream().filter(unit -> unit.startsWith(SHARD)).toList();
    }

    /** Returns how many functions there are to compile. The other users are layouts, which the table holds itself. */
    public long thunkCount() {
        return users.keySet().stream()
                .filter(name -> name.startsWith(Thunk.PREFIX))
                .count();
    }

    public boolean isSharded() {
        return units.containsKey(SHARED_HEADER);
    }
}
