package dev.gatun.preset;

import dev.gatun.request.Directive;
import dev.gatun.request.Directive.Kind;
import dev.gatun.runtime.annotation.CallScoped;
import dev.gatun.runtime.annotation.ConstantsOf;
import dev.gatun.runtime.annotation.Consumes;
import dev.gatun.runtime.annotation.Critical;
import dev.gatun.runtime.annotation.DevicePointer;
import dev.gatun.runtime.annotation.DoesNotKeep;
import dev.gatun.runtime.annotation.ErrorParameter;
import dev.gatun.runtime.annotation.ErrorText;
import dev.gatun.runtime.annotation.Frees;
import dev.gatun.runtime.annotation.Instantiate;
import dev.gatun.runtime.annotation.Internal;
import dev.gatun.runtime.annotation.Keeps;
import dev.gatun.runtime.annotation.Length;
import dev.gatun.runtime.annotation.Only;
import dev.gatun.runtime.annotation.Outputs;
import dev.gatun.runtime.annotation.OwnedResult;
import dev.gatun.runtime.annotation.OwnedText;
import dev.gatun.runtime.annotation.Plain;
import dev.gatun.runtime.annotation.PreferredNamespace;
import dev.gatun.runtime.annotation.ReturnsStatus;
import dev.gatun.runtime.annotation.SmartPointer;
import dev.gatun.runtime.annotation.Style;
import dev.gatun.runtime.annotation.ThreadBound;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.stream.Stream;

/** Reads Gatun's own annotations off a preset class. */
final class AnnotationDirectives {
    private AnnotationDirectives() {}

    static List<Directive> of(Class<?> preset) {
        return Stream.of(preset.getAnnotations())
                .flatMap(AnnotationDirectives::of)
                .toList();
    }

    private static Stream<Directive> of(Annotation annotation) {
        return switch (annotation) {
            case Instantiate a -> each(Kind.INSTANTIATE, a.value());
            case Only a -> each(Kind.ONLY, a.value());
            case ConstantsOf a -> each(Kind.CONSTANTS_OF, a.value());
            case Internal a -> each(Kind.INTERNAL, a.value());
            case PreferredNamespace a -> each(Kind.PREFERRED_NAMESPACE, a.value());
            case SmartPointer a ->
                a.retain().isEmpty()
                        ? each(Kind.SMART_POINTER, a.value())
                        : each(Kind.SMART_POINTER, a.value(), a.retain());
            case SmartPointer.List repeated -> Stream.of(repeated.value()).flatMap(AnnotationDirectives::of);
            case OwnedResult a -> each(Kind.OWNED_RESULT, a.value());
            case OwnedText a -> each(Kind.OWNED_TEXT, a.functions(), a.freedBy());
            case OwnedText.List repeated -> Stream.of(repeated.value()).flatMap(AnnotationDirectives::of);
            case CallScoped a -> each(Kind.CALL_SCOPED, a.value());
            case ThreadBound a -> each(Kind.THREAD_BOUND, a.value());
            case Critical a -> each(Kind.CRITICAL, a.value());
            case Frees a -> Stream.of(new Directive(Kind.FREED_BY, a.type(), List.of(a.functions())));
            case Frees.List repeated -> Stream.of(repeated.value()).flatMap(AnnotationDirectives::of);
            case Keeps a -> each(Kind.KEPT_PARAMETER, a.functions(), a.parameters());
            case DoesNotKeep a -> each(Kind.NOT_KEPT_PARAMETER, a.functions(), a.parameters());
            case Consumes a -> each(Kind.CONSUMED_PARAMETER, a.functions(), a.parameters());
            case DevicePointer a -> each(Kind.DEVICE_POINTER, a.functions(), a.parameters());
            case Keeps.List repeated -> Stream.of(repeated.value()).flatMap(AnnotationDirectives::of);
            case DoesNotKeep.List repeated -> Stream.of(repeated.value()).flatMap(AnnotationDirectives::of);
            case Consumes.List repeated -> Stream.of(repeated.value()).flatMap(AnnotationDirectives::of);
            case DevicePointer.List repeated -> Stream.of(repeated.value()).flatMap(AnnotationDirectives::of);
            case Style a ->
                Stream.concat(Stream.of(new Directive(Kind.STYLE, a.value())), each(Kind.PREFIX, a.prefixes()));
            case ReturnsStatus a -> each(Kind.STATUS, a.functions(), a.success());
            case ErrorText a -> each(Kind.ERROR_TEXT, a.value());
            case ErrorParameter a ->
                a.freedBy().isEmpty()
                        ? each(Kind.ERROR_PARAMETER, a.functions(), a.parameter())
                        : each(Kind.ERROR_PARAMETER, a.functions(), a.parameter(), a.freedBy());
            case Outputs a -> each(Kind.OUTPUT, a.functions(), a.parameters());
            case Length a -> each(Kind.LENGTH, a.functions(), a.pointer(), a.count());
            case Plain a -> each(Kind.PLAIN, a.functions(), a.rules());
            case ReturnsStatus.List repeated -> Stream.of(repeated.value()).flatMap(AnnotationDirectives::of);
            case ErrorParameter.List repeated -> Stream.of(repeated.value()).flatMap(AnnotationDirectives::of);
            case Outputs.List repeated -> Stream.of(repeated.value()).flatMap(AnnotationDirectives::of);
            case Length.List repeated -> Stream.of(repeated.value()).flatMap(AnnotationDirectives::of);
            case Plain.List repeated -> Stream.of(repeated.value()).flatMap(AnnotationDirectives::of);
            default -> Stream.empty();
        };
    }

    private static Stream<Directive> each(Kind kind, String[] cppNames, String... values) {
        return Stream.of(cppNames).map(cppName -> new Directive(kind, cppName, List.of(values)));
    }
}
