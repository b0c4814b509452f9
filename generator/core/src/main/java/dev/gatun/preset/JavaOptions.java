package dev.gatun.preset;

import dev.gatun.request.InputException;
import dev.gatun.request.PresetOptions;
import dev.gatun.runtime.annotation.Mixin;
import dev.gatun.runtime.annotation.Part;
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

    static List<PresetOptions.Mixin> mixins(Class<?> preset) {
        return Stream.of(preset.getAnnotationsByType(Mixin.class))
                .flatMap(mixin -> Stream.of(mixin.into())
                        .map(into -> new PresetOptions.Mixin(into, qualified(preset, "@Mixin", mixin.value()))))
                .toList();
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
