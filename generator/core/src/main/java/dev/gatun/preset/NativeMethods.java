package dev.gatun.preset;

import dev.gatun.request.Directive;
import dev.gatun.request.Directive.Kind;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.ShortPointer;
import org.bytedeco.javacpp.annotation.Cast;
import org.bytedeco.javacpp.annotation.MemberGetter;
import org.bytedeco.javacpp.annotation.Name;
import org.bytedeco.javacpp.annotation.Namespace;
import org.bytedeco.javacpp.annotation.Platform;
import org.jspecify.annotations.Nullable;

/**
 * The {@code static native} methods of a preset class, which become methods of the global class. Each is a macro with a
 * given signature, so one that does not compile is reported like any other, and fails nothing.
 */
record NativeMethods(PlatformSettings settings, Macros macros, Verdicts verdicts) {
    private static final Map<Class<?>, String> TYPES = Map.ofEntries(
            Map.entry(void.class, "void"),
            Map.entry(boolean.class, "bool"),
            Map.entry(byte.class, "signed char"),
            Map.entry(short.class, "short"),
            Map.entry(int.class, "int"),
            Map.entry(long.class, "long long"),
            Map.entry(float.class, "float"),
            Map.entry(double.class, "double"),
            Map.entry(String.class, "const char*"),
            Map.entry(Pointer.class, "void*"),
            Map.entry(BytePointer.class, "signed char*"),
            Map.entry(ShortPointer.class, "short*"),
            Map.entry(IntPointer.class, "int*"),
            Map.entry(LongPointer.class, "long long*"),
            Map.entry(FloatPointer.class, "float*"),
            Map.entry(DoublePointer.class, "double*"));

    /** Defines the macros, and returns the directives that bind them. */
    List<Directive> of(Class<?> preset, List<String> lost) {
        String prefix = preset.getSimpleName() + ".";
        lost.stream().filter(name -> name.startsWith(prefix)).forEach(name -> report(name.substring(prefix.length())));
        List<Directive> directives = new ArrayList<>();
        for (Class<?> nested : preset.getDeclaredClasses()) {
            if (Stream.of(nested.getDeclaredMethods()).anyMatch(NativeMethods::isNative)) {
                verdicts.notCarried(
                        "the native methods of " + nested.getSimpleName(),
                        "Include the header that declares the type, and use the class that is generated for it");
            }
        }
        Stream.of(preset.getDeclaredMethods())
                .filter(method -> isNative(method) && settings.appliesTo(method.getAnnotation(Platform.class)))
                .sorted(Comparator.comparing(Method::toString))
                .forEach(method -> add(method, directives));
        return directives;
    }

    private static boolean isNative(Method method) {
        return Modifier.isNative(method.getModifiers());
    }

    private void add(Method method, List<Directive> directives) {
        List<Class<?>> types = Stream.concat(Stream.of(method.getReturnType()), Stream.of(method.getParameterTypes()))
                .toList();
        if (!Modifier.isStatic(method.getModifiers()) || !TYPES.keySet().containsAll(types)) {
            report(method.getName());
            return;
        }
        List<String> signature = types.stream().map(TYPES::get).toList();
        // The types tell overloads apart, and no other method changes the name.
        String macro = "gatun_native_%s_%08x".formatted(method.getName(), signature.hashCode());
        String parameters = IntStream.range(0, method.getParameterCount())
                .mapToObj(i -> "arg" + i)
                .collect(Collectors.joining(","));
        macros.define(macro + "(" + parameters + ") ((" + signature.getFirst() + ") (" + expression(method) + "))");
        directives.add(new Directive(Kind.SIGNATURE, macro, signature));
        directives.add(new Directive(Kind.RENAME, macro, List.of(method.getName())));
    }

    private void report(String method) {
        verdicts.notCarried(
                "the native method " + method,
                "Only a static one on numbers, strings and JavaCPP's own pointers is bound. Write it as an inline"
                        + " function in a header of your own");
    }

    private static String expression(Method method) {
        String name = Optional.ofNullable(method.getAnnotation(Namespace.class))
                        .map(namespace -> namespace.value() + "::")
                        .orElse("")
                + Optional.ofNullable(method.getAnnotation(Name.class))
                        .map(given -> given.value()[0])
                        .orElse(method.getName());
        Parameter[] parameters = method.getParameters();
        List<String> arguments = IntStream.range(0, parameters.length)
                .mapToObj(i -> cast(parameters[i].getAnnotation(Cast.class)) + "arg" + i)
                .toList();
        return cast(method.getAnnotation(Cast.class))
                + name
                + (method.isAnnotationPresent(MemberGetter.class)
                        ? arguments.stream().map(index -> "[" + index + "]").collect(Collectors.joining())
                        : "(" + String.join(", ", arguments) + ")");
    }

    private static String cast(@Nullable Cast cast) {
        return cast == null || cast.value().length == 0 || cast.value()[0].isBlank()
                ? ""
                : "(" + cast.value()[0] + ") ";
    }
}
