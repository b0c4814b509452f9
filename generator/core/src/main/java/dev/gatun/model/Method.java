package dev.gatun.model;

import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.JavaTypes;
import java.util.EnumSet;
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
 * @param wanted the name that it asked for if it had to take another, and {@code new} for a constructor's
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
        @Nullable Overriding overriding,
        String wanted)
        implements Declaration.Member {
    private static final String NEW = "new";

    /** Makes one that has the name that it asks for. */
    public Method(
            String owner,
            String name,
            Kind kind,
            String cppName,
            @Nullable Crossing receiver,
            List<Parameter> parameters,
            Crossing result,
            Access access,
            Set<Flag> flags,
            @Nullable Overriding overriding) {
        this(owner, name, kind, cppName, receiver, parameters, result, access, flags, overriding, "");
    }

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
        return (isConstructor() ? NEW : name) + parameterTypes();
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

    /** Returns this with a record of the name that it asked for, by which a later reading finds it again. */
    public Method insteadOf(String asked) {
        String other = asked.equals(name) ? "" : asked.isEmpty() ? NEW : asked;
        return new Method(owner, name, kind, cppName, receiver, parameters, result, access, flags, overriding, other);
    }

    public String askedFor() {
        return wanted.isEmpty() ? name : wanted.equals(NEW) ? "" : wanted;
    }

    /** Returns this with another way to its C++. */
    public Method reaching(Access other, boolean critical) {
        Set<Flag> changed = EnumSet.noneOf(Flag.class);
        flags.stream().filter(flag -> flag != Flag.CRITICAL).forEach(changed::add);
        if (critical) {
            changed.add(Flag.CRITICAL);
        }
        return new Method(owner, name, kind, cppName, receiver, parameters, result, other, changed, overriding, wanted);
    }

    /** Returns this as an ordinary call, if it is critical or a getter. */
    public Method withoutShortcut() {
        return reaching(access instanceof Access.Getter getter ? getter.call() : access, false);
    }

    public Method withOverriding(@Nullable Overriding other) {
        return new Method(owner, name, kind, cppName, receiver, parameters, result, access, flags, other, wanted);
    }
}
