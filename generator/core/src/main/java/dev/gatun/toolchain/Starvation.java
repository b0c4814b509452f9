package dev.gatun.toolchain;

import dev.gatun.request.InputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a program that ran out of memory or processor time from one that found a fault in its input. */
final class Starvation {
    private static final int KILLED = 128 + 9;
    private static final int OUT_OF_TIME = 128 + 24;

    /** How GCC, clang and MSVC say it. A line that quotes source code starts with a space. */
    private static final Pattern SIGN =
            Pattern.compile("(?m)^(?:virtual memory exhausted|LLVM ERROR: out of memory|\\S+: out of memory allocating"
                    + "|\\S+: (?:fatal error|internal compiler error|error: unable to execute command):"
                    + " (?:Killed|CPU time limit exceeded)|\\S.*: fatal error C1060).*");

    private Starvation() {}

    /** Throws if that is why a program failed. */
    static void ruleOut(String program, int status, String output) {
        Matcher sign = SIGN.matcher(output);
        boolean found = sign.find();
        if (found || status == KILLED || status == OUT_OF_TIME) {
            throw new InputException(program + " ran out of memory or processor time, or was killed."
                    + " Free some memory or raise the limit. Earlier output is unchanged."
                    + (found ? "\n" + sign.group() : ""));
        }
    }
}
