package dev.gatun.benchmarks;

import java.util.function.Function;

/** A row of the table. */
enum Workload {
    CALL("call", "plain call", 0.9, Calls::call, "5"),
    METHOD("method", "method call", 0.9, Calls::method, "4"),
    INLINE_CALL("inlineCall", "inline call", 2, Calls::inlineCall, "5"),
    INLINE_METHOD("inlineMethod", "inline method", 2, Calls::inlineMethod, "4"),
    FIELD("field", "field read", 7, Calls::field, "1"),
    GETTER("getter", "inline getter", 7, Calls::getter, "1"),
    CONSTRUCT("construct", "construct and close", 10, Calls::construct, "3"),
    BY_VALUE("byValue", "return by value", 10, Calls::byValue, "3.0"),
    ECHO("echo", "string echo", 4, Calls::echo, "thirty-two bytes of ASCII text.."),
    VIEW("view", "long[4] to a view", 4, Calls::view, "10"),
    VECTOR("vector", "long[1000] to a vector", 2, Calls::vector, "499500"),
    CALLBACKS("callbacks", "1,000 callbacks", 3.5, Calls::callbacks, "999000"),
    EXCEPTION("exception", "throw and catch", 1.7, Calls::exception, "failed with 3");

    final String method;
    final String label;

    /** The least that JavaCPP's time over Gatun's should be. */
    final double target;

    @SuppressWarnings("ImmutableEnumChecker") // A method reference.
    private final Function<Calls, Object> run;

    private final String expected;

    Workload(String method, String label, double target, Function<Calls, Object> run, String expected) {
        this.method = method;
        this.label = label;
        this.target = target;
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
