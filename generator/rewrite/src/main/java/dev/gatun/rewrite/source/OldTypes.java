package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.Library;
import dev.gatun.rewrite.api.Presets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.Flag;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;
import org.openrewrite.java.tree.MethodCall;
import org.openrewrite.java.tree.TypeUtils;

/** What the shape of a class of the JavaCPP Presets says about it. */
final class OldTypes {
    static final String JAVACPP = "org.bytedeco.javacpp.";

    /** Packages further down belong to programs, such as JavaCV's own samples. */
    private static final Pattern PACKAGE = Pattern.compile(
            "org\\.bytedeco\\.(javacv)|org\\.bytedeco\\.(?!javacv)(\\w+)(?:\\.\\w+)?|org\\.(opencv)\\.\\w+");

    private OldTypes() {}

    /** The library of Gatun's that takes the place of a package. */
    static Optional<Library> library(String packageName) {
        Matcher matcher = PACKAGE.matcher(packageName);
        return matcher.matches() ? Presets.library(matcher.replaceFirst("$1$2$3")) : Optional.empty();
    }

    static boolean isOld(@Nullable JavaType type) {
        return classOf(type).flatMap(named -> library(named.getPackageName())).isPresent();
    }

    static Optional<JavaType.FullyQualified> classOf(@Nullable JavaType type) {
        return Optional.ofNullable(TypeUtils.asFullyQualified(type));
    }

    /** The type itself, or the class of a preset that a program's own class extends. */
    static Optional<JavaType.FullyQualified> nearestOld(@Nullable JavaType type) {
        return classOf(type).flatMap(named -> isOld(named) ? Optional.of(named) : nearestOld(named.getSupertype()));
    }

    /** A global class extends its helper, and that its preset. Programs reach members through all three. */
    static boolean isGlobal(JavaType.FullyQualified type) {
        return type.getPackageName().matches(".*\\.(global|helper|presets)")
                && !type.getClassName().contains(".");
    }

    static boolean isCallback(@Nullable JavaType type) {
        return TypeUtils.isAssignableTo(JAVACPP + "FunctionPointer", type);
    }

    /** What a class such as {@code LongOptional} holds. */
    static Optional<JavaType> optionalOf(@Nullable JavaType type) {
        return classOf(type)
                .filter(named -> isOld(named) && named.getClassName().endsWith("Optional"))
                .filter(named -> method(named, "has_value").isPresent())
                .flatMap(named -> method(named, "get"))
                .map(JavaType.Method::getReturnType);
    }

    static Optional<JavaType.Method> method(JavaType.FullyQualified type, String name) {
        return type.getMethods().stream()
                .filter(method -> method.getName().equals(name))
                .findFirst();
    }

    /** The name in C++, as JavaCPP's annotations give it. */
    static Optional<String> cppName(JavaType.FullyQualified type) {
        Optional<String> name = annotation(type, "Name");
        return annotation(type, "Namespace")
                .map(namespace -> namespace + "::" + name.orElse(simpleName(type)))
                .or(() -> name);
    }

    static String simpleName(JavaType.FullyQualified type) {
        return type.getClassName().substring(type.getClassName().lastIndexOf('.') + 1);
    }

    /** Without the {@code J.Empty} that stands for none. */
    static List<Expression> arguments(MethodCall call) {
        return call.getArguments().stream()
                .filter(argument -> !(argument instanceof J.Empty))
                .toList();
    }

    /** Whether javac packs the last arguments into an array. */
    static boolean spreads(JavaType.Method method, List<Expression> arguments) {
        if (!method.hasFlags(Flag.Varargs)) {
            return false;
        }
        if (arguments.size() != method.getParameterTypes().size()) {
            return true;
        }
        JavaType last = arguments.get(arguments.size() - 1).getType();
        return !(last instanceof JavaType.Array) && last != JavaType.Primitive.Null;
    }

    private static Optional<String> annotation(JavaType.FullyQualified type, String name) {
        for (JavaType.FullyQualified each : type.getAnnotations()) {
            if (each instanceof JavaType.Annotation annotation
                    && each.getFullyQualifiedName().equals(JAVACPP + "annotation." + name)
                    && !annotation.getValues().isEmpty()) {
                Object value = annotation.getValues().get(0).getValue();
                return Optional.ofNullable(value instanceof List<?> list && !list.isEmpty() ? list.get(0) : value)
                        .map(Object::toString);
            }
        }
        return Optional.empty();
    }
}
