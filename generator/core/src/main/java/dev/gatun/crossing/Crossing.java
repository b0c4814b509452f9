package dev.gatun.crossing;

import java.util.stream.Stream;

/** One Java type paired with one C++ type. The Java text has the markers of {@link JavaTypes} in it. */
public sealed interface Crossing
        permits Nothing,
                Scalar,
                EnumValue,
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
                Wrapper {
    /** The variable that holds the call's {@code Frame}. */
    String FRAME = "$frame";

    String javaType();

    /** Returns Java that turns {@code value} into a word. */
    String toWord(String value);

    /** Returns Java that turns {@code word}, evaluated once, into a value. */
    String fromWord(String word, Lenders lenders);

    /** Returns C++ that turns {@code word}, a variable, into a value. */
    String toCpp(String word, Temporaries temporaries);

    /** Returns C++ that turns {@code value}, evaluated once, into a word. */
    String fromCpp(String value);

    /** Returns the type for a place that needs a reference type. */
    default String boxedType() {
        return javaType();
    }

    /** Returns whether the word is the whole value, with no memory behind it. */
    default boolean isWord() {
        return false;
    }

    /** Returns whether what a call returns may point into such an argument. */
    default Lending lending() {
        return Lending.NONE;
    }

    /** Returns whether C++ may be given the address of a copy that is made for the call. */
    default boolean makesTemporary() {
        return false;
    }

    /** Returns C++ that turns the word into the result of an override, which must outlast the call into Java. */
    default String toCppResult(String word, boolean byReference) {
        return toCpp(word, Temporaries.FOR_THE_CALL);
    }

    /** Returns this and every crossing inside it. */
    default Stream<Crossing> parts() {
        return Stream.of(this);
    }

    /** Returns a name for the parameter of a Java lambda that no crossing inside this one uses. */
    default String lambdaParameter() {
        return "$" + parts().count();
    }

    enum Lending {
        NONE,
        /** The argument must stay reachable during the call, but is copied. */
        COPIED,
        CONSTANT,
        MUTABLE
    }

    /** How long the C++ objects that are made for a call last. */
    enum Temporaries {
        FOR_THE_CALL,
        /** As long as the call's frame, whose list the thunk has as {@code gatun_held}. */
        HELD;

        String keep(String value) {
            return this == HELD ? "gatun_held(" + value + ")" : value;
        }
    }
}
