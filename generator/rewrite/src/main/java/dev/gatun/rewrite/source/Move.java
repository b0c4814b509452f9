package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.Library;
import org.openrewrite.java.tree.JavaType;

/** What the steps of one file's move share. */
record Move(Counterparts counterparts, Imports imports, Notes notes) {
    /** How the file can write a type that the index names, importing it if need be. */
    String write(Library library, String type) {
        if (type.endsWith("[]")) {
            return write(library, type.substring(0, type.length() - 2)) + "[]";
        }
        return library.type(type).map(imports::type).orElseGet(() -> writeOutsider(type));
    }

    /** How the file can write what a type of the old program becomes. */
    String write(JavaType type) {
        if (type instanceof JavaType.Array array) {
            return write(array.getElemType()) + "[]";
        }
        return counterparts
                .of(type)
                .map(counterpart -> imports.type(counterpart.type()))
                .orElseGet(() -> writeOutsider(counterparts.nameOf(type)));
    }

    String writeOutsider(String type) {
        if (type.endsWith("Pointer")) {
            return imports.type("org.bytedeco.javacpp", type);
        }
        if (type.endsWith("Buffer")) {
            return imports.type("java.nio", type);
        }
        return type.equals("Optional") ? imports.type("java.util", type) : type;
    }
}
