package dev.gatun.crossing;

import dev.gatun.cpp.CppType;
import java.util.List;

/**
 * A Java value that crosses as a few integers, as a {@code LocalDate} could as its year, month and day. With this, a kind
 * of type can have a class of the JDK as its Java form, and need no printer of its own.
 *
 * @param accessors the methods that take the Java value apart
 * @param factory the static method that puts it together again, from a {@code long} for each accessor
 * @param header the support header that specialises {@code gatun::Compound} for the C++ type
 */
public record Compound(ClassName javaType, List<String> accessors, String factory, CppType cppType, String header)
        implements Crossing {
    public Compound {
        cppType = cppType.stored();
    }
}
