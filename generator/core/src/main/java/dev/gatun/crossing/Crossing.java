package dev.gatun.crossing;

import dev.gatun.cpp.CppType;
import java.util.stream.Stream;

/** One Java type paired with one C++ type. Its C++ types are in their {@linkplain CppType#stored stored} form. */
public sealed interface Crossing
        permits Nothing,
                Scalar,
                EnumValue,
                EnumFlags,
                Several,
                Text,
                CString,
                EditableText,
                Buffer,
                FillIn,
                Instance,
                SmartPointer,
                Maybe,
                NoValue,
                Elements,
                Lambda,
                Compound,
                Coded,
                Variadic,
                InOut,
                Convertible,
                CallbackText,
                CArray,
                Wrapper {
    JavaType javaType();

    /** Returns whether the word is the whole value, with no memory behind it. */
    default boolean isWord() {
        return false;
    }

    default Exposure exposure() {
        return Exposure.NONE;
    }

    /** Returns whether C++ may be given the address of a copy that is made for the call. */
    default boolean makesTemporary() {
        return false;
    }

    /** Returns this and every crossing inside it. */
    default Stream<Crossing> parts() {
        return Stream.of(this);
    }
}
