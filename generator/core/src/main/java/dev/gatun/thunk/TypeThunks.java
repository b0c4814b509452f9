package dev.gatun.thunk;

import dev.gatun.cpp.CppType;
import dev.gatun.model.FunctionType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The thunks that the runtime calls for a type. */
public final class TypeThunks {
    private TypeThunks() {}

    public static Thunk destroy(CppType cppClass, boolean globalNew) {
        return Thunk.narrow("GATUN_NO_UNWIND static_assert(sizeof(" + cppClass.spelling() + "), \"\"); "
                + (globalNew ? "::" : "") + "delete " + object(cppClass) + "; return 0;");
    }

    /** Returns code that compiles if the class can be copied, which no trait says for sure. */
    public static Thunk copyTrial(CppType cppClass) {
        return Thunk.narrow("gatun::copy(gatun::ref<" + cppClass.spelling() + ">(a0)); return 0;");
    }

    public static Thunk toVirtualBase(CppType cppClass, CppType cppBase) {
        return Thunk.narrow("return gatun::address<" + cppBase.spelling() + ">(" + object(cppClass) + ");");
    }

    /** Puts an object under a {@code shared_ptr} of its own class, which {@code shared_from_this} needs. */
    public static Thunk shareFromThis(CppType cppClass) {
        return Thunk.narrow("return gatun::from_shared(std::shared_ptr<" + cppClass.spelling() + ">(" + object(cppClass)
                + ", gatun::Destroy{a1}));");
    }

    /** Wraps a Java function in a {@code std::function}, or puts one in a stub for a pointer to point to. */
    public static Thunk pass(FunctionType type) {
        CallIntoJava call = new CallIntoJava(type.signature(), type.parameters(), type.result());
        String result = type.signature().result().spelling();
        List<String> parameters = new ArrayList<>(List.of("gatun::word gatun_handle"));
        parameters.addAll(call.declarations());
        String method = "static gatun::Id<" + result + "> call(" + String.join(", ", parameters) + ") "
                + call.body("gatun_handle", 0, !type.pointer(), type.name());
        String caller = "gatun_caller_" + Thunk.digest(method);
        String arguments = "<" + caller + ", " + result + "("
                + CppType.spell(type.signature().parameters()) + ")>";
        return new Thunk(
                type.pointer()
                        ? "return gatun::Stubs" + arguments + "::replace(a0, a1, a2);"
                        : "return gatun::box<" + type.cppType().spelling() + ">(gatun::JavaFunction" + arguments
                                + "(a0, a1));",
                false,
                Stream.concat(
                                CppWords.includes(type.call().crossings()),
                                Stream.of("namespace { struct " + caller + " { " + method + " }; }"))
                        .toList());
    }

    private static String object(CppType cppClass) {
        return "gatun::pointer<" + cppClass.spelling() + "*>(a0)";
    }
}
