package dev.gatun.model;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.ClassName;

/** Something that Java programs can name. */
public sealed interface Declaration permits Declaration.Type, Declaration.Member, Addition {
    /** Returns what identifies it to Java, alike on every platform. */
    String key();

    /** Returns the key under which the comments have the typedefs that concern the declaration with this key. */
    static String keyOfTypedefs(String key) {
        return "typedefs of " + key;
    }

    /** Returns the C++ that it stands for, as users write it. */
    String cppName();

    boolean deprecated();

    /** Returns the name of the type that holds it: nothing for a top-level type, or a member of the global class. */
    String owner();

    sealed interface Type extends Declaration permits ClassType, EnumType, FunctionType {
        /** Returns the name within the package, such as {@code Outer.Inner}. */
        String name();

        CppType cppType();

        Type asDeprecated();

        @Override
        default String key() {
            return name();
        }

        default ClassName javaType() {
            return ClassName.own(name());
        }

        default String simpleName() {
            return javaType().simpleName();
        }

        @Override
        default String owner() {
            return name().substring(0, Math.max(0, name().lastIndexOf('.')));
        }
    }

    sealed interface Member extends Declaration permits Method, Constant {
        String name();
    }
}
