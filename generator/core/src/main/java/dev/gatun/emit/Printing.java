package dev.gatun.emit;

import dev.gatun.additions.Edits;
import dev.gatun.cpp.Faults;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.ClassName;
import dev.gatun.model.Declaration;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.request.JavaTarget;
import java.util.List;
import java.util.function.Consumer;

/**
 * What the printers of all the Java files of one API share.
 *
 * @param faults receives a line for each method whose body a bug in Gatun kept it from printing
 */
record Printing(
        MergedApi api,
        Table table,
        Javadoc javadoc,
        Edits edits,
        JavaTarget target,
        List<Unbound> faults,
        HandleFunctions handles) {
    /** A method that is behind another is printed with that. */
    boolean includes(Declaration declaration) {
        if (declaration instanceof Method method && method.is(Method.Flag.BEHIND)) {
            return false;
        }
        return target.release() >= JavaTarget.WITH_SEGMENTS
                || !(declaration instanceof Method method
                        && method.parameterTypes().contains(Buffer.SEGMENT));
    }

    /** Prints statements of a method. If that fails, the method throws in their place, and the report says why. */
    void guard(Method method, Imports imports, Code code, Consumer<Code> statements) {
        Code attempt = code.scratch();
        Faults.guard(
                () -> {
                    statements.accept(attempt);
                    code.append(attempt);
                },
                detail -> {
                    faults.add(new Unbound("", 0, method.cppName(), Unbound.Reason.FAULT, detail));
                    code.line("throw new "
                            + imports.type(new ClassName("dev.gatun.runtime", "NativeUnavailableException")) + "("
                            + Literals.string(method.cppName() + " is not bound, by Gatun's fault: " + detail) + ");");
                });
    }
}
