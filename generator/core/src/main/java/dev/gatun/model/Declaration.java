package dev.gatun.model;

import dev.gatun.crossing.JavaTypes;

/** One line of {@code NAME.api}: something that Java programs can name. */
public sealed interface Declaration permits Declaration.Type, Declaration.Member {
    /** Returns what identifies it to Java, alike on every platform. */
    String key();

    /** Returns how a reader of the file knows it, which begins with its key. */
    String label();

    /** Returns the C++ that it stands for, as users write it. */
    String cppName();

    boolean deprecated();

    sealed interface Type extends Declaration permits ClassType, EnumType, FunctionType {
        /** Returns the name within the package, such as {@code Outer.Inner}. */
        String name();

        String cppType();

        @Override
        default String key() {
            return name();
        }

        default String simpleName() {
            return JavaTypes.simpleName(name());
        }

        /** Returns the name of the enclosing type, or nothing. */
        default String outer() {
            return name().substring(0, Math.max(0, name().lastIndexOf('.')));
        }
    }

    sealed interface Member extends Declaration permits Method, Constant {
        /** Returns the name of its type, or nothing for the global class. */
        String owner();

        String name();
    }
}
