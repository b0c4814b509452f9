package dev.gatun.benchmarks;

import java.util.function.Function;

/** A row of the table. */
enum Workload {
    CALL("call", "plain call", Calls::call, "5"),
    METHOD("method", "method call", Calls::method, "4"),
    INLINE_CALL("inlineCall", "inline call", Calls::inlineCall, "5"),
    INLINE_METHOD("inlineMethod", "inline method", Calls::inlineMethod, "4"),
    FIELD("field", "field read", Calls::field, "1"),
    GETTER("getter", "inline getter", Calls::getter, "1"),
    CONSTRUCT("construct", "construct and close", Calls::construct, "3"),
    BY_VALUE("byValue", "return by value", Calls::byValue, "3.0"),
    ECHO("echo", "string echo", Calls::echo, "thirty-two bytes of ASCII text.."),
    VIEW("view", "long[4] to a view", Calls::view, "10"),
    VECTOR("vector", "long[1000] to a vector", Calls::vector, "499500"),
    CALLBACKS("callbacks", "1,000 callbacks", Calls::callbacks, "999000"),
    EXCEPTION("exception", "throw and catch", Calls::exception, "failed with 3");

    final String method;
    final String label;

    @SuppressWarnings("ImmutableEnumChecker") // A method reference.
    private final Function<Calls, Object> run;

    private final String expected;

    Workload(String method, String label, Function<Calls, Object> run, String expected) {
        this.method = method;
        this.label = label;

        this.run = run;
        this.expected = expected;
    }

    /** Fails unless a first call through this binding returns what every other must. */
    void check(Binding binding) throws ReflectiveOperationException {
        String result = run.apply(binding.type.getConstructor().newInstance()).toString();
        if (!result.equals(expected)) {
            throw new IllegalStateException(binding.label + " gives " + result + " for " + label + ", not " + expected);
        }
    }
}
