package dev.gatun.shim;

import dev.gatun.build.NativeBuild;
import dev.gatun.build.Outcome;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The variables of C that a DLL exports and its header declares without {@code dllimport}. MinGW's linker imports those
 * by itself. With Microsoft's, the thunks must go through the pointer {@code __imp_NAME} that the import library has.
 */
final class DllVariables {
    /** The first two lines give the name a meaning where the headers have it only in a namespace. */
    private static final String IMPORT = """

            #undef %1$s
            namespace gatun_undeclared { extern int %1$s; } using namespace gatun_undeclared;
            extern "C" decltype(::%1$s)& __imp_%1$s;
            #define %1$s __imp_%1$s""";

    private final Set<String> names = new TreeSet<>();

    /** Adds those that a link lacked, and returns whether any is new. */
    boolean addFrom(Outcome.Unresolved unresolved, NativeBuild build) {
        return names.addAll(build.variablesOfDlls(unresolved.missing().stream()
                .map(Outcome.Symbol::name)
                .filter(name -> name.matches("\\w+"))
                .collect(Collectors.toSet())));
    }

    /** Returns what must follow the lines that include the headers. */
    String declarations() {
        return names.stream().map(IMPORT::formatted).collect(Collectors.joining());
    }
}
