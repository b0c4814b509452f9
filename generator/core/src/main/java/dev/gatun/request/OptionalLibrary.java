package dev.gatun.request;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A library that a stub can stand in for.
 *
 * @param name as it is linked; none for a part of the binding's own library
 * @param version of its soname, or none
 * @param dll its file name on Windows, or none for the usual
 * @param headers what declares it
 * @param isWholeBinding whether those are all that its preset binds
 * @param returns what a stubbed C function returns: an integer, or the name of a constant
 * @param bundled whether the real one goes into the jar
 * @param inheritedFrom the global class of the preset that binds it, if that is another one
 */
public record OptionalLibrary(
        String name,
        String version,
        String dll,
        List<String> headers,
        boolean isWholeBinding,
        String returns,
        boolean bundled,
        String inheritedFrom) {
    private static final Pattern FILE_NAME = Pattern.compile("(\\w[\\w.+-]*)?");

    /** These go into file names and source code, so each is held to its form. */
    public OptionalLibrary {
        if (!FILE_NAME.matcher(name).matches()) {
            throw new InputException("'" + name + "' cannot name a library: give it as for -l, with no folder");
        }
        if (!version.matches("(\\d+(\\.\\d+)*)?")) {
            throw new InputException("'" + version + "' is not the version of a soname: use one such as 13 or 1.2");
        }
        if (!FILE_NAME.matcher(dll).matches() || !(dll.isEmpty() || dll.endsWith(".dll"))) {
            throw new InputException("'" + dll + "' cannot name a DLL: give a file name that ends in .dll");
        }
        if (!returns.matches("-?(0|[1-9]\\d{0,17}|0[xX]\\p{XDigit}{1,15})|[A-Za-z_]\\w*(::\\w+)*")) {
            throw new InputException("a stub cannot return '" + returns + "': give an integer or a constant's name");
        }
    }

    public boolean isOwn() {
        return inheritedFrom.isEmpty();
    }

    /** Returns whether it is a library by itself, and not a part of the binding's. */
    public boolean isSeparate() {
        return !name.isEmpty();
    }

    /** Returns what messages call it. */
    public String label() {
        return isSeparate() ? name : String.join(" and ", headers);
    }
}
