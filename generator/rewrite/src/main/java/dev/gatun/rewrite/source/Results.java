package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.ApiType;
import dev.gatun.rewrite.api.Overload;
import java.util.Optional;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.MethodCall;

/** Gives a call the result type that it had, where Gatun's differs. */
final class Results {
    private Results() {}

    static Expression of(J.MethodInvocation tree, Call call, Choice choice, Site site) {
        String was = site.nameOf(call.old().getReturnType());
        String is = choice.overload().result();
        if (site.isStatement() || was.equals(is)) {
            return site.rebuilder().rebuild(tree, call, choice);
        }
        if (was.equals("BytePointer") && is.equals("String")) {
            // The bytes as they are, since a std::string may be binary.
            Optional<Overload> bytes = call.overloads(call.name() + "_bytes").stream()
                    .filter(overload ->
                            overload.parameters().equals(choice.overload().parameters()))
                    .findFirst();
            Expression moved =
                    site.rebuilder().rebuild(tree, call, new Choice(bytes.orElse(choice.overload()), choice.fits()));
            return bytes.isPresent() && bytes.get().result().equals(was)
                    ? moved
                    : Snippet.of("new " + site.move().writeOutsider(was) + "($0)", Snippet.bare(moved));
        }
        return Snippet.of(
                conversion(was, is, call, site), Snippet.bare(site.rebuilder().rebuild(tree, call, choice)));
    }

    private static String conversion(String was, String is, Call call, Site site) {
        Optional<String> element = Primitives.pointedToBy(was);
        if (element.isPresent() && is.equals(element.get() + "[]")) {
            return "new " + site.move().writeOutsider(was) + "($0)";
        }
        if (element.isPresent() && is.matches("U?" + was.replace("Pointer", "Vector"))) {
            return "new " + site.move().writeOutsider(was) + "($0.get())";
        }
        if (call.library().type(is).filter(type -> type.cppName().startsWith("std::unique_ptr<")).stream()
                .flatMap(type -> call.library().methods(type, "release").stream())
                .anyMatch(release -> release.result().equals(was))) {
            return "$0.release()";
        }
        if (Primitives.isNumber(was) && Primitives.isNumber(is)) {
            return "(" + was + ") $0";
        }
        if (Primitives.isNumber(was) && isEnum(is, call)) {
            return "$0.value";
        }
        if (Primitives.isNumber(is) && isEnum(was, call)) {
            return site.move().write(call.library(), was) + ".of($0)";
        }
        // JavaCPP has a Mat for each of OpenCV's _InputArray and its kin, which only ever go on into a call.
        boolean isPassedOn =
                is.matches("_\\w+Array") && site.cursor().getParentTreeCursor().getValue() instanceof MethodCall;
        if (!isPassedOn && differs(was, is, call)) {
            site.note(call.name() + " gives " + is + " in Gatun, and gave " + was + ". Change what uses the result.");
        }
        return "$0";
    }

    private static boolean differs(String was, String is, Call call) {
        if (Primitives.isPrimitive(was) || was.equals("Optional") || was.matches("\\w+Pointer")) {
            return !is.matches("[A-Z]|void");
        }
        Optional<ApiType> old = call.library().type(was);
        Optional<ApiType> now = call.library().type(is);
        return old.isPresent()
                && now.isPresent()
                && !call.library().ancestry(now.get()).contains(was)
                && !call.library().ancestry(old.get()).contains(is);
    }

    private static boolean isEnum(String name, Call call) {
        return call.library()
                .type(name)
                .filter(type -> type.kind() == ApiType.Kind.ENUM)
                .isPresent();
    }
}
