package dev.gatun.thunk;

import dev.gatun.model.Method;
import dev.gatun.model.Overriding;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * The C++ subclass whose virtual methods call a Java object's.
 *
 * @param overrides by the numbers that Java's dispatcher knows them by
 */
public record Peer(String cppClass, Map<Integer, Method> overrides) {
    /** Returns code that compiles if one method can be overridden. */
    public static Thunk trial(String cppClass, Method method) {
        return Thunk.narrow("struct gatun_sub : " + cppClass + " { gatun::Handle gatun_handle; " + override(0, method)
                + " }; return 0;");
    }

    String name() {
        return "gatun_peer_" + Thunk.digest(cppClass);
    }

    String definition() {
        String methods = overrides.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(entry -> override(entry.getKey(), entry.getValue()))
                .collect(Collectors.joining(" "));
        return "struct " + name() + " final : " + cppClass
                + " { gatun::Handle gatun_handle; template <class... gatun_A> explicit "
                + name() + "(gatun::word gatun_id, gatun_A&&... gatun_a) : " + cppClass
                + "(std::forward<gatun_A>(gatun_a)...), gatun_handle(gatun_id) {} " + methods + " };";
    }

    public Thunk destroy() {
        return Thunk.narrow(
                "GATUN_NO_UNWIND delete static_cast<" + name() + "*>(gatun::pointer<" + cppClass + "*>(a0)); return 0;",
                definition());
    }

    private static String override(int number, Method method) {
        Overriding overriding = Objects.requireNonNull(method.overriding());
        Upcalls upcall = new Upcalls(overriding.signature(), method.parameters(), method.result());
        boolean conversion = overriding.cppName().startsWith("operator ");
        boolean noexcept = method.is(Method.Flag.NOEXCEPT);
        List<String> parameters = upcall.declarations();
        return (conversion ? "" : "gatun::Id<" + overriding.signature().result() + "> ") + overriding.cppName()
                + "(" + String.join(", ", parameters) + ")" + overriding.qualifiers() + (noexcept ? " noexcept" : "")
                + " override " + upcall.body("gatun_handle.id", number, !noexcept);
    }
}
