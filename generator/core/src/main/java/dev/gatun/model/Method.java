package dev.gatun.model;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One Java method or constructor.
 *
 * @param name nothing for a constructor
 * @param overriding set if Java subclasses may override it
 * @param askedFor the name that it would have if no other overload were in its way. A later reading finds it by this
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
        String askedFor,
        Role role)
        implements Declaration.Member {
    /** The name that a struct of C has for its copy constructor. */
    public static final String COPY_OF = "copyOf";

    /** The name of what would be a constructor, if a lone number could then pass for a count. */
    public static final String OF = "of";

    /** The name of the method that gives the text of an exception which has no {@code what()} to tell it. */
    public static final String MESSAGE = "$message";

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
        /**
         * It ends in unused varargs. Java tries such a method last, so a call with a bare {@code null} goes to another
         * overload, and is not ambiguous.
         */
        YIELDS,
        /**
         * A subclass hides it, as C++ does by name. It ends in unused varargs of its own class, so Java tries it after the
         * subclass's methods, and none of those overrides it. The type of the variable then decides, as in C++.
         */
        HIDDEN,
        /** It is there for arguments that Java would otherwise send to another function than C++ does. */
        STEERS,
        /** It is a further form of a virtual method. C++ calls it in place of the first, if a subclass overrides it. */
        ALTERNATE,
        /** It calls a virtual method, but C++ could not call an override of it. */
        SEALED,
        /** It returns its receiver, for chaining. */
        RETURNS_THIS,
        /** It returns its first argument that has the class of its result, and has that argument's type. */
        RETURNS_ARGUMENT,
        NOEXCEPT,
        /** A constructor that makes the peer if the Java object is of a subclass. */
        EXTENSIBLE,
        /** A constructor whose object tells Java when C++ deletes it. Its first word is the handle for that. */
        WATCHED,
        /** The elements of the receiver's containers may move. */
        RESIZES,
        /** Those of the field that it sets may, and an object that the field owned is gone. */
        RESIZES_FIELD,
        /** Likewise for the element that it sets, which {@code get} returns. */
        RESIZES_ELEMENT,
        /** Likewise for the value of a key, if the map {@code contains} that. */
        RESIZES_ENTRY,
        /** It may set {@code errno}, which Java can then ask for. */
        SETS_ERRNO,
        /** It is the implicit conversion of its receiver to the class of its result. */
        CONVERTS,
        /** It tells whether an object of the superclass is of this class. */
        TESTS_CLASS,
        /** It copies an exception, if that is of this class. */
        CATCHES,
        /** The result may point into the receiver. */
        RESULT_KEEPS_THIS,
        /** The result may point to whatever the receiver does. */
        RESULT_KEEPS_POINTERS,
        /** Nothing shows that the result points to what it keeps, so a long chain of such results may be cut. */
        GUESSED,
        /** Its receiver is not among its holders. */
        ARGUMENTS_HOLD,
        /** Its holders give up all that was added under the noun in its name. */
        REMOVES_ALL,
        /** Its receiver is a container, which may have fewer of the elements that it kept things for. */
        SHRINKS,
        /** It makes the object that it returns by pointer or fills in. If that is a C handle, {@code close()} frees it. */
        CREATES,
        /** The collector and scopes free that handle too. */
        COLLECTED,
        /** It is one that {@code close()} may call, to free a C handle. */
        CLOSES,
        /** Programs reach it only through a {@link Delegation}. */
        BEHIND,
        /** The header or a rule shows that its result may be null. */
        NULLABLE,
        /** Likewise that it never is. */
        NON_NULL
    }

    public Method {
        access = access.withArity(parameters.size());
    }

    /** Makes one that has the name that it asks for, and that is not overridden. */
    public Method(
            String owner,
            String name,
            Kind kind,
            String cppName,
            @Nullable Crossing receiver,
            List<Parameter> parameters,
            Crossing result,
            Access access,
            Set<Flag> flags) {
        this(owner, name, kind, cppName, receiver, parameters, result, access, flags, null, name, Role.NONE);
    }

    public boolean is(Flag flag) {
        return flags.contains(flag);
    }

    public boolean isConstructor() {
        return kind == Kind.CONSTRUCTOR || kind == Kind.PEER_CONSTRUCTOR;
    }

    public boolean isCopyConstructor() {
        return isConstructor() && parameterTypes().equals(List.of(ClassName.own(owner)));
    }

    /** Returns the element type of the varargs that it ends in only to be tried later. */
    public Optional<JavaType> unusedVarargs() {
        return is(Flag.HIDDEN)
                ? Optional.of(new JavaType.ArrayOf(ClassName.own(owner)))
                : is(Flag.YIELDS) ? Optional.of(ClassName.lang("Void")) : Optional.empty();
    }

    /** Returns whether it calls a virtual method, in a class that Java could extend. */
    public boolean isVirtual() {
        return overriding != null || is(Flag.SEALED);
    }

    /** Returns whether the peer overrides a C++ method on its account. */
    public boolean isFirstForm() {
        return overriding != null && !is(Flag.ALTERNATE);
    }

    /** Returns whether both are overloads of one C++ function, with the same number of arguments. */
    public boolean isFormOf(Method other) {
        return cppName.equals(other.cppName) && parameters.size() == other.parameters.size();
    }

    /** Returns whether the native copy of some argument outlasts the call. */
    public boolean hasLastingArguments() {
        return parameters.stream().anyMatch(parameter -> parameter.is(Parameter.Effect.LASTING));
    }

    /** Returns how many words a call passes: the receiver, the arguments, and a list for the lasting copies. */
    public int words() {
        return firstArgumentWord() + parameters.size() + (hasLastingArguments() ? 1 : 0);
    }

    public int firstArgumentWord() {
        return kind == Kind.STATIC || (kind == Kind.CONSTRUCTOR && !is(Flag.WATCHED)) ? 0 : 1;
    }

    public JavaType returnType() {
        return is(Flag.RETURNS_THIS) ? ClassName.own(owner) : result.javaType();
    }

    /** Returns the index of the first parameter that has the result's class, or -1. */
    public int parameterLikeResult() {
        return returnType() instanceof ClassName ? parameterTypes().indexOf(returnType()) : -1;
    }

    /** Returns the erased types of the parameters. */
    public List<JavaType> parameterTypes() {
        return parameters.stream()
                .map(parameter -> parameter.crossing().javaType().erased())
                .toList();
    }

    /** Returns what tells it from the other methods of a class, such as {@code put(long, String)}. */
    public String signature() {
        return signatureWith(parameterTypes());
    }

    /** Returns the signature of an overload of it. */
    public String signatureWith(List<JavaType> types) {
        return signature(isConstructor() ? "new" : name, types);
    }

    static String signature(String name, List<JavaType> types) {
        return types.stream()
                .map(type -> type.spell(ClassName::qualified))
                .collect(Collectors.joining(", ", name + "(", ")"));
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
    public boolean deprecated() {
        return is(Flag.DEPRECATED);
    }

    /** Returns this under another name, as which a constructor becomes a static method. */
    public Method named(String other) {
        Kind named = isConstructor() && !other.isEmpty() ? Kind.STATIC : kind;
        return new Method(
                owner, other, named, cppName, receiver, parameters, result, access, flags, overriding, other, role);
    }

    /** Returns this with a record of the name that it asked for. */
    public Method insteadOf(String asked) {
        return new Method(
                owner, name, kind, cppName, receiver, parameters, result, access, flags, overriding, asked, role);
    }

    public Method withRole(Role other) {
        return new Method(
                owner, name, kind, cppName, receiver, parameters, result, access, flags, overriding, askedFor, other);
    }

    /** Returns whether it has a role, and no clash with another method has renamed it. */
    public boolean plays(Role wanted, List<JavaType> types) {
        return role == wanted && name.equals(askedFor) && parameterTypes().equals(types);
    }

    public Method withOverriding(@Nullable Overriding other) {
        return new Method(
                owner, name, kind, cppName, receiver, parameters, result, access, flags, other, askedFor, role);
    }

    public Method withParameters(List<Parameter> others) {
        return new Method(
                owner, name, kind, cppName, receiver, others, result, access, flags, overriding, askedFor, role);
    }

    public Method returning(Crossing other) {
        return new Method(
                owner, name, kind, cppName, receiver, parameters, other, access, flags, overriding, askedFor, role);
    }

    public Method with(Flag flag) {
        Set<Flag> more = EnumSet.of(flag);
        more.addAll(flags);
        return new Method(
                owner, name, kind, cppName, receiver, parameters, result, access, more, overriding, askedFor, role);
    }

    public Method without(Flag flag) {
        Set<Flag> fewer = flags.stream().filter(each -> each != flag).collect(Collectors.toSet());
        return new Method(
                owner, name, kind, cppName, receiver, parameters, result, access, fewer, overriding, askedFor, role);
    }

    public Method reaching(Access other) {
        return new Method(
                owner, name, kind, cppName, receiver, parameters, result, other, flags, overriding, askedFor, role);
    }

    /** Returns this as a method of a subclass, which is then its receiver. */
    public Method in(Instance subclass) {
        return new Method(
                subclass.javaType().path(),
                name,
                kind,
                cppName,
                subclass,
                parameters,
                result,
                access,
                flags,
                null,
                askedFor,
                role);
    }

    /** Returns the other way that an {@linkplain Flag#EXTENSIBLE extensible} constructor goes, which makes the peer. */
    public Method forSubclasses() {
        Access peer =
                new Access.Evaluate(new Expression.NewPeer(List.of(Expression.self(), Expression.allArguments())));
        return new Method(
                owner,
                name,
                Kind.PEER_CONSTRUCTOR,
                cppName,
                receiver,
                parameters,
                result,
                peer,
                flags.stream()
                        .filter(flag -> flag != Flag.EXTENSIBLE && flag != Flag.WATCHED)
                        .collect(Collectors.toSet()));
    }

    /** Returns whether it has a second thunk: for {@code super}, for the peer, or {@link Sequences#keepOnly}. */
    public boolean hasTwoThunks() {
        return overriding != null
                || is(Flag.EXTENSIBLE)
                || Sequences.keepOnly(this).isPresent();
    }
}
