package dev.gatun.thunk;

import dev.gatun.model.FunctionType;
import java.util.ArrayList;
import java.util.List;

/** The thunks that the runtime calls for a type. */
public final class TypeThunks {
    private TypeThunks() {}

    public static Thunk destroy(String cppClass, boolean globalNew) {
        return Thunk.narrow("GATUN_NO_UNWIND static_assert(sizeof(" + cppClass + "), \"\"); " + (globalNew ? "::" : "")
                + "delete gatun::pointer<" + cppClass + "*>(a0); return 0;");
    }

    /** Returns code that compiles if the class can be copied, which no trait says for sure. */
    public static Thunk copyTrial(String cppClass) {
        return Thunk.narrow("gatun::copy(gatun::ref<" + cppClass + ">(a0)); return 0;");
    }

    public static Thunk toVirtualBase(String cppClass, String cppBase) {
        return Thunk.narrow("return gatun::address<" + cppBase + ">(gatun::pointer<" + cppClass + "*>(a0));");
    }

    /** Puts an object under a {@code shared_ptr} of its own class, which {@code shared_from_this} needs. */
    public static Thunk shareFromThis(String cppClass) {
        return Thunk.narrow("return gatun::from_shared(std::shared_ptr<" + cppClass + ">(gatun::pointer<" + cppClass
                + "*>(a0), gatun::Destroy{a1}));");
    }

    /** Wraps a Java function in a {@code std::function}, or puts one in a stub for a pointer to point to. */
    public static Thunk pass(FunctionType type) {
        Upcalls upcall = new Upcalls(type.signature(), type.parameters(), type.result());
        List<String> parameters = new ArrayList<>(List.of("gatun::word gatun_handle"));
        parameters.addAll(upcall.declarations());
        String method = "static gatun::Id<" + type.signature().result() + "> call(" + String.join(", ", parameters)
                + ") " + upcall.body("gatun_handle", 0, !type.pointer());
        String caller = "gatun_caller_" + Thunk.digest(method);
        String arguments = "<" + caller + ", " + type.signature().result() + "("
                + String.join(", ", type.signature().parameters()) + ")>";
        return Thunk.narrow(
                type.pointer()
                        ? "return gatun::Stubs" + arguments + "::replace(a0, a1);"
                        : "return gatun::box<" + type.cppType() + ">(gatun::JavaFunction" + arguments
                                + "{std::make_shared<gatun::Handle>(a0)});",
                "namespace { struct " + caller + " { " + method + " }; }");
    }
}
