package dev.gatun.crossing;

import dev.gatun.cpp.CppType;

/**
 * A Java value with a layout of its own, which a pair of codecs writes and reads. With this, a kind of type can have any Java
 * class as its form, and need no printer.
 *
 * @param codec a class of the runtime's glue, or a constant of one, that has {@code toWord} and {@code fromWord}
 * @param header the support header that specialises {@code gatun::Codec} for the C++ type
 */
public record Coded(ClassName javaType, String codec, CppType cppType, String header, Way way) implements Crossing {
    /** What the C++ codec makes of a word. */
    public enum Way {
        VALUE,
        /** A pointer, which may be null. */
        POINTER,
        /** A {@code unique_ptr} to an object that is passed by reference, and calls back into Java. */
        REFERENCE
    }

    public Coded {
        cppType = cppType.stored();
    }

    @Override
    public boolean makesTemporary() {
        return true;
    }
}
