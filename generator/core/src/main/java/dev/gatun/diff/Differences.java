package dev.gatun.diff;

import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Several;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.diff.Change.Detail;
import dev.gatun.model.Addition;
import dev.gatun.model.ClassType;
import dev.gatun.model.ClassType.Trait;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.Delegation;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Method.Flag;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a program can notice of a declaration that both APIs have. */
record Differences(Side older, Side newer) {
    private static final Pattern VERSION = Pattern.compile("(?i)(?!.*\\d_\\d)\\w*?(?:"
            + "(?:version|(?<![a-z])ver(?:num)?)(?:_?(?:major|minor|micro|patch(?:_?level)?|(?:sub)?revision|release|build|tweak"
            + "|str(?:ing)?|text|num(?:ber)?|int|hex|code|id|info|date|status|suffix))*|_(?:major|minor|micro|patch(?:_?level)?)"
            + ")_*");

    /** Returns how the Java that every platform gets differs. */
    List<Detail> inJava(MergedApi.Row was, MergedApi.Row now) {
        List<Detail> details = new ArrayList<>();
        String before = JavaText.of(was, older);
        String after = JavaText.of(now, newer);
        switch (was.declaration()) {
            case Method a when now.declaration() instanceof Method b -> compare(a, b, details);
            case ClassType a when now.declaration() instanceof ClassType b -> compare(a, b, details);
            case FunctionType a
            when now.declaration() instanceof FunctionType b ->
                ifDiffers("signature", JavaText.of(a.call()), JavaText.of(b.call()), details);
            case EnumType a
            when now.declaration() instanceof EnumType b && a.open() == b.open() ->
                ifDiffers(
                        "type of value", a.primitive().keyword(), b.primitive().keyword(), details);
            case Addition.Forwarder a
            when now.declaration() instanceof Addition.Forwarder b ->
                ifDiffers("what it calls", a.target(), b.target(), details);
            // Its enum reports a change of type.
            case Constant a when older.isEnum(a.owner()) && newer.isEnum(a.owner()) -> {}
            case Constant a
            when now.declaration() instanceof Constant && JavaText.isField(was) && !JavaText.isField(now) ->
                ifDiffers("its value now differs between platforms", before, after, details);
            default -> ifDiffers("declaration", before, after, details);
        }
        return details;
    }

    private static void ifDiffers(String what, String before, String after, List<Detail> details) {
        if (!before.equals(after)) {
            details.add(Detail.breaks(what).from(before, after));
        }
    }

    private static void compare(Method was, Method now, List<Detail> details) {
        // Even a subclass breaks compiled programs, which name the result's type in each call.
        if (!was.returnType().equals(now.returnType())) {
            details.add(Detail.breaks("result")
                    .from(was.returnType().display(), now.returnType().display()));
        }
        if (was.result() instanceof Several a && now.result() instanceof Several b) {
            ifDiffers("components of its result", componentsOf(a), componentsOf(b), details);
        }
        if (was.access() instanceof Delegation a && now.access() instanceof Delegation b) {
            ifDiffers("what it throws", thrownBy(a), thrownBy(b), details);
        }
        if ((was.kind() == Method.Kind.STATIC) != (now.kind() == Method.Kind.STATIC)) {
            details.add(
                    Detail.breaks(now.kind() == Method.Kind.STATIC ? "it is now static" : "it is no longer static"));
        }
        if (was.is(Flag.PROTECTED) != now.is(Flag.PROTECTED)) {
            details.add(
                    now.is(Flag.PROTECTED)
                            ? Detail.breaks("it is now protected")
                            : was.overriding() == null
                                    ? Detail.harmless("it is now public")
                                    : Detail.breaks("it is now public, as overrides must then be"));
        }
        if (was.is(Flag.VARARGS) && !now.is(Flag.VARARGS)) {
            details.add(Detail.breaks("it now takes only an array"));
        }
        if (!was.is(Flag.VARARGS) && now.is(Flag.VARARGS)) {
            details.add(Detail.harmless("it now takes varargs"));
        }
        if (was.is(Flag.RETURNS_ARGUMENT) != now.is(Flag.RETURNS_ARGUMENT)) {
            details.add(
                    now.is(Flag.RETURNS_ARGUMENT)
                            ? Detail.harmless("its result now has its argument's type")
                            : Detail.breaks("its result no longer has its argument's type"));
        }
        if (!was.is(Flag.HIDDEN) && now.is(Flag.HIDDEN)) {
            details.add(Detail.breaks("a subclass now hides it, so programs must be compiled again"));
        } else if (!was.unusedVarargs().equals(now.unusedVarargs())) {
            details.add(Detail.breaks("its unused varargs came or went, so programs must be compiled again"));
        }
        if (was.overriding() == null && !was.is(Flag.SEALED) && now.is(Flag.SEALED)) {
            details.add(Detail.breaks("it can no longer be overridden"));
        }
        if (was.overriding() != null && now.overriding() == null) {
            details.add(Detail.breaks("C++ no longer calls a Java override"));
        }
    }

