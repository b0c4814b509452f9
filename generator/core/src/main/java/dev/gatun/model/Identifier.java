package dev.gatun.model;

import dev.gatun.cpp.CppType;
import java.util.List;

/** The name of a function or a variable with no scope, and the template arguments that a use must spell out. */
public record Identifier(String name, List<CppType> templateArguments) {
    public Identifier {
        templateArguments = templateArguments.stream().map(CppType::stored).toList();
    }

    public static Identifier of(String name, CppType... templateArguments) {
        return new Identifier(name, List.of(templateArguments));
    }

    /** Returns whether C could have it: it is no operator and no instance of a template. */
    public boolean isPlain() {
        return templateArguments.isEmpty() && name.matches("\\w+");
    }
}
