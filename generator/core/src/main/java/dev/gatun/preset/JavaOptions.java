package dev.gatun.preset;

import dev.gatun.request.InputException;
import dev.gatun.request.JavaEdit;
import dev.gatun.request.JavaEdit.Kind;
import dev.gatun.request.PresetOptions;
import dev.gatun.runtime.annotation.AfterCall;
import dev.gatun.runtime.annotation.Deprecates;
import dev.gatun.runtime.annotation.Mixin;
import dev.gatun.runtime.annotation.Omits;
import dev.gatun.runtime.annotation.Part;
import dev.gatun.runtime.annotation.ReturnsArgument;
import dev.gatun.runtime.annotation.Varargs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Reads the annotations of a preset that shape only the Java. Their names go into source, so each is checked. */
final class JavaOptions {
    private JavaOptions() {}

    static List<PresetOptions.Part> parts(Class<?> preset) {
        return Stream.of(preset.getAnnotationsByType(Part.class))
                .map(part -> new PresetOptions.Part(
                        Stream.of(part.headers()).map(PlatformSettings::unquote).toList(),
                        checked(preset, "@Part(target)", part.target()),
                        qualified(preset, "@Part(global)", part.global())))
                .toList();
    }

    static List<JavaEdit> edits(Class<?> preset) {
        List<JavaEdit> edits = new ArrayList<>();
        for (Mixin said : preset.getAnnotationsByType(Mixin.class)) {
            add(edits, Kind.MIXIN, said.into(), qualified(preset, "@Mixin", said.value()));
        }
        for (AfterCall said : preset.getAnnotationsByType(AfterCall.class)) {
            String method = qualified(preset, "@AfterCall", said.value());
            qualified(preset, "@AfterCall", method.substring(0, method.lastIndexOf('.')));
            add(edits, Kind.AFTER_CALL, said.methods(), method);
        }
        for (Deprecates said : preset.getAnnotationsByType(Deprecates.class)) {
            add(edits, Kind.DEPRECATE, said.value(), said.because());
        }
        for (Omits said : preset.getAnnotationsByType(Omits.class)) {
            add(edits, Kind.OMIT, said.value(), "");
        }
        for (Varargs said : preset.getAnnotationsByType(Varargs.class)) {
            add(edits, Kind.VARARGS, said.value(), "");
        }
        for (ReturnsArgument said : preset.getAnnotationsByType(ReturnsArgument.class)) {
            add(edits, Kind.RETURNS_ARGUMENT, said.value(), "");
        }
        return List.copyOf(edits);
    }

    private static void add(List<JavaEdit> edits, Kind kind, String[] patterns, String value) {
        Stream.of(patterns).forEach(pattern -> edits.add(new JavaEdit(kind, pattern, value)));
    }

    private static String qualified(Class<?> preset, String where, String name) {
        if (!name.contains(".")) {
            throw new InputException(
                    where + " of the preset " + preset.getName() + " names " + name + " without its package.");
        }
        return checked(preset, where, name);
    }

    private static String checked(Class<?> preset, String where, String name) {
        if (!SourceVersion.isName(name)) {
            throw new InputException(
                    where + " of the preset " + preset.getName() + " has '" + name + "', which is no Java name.");
        }
        return name;
    }
}