    private static String componentsOf(Several result) {
        return result.components().stream()
                .map(each -> each.value().javaType().display() + " " + each.name())
                .collect(Collectors.joining(", "));
    }

    private static String thrownBy(Delegation method) {
        Delegation.Check check = method.check();
        return check == null
                ? "nothing"
                : check.type() == null ? "StatusException" : check.type().path() + ".Thrown";
    }

    private void compare(ClassType was, ClassType now, List<Detail> details) {
        String before = was.base() == null ? "Pointer" : was.base().name().qualified();
        String after = now.base() == null ? "Pointer" : now.base().name().qualified();
        if (!before.equals(after)) {
            boolean stillABase = was.base() == null
                    || newer.ancestors(now.name()).contains(was.base().name());
            details.add(new Detail(!stillABase, "base class", before, after));
        }
        if (was.iteration() != ClassType.Iteration.NONE && was.iteration() != now.iteration()) {
            details.add(Detail.breaks("it no longer iterates as it did"));
        }

        if (was.is(Trait.TRIVIAL) && !now.is(Trait.TRIVIAL)) {
            details.add(Detail.breaks("it is no longer trivial, so it has no zero or fill"));
        }
        if (was.is(Trait.OVERRIDABLE) && !now.is(Trait.OVERRIDABLE)) {
            details.add(Detail.breaks("C++ no longer calls the overrides of a Java subclass"));
        }
    }

    /** Returns how the behaviour on one platform differs. */
    static List<Detail> onPlatform(Declaration was, Declaration now) {
        List<Detail> details = new ArrayList<>();
        if (was instanceof Constant a && now instanceof Constant b && !sameNumber(a, b)) {
            String before = JavaText.valueOf(a);
            String after = JavaText.valueOf(b);
            if (!before.equals(after)) {
                details.add(new Detail(!isVersion(a), "value", before, after));
            }
        }
        if (was instanceof Method a && now instanceof Method b) {
            if (a.overriding() != null && !isAbstract(a) && isAbstract(b)) {
                details.add(Detail.breaks("it is now abstract, so Java subclasses must implement it"));
            }
            if (IntStream.range(0, a.parameters().size())
                    .anyMatch(i -> consumes(b.parameters().get(i).crossing())
                            && !consumes(a.parameters().get(i).crossing()))) {
                details.add(Detail.breaks("it now takes over an argument").from(a.cppName(), b.cppName()));
            }
            if (isOwned(a.result()) && isBorrowed(b.result())) {
                details.add(Detail.breaks("its result is now borrowed, and Java owned it"));
            }
        }
        return details;
    }

    /** A library's version is meant to change. One that has a number in its name, such as {@code TLS1_2_VERSION}, is not. */
    private static boolean isVersion(Constant constant) {
        return constant.owner().isEmpty() && VERSION.matcher(constant.name()).matches();
    }

    /** A change of type is reported as that, and {@code 2} to {@code 2.0} is no more. */
    private static boolean sameNumber(Constant was, Constant now) {
        return was.primitive() != null
                && now.primitive() != null
                && (now.value().equals(was.value() + ".0") || was.value().equals(now.value() + ".0"));
    }

    /** Java has no abstract methods here: one with no implementation throws. */
    static boolean isAbstract(Method method) {
        return method.overriding() != null && method.overriding().isAbstract() && method.isFirstForm();
    }

    private static boolean consumes(Crossing parameter) {
        return (parameter instanceof Instance object && object.mode() == Instance.Mode.MOVE)
                || (parameter instanceof SmartPointer pointer && pointer.takesObject());
    }

    private static boolean isOwned(Crossing result) {
        return (result instanceof Instance || result instanceof SmartPointer) && !isBorrowed(result);
    }

    private static boolean isBorrowed(Crossing result) {
        return (result instanceof Instance object
                        && Set.of(Instance.Mode.REFERENCE, Instance.Mode.POINTER, Instance.Mode.ALIAS)
                                .contains(object.mode()))
                || (result instanceof SmartPointer pointer && pointer.kind() == SmartPointer.Kind.BORROWED);
    }
}
