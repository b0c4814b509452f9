package dev.gatun.additions;

import dev.gatun.request.BindRequest;
import dev.gatun.request.JavaEdit;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a request asks of the Java beyond what the headers give.
 *
 * @param casts whether plain structs get a constructor from any pointer
 */
public record Shaping(List<JavaEdit> edits, boolean casts) {
    public static final Shaping NONE = new Shaping(List.of(), false);

    /** Programs cast memory to structs where the library looks like C, or where they were written for JavaCPP. */
    public static Shaping of(BindRequest request) {
        return new Shaping(
                request.options().edits(),
                request.options().forJavaCpp() || request.headers().stream().allMatch(header -> header.endsWith(".h")));
    }

    /** Returns the names of the classes that have a mixin. */
    public Set<String> mixedIn() {
        return edits.stream()
                .filter(edit -> edit.kind() == JavaEdit.Kind.MIXIN)
                .map(JavaEdit::pattern)
                .collect(Collectors.toSet());
    }
}
