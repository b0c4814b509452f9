package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.ApiType;
import dev.gatun.rewrite.api.Library;
import dev.gatun.rewrite.api.Overload;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;
import org.openrewrite.java.tree.MethodCall;

/**
 * A call of a preset's method or constructor.
 *
 * @param receiver the class of JavaCPP's on which it is called
 * @param owners the types of Gatun's in which to look for it
 */
record Call(
        @Nullable Expression select,
        String name,
        List<Expression> arguments,
        JavaType.Method old,
        JavaType.FullyQualified receiver,
        Library library,
        List<ApiType> owners) {
    /** The functions of OpenCV's C API that take no image, and do just what one of C++'s does. */
    private static final Map<String, String> SAME_IN_CPP = Map.of(
            "cvWaitKey", "waitKeyEx",
            "cvNamedWindow", "namedWindow",
            "cvMoveWindow", "moveWindow",
            "cvResizeWindow", "resizeWindow",
            "cvDestroyWindow", "destroyWindow",
            "cvDestroyAllWindows", "destroyAllWindows");

    private static final Pattern TEMPLATE_INSTANCE = Pattern.compile("(\\w+)(Float|Double|Short|Int|Long|Bool)");

    static Optional<Call> of(@Nullable J tree, Counterparts counterparts) {
        if (!(tree instanceof MethodCall call) || tree instanceof J.MemberReference) {
            return Optional.empty();
        }
        JavaType.Method old = call.getMethodType();
        if (old == null) {
            return Optional.empty();
        }
        List<Expression> arguments = OldTypes.arguments(call);
        if (tree instanceof J.NewClass creation) {
            JavaType type =
                    creation.getClazz() == null ? null : creation.getClazz().getType();
            return on(type, null, Overload.NEW, arguments, old, counterparts);
        }
        J.MethodInvocation invocation = (J.MethodInvocation) tree;
        Expression select = invocation.getSelect();
        if (!OldTypes.isOld(old.getDeclaringType())) {
            return Optional.empty();
        }
        if (old.isConstructor()) {
            return on(old.getDeclaringType(), null, Overload.NEW, arguments, old, counterparts);
        }
        // A field that points to a function is a method in Gatun: api.Run().call(x) is api.Run(x).
        if (old.getName().equals("call") && OldTypes.isCallback(old.getDeclaringType())) {
            Optional<Call> field = of(select, counterparts).filter(getter -> getter.arguments.isEmpty());
            if (field.isPresent() && field.get().select != null) {
                return on(field.get().receiver, field.get().select, field.get().name, arguments, old, counterparts);
            }
        }
        JavaType.FullyQualified declaring = old.getDeclaringType();
        JavaType receiver = select == null || OldTypes.isGlobal(declaring)
                ? declaring
                : OldTypes.nearestOld(select.getType()).orElse(declaring);
        String name =
                OldTypes.isGlobal(declaring) ? SAME_IN_CPP.getOrDefault(old.getName(), old.getName()) : old.getName();
        return on(receiver, select, name, arguments, old, counterparts).map(found -> found.ofTemplate(counterparts));
    }

    /** JavaCPP's {@code CreateTensorFloat} is {@code CreateTensor_float}, or has no suffix if an argument tells the type. */
    private Call ofTemplate(Counterparts counterparts) {
        Matcher instance = TEMPLATE_INSTANCE.matcher(name);
        if (!overloads().isEmpty() || !instance.matches()) {
            return this;
        }
        boolean isDeduced = old.getParameterTypes().stream()
                .anyMatch(type -> counterparts.nameOf(type).equals(instance.group(2) + "Pointer"));
        String renamed =
                instance.group(1) + (isDeduced ? "" : "_" + instance.group(2).toLowerCase(Locale.ROOT));
        return overloads(renamed).isEmpty()
                ? this
                : new Call(select, renamed, arguments, old, receiver, library, owners);
    }

    private static Optional<Call> on(
            @Nullable JavaType type,
            @Nullable Expression select,
            String name,
            List<Expression> arguments,
            JavaType.Method old,
            Counterparts counterparts) {
        return OldTypes.classOf(type)
                .flatMap(receiver -> OldTypes.library(receiver.getPackageName()).map(library -> {
                    List<ApiType> owners = OldTypes.isGlobal(receiver)
                            ? library.globalsWith(name).stream()
                                    .sorted(Comparator.comparing(
                                            global -> !global.name().equals(receiver.getClassName())))
                                    .toList()
                            : counterparts.of(receiver).map(Counterpart::type).stream()
                                    .toList();
                    return new Call(select, name, arguments, old, receiver, library, owners);
                }));
    }

    List<Overload> overloads() {
        return overloads(name);
    }

    List<Overload> overloads(String called) {
        return owners.stream()
                .flatMap(owner -> library.methods(owner, called).stream())
                .toList();
    }

    ApiType ownerOf(Overload overload) {
        return owners.stream()
                .filter(owner -> library.methods(owner, overload.name()).contains(overload))
                .findFirst()
                .orElseThrow();
    }

    /** The same receiver and name, as another method with other arguments. */
    Call with(JavaType.Method method, List<Expression> others) {
        return new Call(select, name, others, method, receiver, library, owners);
    }
}
