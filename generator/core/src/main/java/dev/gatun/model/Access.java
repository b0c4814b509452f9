package dev.gatun.model;

import dev.gatun.cpp.CppType;

/** How a method reaches its C++. */
public sealed interface Access permits Access.Evaluate, Access.Field, Access.Restricted, Delegation {
    /** A thunk evaluates an expression: a call, a {@code new}, an assignment. */
    record Evaluate(Expression expression) implements Access {}

    /**
     * Java reads or writes a field itself, at the offset that the shim's table gives.
     *
     * @param path the field's name, after those of the unnamed members around it
     */
    record Field(CppType cppClass, String path, int bits) implements Access {
        public Field {
            cppClass = cppClass.stored();
        }
    }

    /** The method is private or protected in C++, so only an override may call it. */
    record Restricted() implements Access {}

    /** Returns this for an overload that passes {@code count} arguments. */
    default Access withArity(int count) {
        return this instanceof Evaluate(Expression expression) ? new Evaluate(expression.withArity(count)) : this;
    }
}
