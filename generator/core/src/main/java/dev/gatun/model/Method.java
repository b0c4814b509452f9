package dev.gatun.model;

import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.JavaTypes;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One Java method or constructor.
 *
 * @param name nothing for a constructor
 * @param overriding set if Java subclasses may override it
 */
public record Method(
        String owner,
        String name,
        Kind kind,
        String cppName,
        @Nullable Crossing receiver,
        List<Parameter> parameters,
        Crossing result,
        Access access,
        Set<Flag> flags,
        @Nullable Overriding overriding)
        implements Declaration.Member {
    public enum Kind {
        STATIC,
        INSTANCE,
        CONSTRUCTOR,
        /** A constructor of the peer, whose first word is the handle of the Java object. */
        PEER_CONSTRUCTOR,
        /** The call of a function that came from C++. */
        FUNCTION
    }

    public enum Flag {
        PROTECTED,
        DEPRECATED,
        VARARGS,
        /** It returns its receiver, for chaining. */
        RETURNS_THIS,
        NOEXCEPT,
        CRITICAL,
        /** The copies of its arguments outlast the call. */
        LASTING,
        /** The receiver, or else the library, holds on to the arguments. */
        KEEPS,
        /** The last argument replaces what a field pointed to. */
        SETS_FIELD,
        /** The receiver becomes a view of the arguments. */
        REBINDS,
        /** The elements of the receiver's containers may move. */
        RESIZES,
        /** Those of the field that it sets may. */
        RESIZES_FIELD
    }

    public boolean is(Flag flag) {
        return flags.contains(flag);
    }

    public boolean isConstructor() {
        return kind == Kind.CONSTRUCTOR || kind == Kind.PEER_CONSTRUCTOR;
    }

    /** Returns the Java type that it returns, with markers. */
    public String returnType() {
        return is(Flag.RETURNS_THIS) ? JavaTypes.type(owner) : result.javaType();
    }

    /** Returns the name and the erased parameter types. */
    public String signature() {
        return (isConstructor() ? "new" : name) + parameterTypes();
    }

    public String parameterTypes() {
        return parameters.stream()
                .map(parameter ->
                        JavaTypes.plain(parameter.crossing().javaType()).replaceAll("<.*>", ""))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    public Stream<Crossing> crossings() {
        return Stream.concat(parameters.stream().map(Parameter::crossing), Stream.of(result))
                .flatMap(Crossing::parts);
    }

    @Override
    public String key() {
        return owner + "#" + signature();
    }

    @Override
    public String label() {
        return key() + (isConstructor() ? "" : ": " + JavaTypes.plain(returnType()));
    }

    @Override
    public boolean deprecated() {
        return is(Flag.DEPRECATED);
    }

    /** Returns this under another name, as which a constructor becomes a static method. */
    public Method named(String other) {
        Kind named = isConstructor() && !other.isEmpty() ? Kind.STATIC : kind;
        return new Method(owner, other, named, cppName, receiver, parameters, result, access, flags, overriding);
    }

    public Method withOverriding(@Nullable Overriding other) {
        return new Method(owner, name, kind, cppName, receiver, parameters, result, access, flags, other);
    }
}
