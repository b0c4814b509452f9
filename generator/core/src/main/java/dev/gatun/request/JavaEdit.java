package dev.gatun.request;

import java.util.Optional;

/**
 * A change that a preset makes to the generated Java, and not to what is read.
 *
 * @param pattern matches a class as {@code Outer.Inner}, or a method as {@code Class.method(Type, Type)}; a star is any text
 * @param value what the kind needs besides
 */
public record JavaEdit(Kind kind, String pattern, String value) {
    public enum Kind {
        /** The value is a supertype, and the pattern has no star. */
        MIXIN("@Mixin"),
        OMIT("@Omits"),
        VARARGS("@Varargs"),
        RETURNS_ARGUMENT("@ReturnsArgument"),
        /** The value is the reason. */
        DEPRECATE("@Deprecates"),
        /** The value is a static method that takes the result and the arguments. */
        AFTER_CALL("@AfterCall");

        private final String annotation;

        Kind(String annotation) {
            this.annotation = annotation;
        }

        public String annotation() {
            return annotation;
        }
    }

    /** Returns the qualified name of the class that the edited Java needs, if any. */
    public Optional<String> usersClass() {
        return switch (kind) {
            case MIXIN -> Optional.of(value);
            case AFTER_CALL -> Optional.of(value.substring(0, value.lastIndexOf('.')));
            default -> Optional.empty();
        };
    }
}
