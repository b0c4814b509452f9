package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.ApiType;
import dev.gatun.rewrite.api.Library;
import dev.gatun.rewrite.api.Overload;
import java.util.List;

/** A type of Gatun's that takes the place of one of JavaCPP's. */
record Counterpart(Library library, ApiType type) {
    List<Overload> methods(String name) {
        return library.methods(type, name);
    }

    boolean has(String method) {
        return !methods(method).isEmpty();
    }
}
