package dev.gatun.thunk;

import dev.gatun.cpp.CppType;
import dev.gatun.model.Method;
import dev.gatun.model.Overriding;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The C++ subclass whose virtual methods call a Java object's.
 *
 * @param overrides by the numbers that Java's dispatcher knows them by
 */
public record Peer(CppType cppClass, Map<Integer, Method> overrides) {
    /** Returns code that compiles if one method can be overridden. */
    public static Thunk trial(CppType cppClass, Method method) {
        return new Thunk(
                "struct gatun_sub : " + cppClass.spelling() + " { gatun::Handle gatun_handle; " + override(0, method)
                        + " }; return 0;",
                false,
                needs(Stream.of(method)).toList());
    }

    String name() {
        return "gatun_peer_" + Thunk.digest(cppClass.spelling());
    }

    /** Returns the line that defines it, after those that this needs. */
    Stream<String> definitions() {
        String base = cppClass.spelling();
        List<Map.Entry<Integer, Method>> numbered =
                overrides.entrySet().stream().sorted(Map.Entry.comparingByKey()).toList();
        String methods = numbered.stream()
                .map(entry -> override(entry.getKey(), entry.getValue()))
                .collect(Collectors.joining(" "));
        String definition = "struct " + name() + " final : " + base
                + " { gatun::Handle gatun_handle; template <class... gatun_A> explicit " + name()
                + "(gatun::word gatun_id, gatun_A&&... gatun_a) : " + base
                + "(std::forward<gatun_A>(gatun_a)...), gatun_handle(gatun_id) {} " + methods + " };";
        return Stream.concat(needs(numbered.stream().map(Map.Entry::getValue)), Stream.of(definition));
    }

    public Thunk destroy() {
        return new Thunk(
                "GATUN_NO_UNWIND delete static_cast<" + name() + "*>(gatun::pointer<" + cppClass.spelling()
                        + "*>(a0)); return 0;",
                false,
                definitions().toList());
    }

    private static Stream<String> needs(Stream<Method> methods) {
        return Stream.concat(
                Stream.of(SupportHeaders.include("overrides")), CppWords.includes(methods.flatMap(Method::crossings)));
    }

    private static String override(int number, Method method) {
        Overriding overriding = Objects.requireNonNull(method.overriding());
        CallIntoJava call = new CallIntoJava(overriding.signature(), method.parameters(), method.result());
        boolean noexcept = method.is(Method.Flag.NOEXCEPT);
        String body = call.body("gatun_handle.id", number, !noexcept, method.cppName());
        String known = "gatun_overridden" + number;
        if (overriding.implementer() != null) {
            body = "{ if (!" + known + "(gatun_handle.id, " + number + ")) return this->"
                    + overriding.implementer().spelling() + "::" + overriding.cppName() + "("
                    + String.join(", ", call.forwarded()) + "); " + body + " }";
        }
        return (overriding.isAbstract() ? "" : "gatun::Overridden " + known + "; ")
                + (overriding.isConversion()
                        ? ""
                        : "gatun::Id<" + overriding.signature().result().spelling() + "> ")
                + overriding.cppName() + "(" + String.join(", ", call.declarations()) + ")"
                + (overriding.constant() ? " const" : "") + (overriding.lvalueOnly() ? " &" : "")
                + (noexcept ? " noexcept" : "") + " override " + body;
    }
}
