package dev.gatun.runtime;

/**
 * A C function pointer whose real type the header does not give. A lookup by name often returns one, as a
 * {@code void (*)(void)}. Its generated interface extends this one.
 *
 * <p>To call the function, pass it to {@code wrap} on the interface that has its real signature. As with a cast in C,
 * nothing checks that you chose the right one.
 *
 * <pre>{@code
 * // typedef int (*binary_fn)(int, int);
 * // void (*lookup(const char* name))(void);
 * binary_fn add = binary_fn.wrap(lookup("add"));
 * int sum = add.call(2, 3);
 * }</pre>
 */
public interface AnyFunction {}
