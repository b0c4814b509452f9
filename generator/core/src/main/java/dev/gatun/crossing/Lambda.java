package dev.gatun.crossing;

import dev.gatun.cpp.CppType;

/** A {@code std::function} or a function pointer, as a generated functional interface. */
public record Lambda(ClassName javaType, Kind kind, CppType cppType, boolean reference) implements Crossing {
    public enum Kind {
        FUNCTION,
        POINTER,
        /** A pointer that is not used once the call returns, so its stub is then free again. */
        CALL_SCOPED_POINTER
    }

    public Lambda {
        cppType = cppType.stored();
    }

    /** Returns this for a function that is done with its function pointers when it returns. */
    public Lambda callScoped() {
        return kind == Kind.POINTER ? new Lambda(javaType, Kind.CALL_SCOPED_POINTER, cppType, reference) : this;
    }
}
