package dev.gatun.model;

/**
 * What the peer needs to override a virtual method, and to call the implementation that it overrides.
 *
 * @param implementer the class that has that implementation, or nothing if there is none that a subclass may call
 * @param qualifiers those after the parameters, such as {@code const}
 */
public record Overriding(String cppName, CppSignature signature, String qualifiers, String implementer) {}
