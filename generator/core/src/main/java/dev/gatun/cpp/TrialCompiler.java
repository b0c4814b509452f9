package dev.gatun.cpp;

import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Answers questions about code that uses the headers. */
public interface TrialCompiler {
    /**
     * Code to try.
     *
     * @param body the statements of a thunk, on one line
     * @param needs the definitions at namespace scope that the body uses, each on one line
     */
    record Snippet(String body, List<String> needs) {}

    /** Returns the compiler's reason for each snippet that does not compile. */
    Map<Snippet, String> errors(Collection<Snippet> snippets);

    /** Returns the {@link Function#id} of the function that each valid call picks. */
    Map<String, String> callees(Collection<String> calls);
}
