package dev.gatun.format;

import dev.gatun.cpp.CppType;
import dev.gatun.model.Access;
import dev.gatun.model.Declaration;
import dev.gatun.model.Expression;
import dev.gatun.model.Identifier;
import dev.gatun.model.Method;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The type whose members the lines of the file are listing, which lets them leave much unsaid.
 *
 * @param owner its Java name, or nothing for the global class
 * @param type the line before the members, unless they are global
 */
record Scope(String owner, Declaration.@Nullable Type type) {
    static final Scope GLOBAL = new Scope("", null);

    /** Returns the part of a C++ name that follows the type's own, such as {@code ::size() const}. */
    Optional<String> relative(String cppName) {
        return Optional.ofNullable(type)
                .filter(outer -> cppName.startsWith(outer.cppName()))
                .map(outer -> cppName.substring(outer.cppName().length()))
                .filter(this::looksRelative);
    }

    boolean looksRelative(String written) {
        return type != null && (written.isEmpty() || written.startsWith("::"));
    }

    String absolute(String written) {
        return type != null && looksRelative(written) ? type.cppName() + written : written;
    }

    /** Returns the C++ name that a constant has unless its line says otherwise. */
    String usualName(String constant) {
        return type == null ? constant : type.cppName() + "::" + constant;
    }

    /** Returns how a function is reached unless its line says otherwise: by a plain call of its name, or a plain {@code new}. */
    Optional<Access> usualAccess(Method.Kind kind, String cppName) {
        Optional<Expression> expression;
        if (type == null) {
            List<String> path = List.of(beforeParameters(cppName).split("::", -1));
            expression =
                    Optional.of(new Expression.Global(path.subList(0, path.size() - 1), Identifier.of(path.getLast()))
                            .call(Expression.allArguments()));
        } else if (kind == Method.Kind.CONSTRUCTOR) {
            expression = Optional.of(new Expression.New(type.cppType(), false, List.of(Expression.allArguments())));
        } else {
            CppType outer = type.cppType();
            expression = relative(cppName)
                    .filter(rest -> !rest.isEmpty())
                    .map(rest -> Identifier.of(beforeParameters(rest.substring("::".length()))))
                    .map(name -> kind == Method.Kind.STATIC
                            ? new Expression.StaticMember(outer, name)
                            : new Expression.Member(Expression.self(), name))
                    .map(callee -> callee.call(Expression.allArguments()));
        }
        return expression.map(Access.Evaluate::new);
    }

    private static String beforeParameters(String name) {
        return name.indexOf('(') < 0 ? name : name.substring(0, name.indexOf('('));
    }
}
