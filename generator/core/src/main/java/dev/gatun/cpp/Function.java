package dev.gatun.cpp;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A function, method or constructor, with concrete types.
 *
 * @param name a conversion's is {@code operator} and the spelling of its result
 * @param templateArguments those that a call must spell out
 * @param undeduced those of them that no parameter reveals, and so the Java name must
 * @param required how many parameters have no default
 * @param id what the compiler calls it, to tell whether a call picks it
 */
public record Function(
        Name name,
        Kind kind,
        List<CppType> templateArguments,
        List<CppType> undeduced,
        CppType result,
        List<Parameter> parameters,
        int required,
        Set<Trait> traits,
        String id,
        Origin origin) {
    public enum Kind {
        FREE,
        /** Declared only inside a class, so found only through its arguments. */
        FRIEND,
        MACRO,
        STATIC,
        METHOD,
        CONVERSION,
        CONSTRUCTOR
    }

    public enum Trait {
        CONST,
        LVALUE_ONLY,
        RVALUE_ONLY,
        VIRTUAL,
        PURE,
        NOEXCEPT,
        EXPLICIT,
        VARIADIC,
        PROTECTED,
        PRIVATE,
        /** The compiler declared it, or it came from a base, so its failure is nothing to report. */
        IMPLICIT,
        /** The header says that the result, or the new object, points into an argument. */
        BOUND_TO_ARGUMENTS,
        /** The header says that the result points into the receiver. */
        BOUND_TO_THIS,
        /** It yields to any other method, as a member of a class from outside the bound headers does. */
        FOREIGN,
        /** Nothing named this instance of its template, so its failure is nothing to report. */
        GUESSED,
        /** It has C linkage, or its header speaks of {@code errno}. */
        MAY_SET_ERRNO,
        /** A function-like macro has its name. */
        HIDDEN_BY_MACRO
    }

    /**
     * One parameter.
     *
     * @param written its type as the header has it
     * @param byDefault its default as the global scope would spell it, or nothing if that is not known
     * @param nonNull whether the header forbids a null pointer
     */
    public record Parameter(String name, CppType type, String written, String byDefault, boolean nonNull) {
        /** The default {@code T()} of a parameter of type {@code T}, which a template may have no other name for. */
        public static final String VALUE_INITIALISED = "()";

        public Parameter(String name, CppType type, String written) {
            this(name, type, written, "", false);
        }

        /** Returns whether its name or its type says that it is a number of elements. */
        public boolean isCount() {
            return (type == Builtin.SIZE && !name.matches("(?i)[ijk]|\\w*(idx|index|pos|position|offset)"))
                    || isNamedAsCount();
        }

        private boolean isNamedAsCount() {
            return type instanceof Builtin count
                    && count.isInteger()
                    && name.matches("(?i)n|n_?\\w+s|nb?_\\w+|argc|\\w*(num|count|cnt|len|size)\\w*");
        }
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public boolean isPublic() {
        return !is(Trait.PROTECTED) && !is(Trait.PRIVATE);
    }

    /** Returns the symbol of an operator, such as {@code +=}, or nothing for another function. */
    public String operatorSymbol() {
        return name.simple().matches("operator(\\W.*)")
                ? name.simple().substring("operator".length()).strip()
                : "";
    }

    /** Returns whether a pointer parameter is written as an array, or stands next to a count. */
    public boolean looksLikeArray(int index) {
        return parameters.get(index).written().contains("[")
                || IntStream.of(index - 1, index + 1)
                        .anyMatch(i -> i >= 0
                                && i < parameters.size()
                                && parameters.get(i).isNamedAsCount());
    }

    public List<CppType> parameterTypes() {
        return parameters.stream().map(Parameter::type).toList();
    }

    /** Returns the name as a call spells it, with no scope. */
    public String callName() {
        return name.simple() + (templateArguments.isEmpty() ? "" : " <" + CppType.spell(templateArguments) + ">");
    }

    public String qualifiers() {
        return (is(Trait.CONST) ? " const" : "") + (is(Trait.LVALUE_ONLY) ? " &" : is(Trait.RVALUE_ONLY) ? " &&" : "");
    }

    /** Returns what tells it from the others of its scope, and what an override shares with it. */
    public String signature() {
        return name.simple() + "<" + CppType.spell(undeduced) + ">(" + CppType.spell(parameterTypes()) + ")"
                + qualifiers();
    }

    public String display() {
        String named =
                kind == Kind.CONVERSION ? name.display().replace(result.spelling(), result.display()) : name.display();
        return named + (undeduced.isEmpty() ? "" : "<" + CppType.display(undeduced) + ">") + "("
                + CppType.display(parameterTypes())
                + (!is(Trait.VARIADIC) ? ")" : parameters.isEmpty() ? "...)" : ", ...)") + qualifiers();
    }

    public Function declaredAt(Origin place) {
        return new Function(name, kind, templateArguments, undeduced, result, parameters, required, traits, id, place);
    }

    public Function withParameters(List<Parameter> others) {
        return new Function(name, kind, templateArguments, undeduced, result, others, required, traits, id, origin);
    }

    public Function withoutTemplateArguments() {
        return new Function(name, kind, List.of(), List.of(), result, parameters, required, traits, id, origin);
    }

    public Function asPublic() {
        Set<Trait> open = new HashSet<>(traits);
        open.removeAll(Set.of(Trait.PROTECTED, Trait.PRIVATE));
        return withTraits(open);
    }

    public Function with(Trait... more) {
        Set<Trait> all = new HashSet<>(traits);
        all.addAll(List.of(more));
        return withTraits(all);
    }

    public Function withTraits(Set<Trait> others) {
        return new Function(name, kind, templateArguments, undeduced, result, parameters, required, others, id, origin);
    }
}
