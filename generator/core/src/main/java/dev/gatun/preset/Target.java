package dev.gatun.preset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.format.ApiFile;
import dev.gatun.model.Api;
import dev.gatun.request.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/**
 * What a preset's output is called, which is the same on every platform.
 *
 * @param name {@code @Platform(library)}, or else the global class's simple name
 */
record Target(String name, String javaPackage, String globalClass) {
    static Target of(Class<?> preset) {
        Properties properties = preset.getAnnotation(Properties.class);
        String target = properties.target();
        String global = properties.global();
        String javaPackage;
        if (target.isEmpty() || global.isEmpty()) {
            // With only one of the two, JavaCPP takes it for a class.
            global = target + global;
            javaPackage = global.substring(0, Math.max(0, global.lastIndexOf('.')));
        } else {
            global = global.contains(".") ? global : target + "." + global;
            javaPackage = target;
        }
        if (!SourceVersion.isName(javaPackage) || !SourceVersion.isName(global)) {
            throw new InputException("the preset " + preset.getName() + " must name a package and a class, as in"
                    + " @Properties(target = \"org.example.x\", global = \"org.example.x.global.x\").");
        }
        String name = PlatformSettings.annotationsOf(preset)
                .map(Platform::library)
                .filter(library -> !library.isEmpty())
                .findFirst()
                .orElse(global.substring(global.lastIndexOf('.') + 1));
        return new Target(name, javaPackage, global);
    }

    /** Looks among the APIs just built, then in the jar that holds the preset. */
    Api findApi(List<Api> siblings, Class<?> preset) {
        return siblings.stream()
                .filter(api -> api.globalClass().equals(globalClass))
                .findFirst()
                .orElseGet(() -> readApi(preset));
    }

    private Api readApi(Class<?> preset) {
        String resource = javaPackage.replace('.', '/') + "/" + name + ".api";
        try (InputStream in = preset.getResourceAsStream("/" + resource)) {
            if (in == null) {
                throw new InputException("the inherited preset " + preset.getName() + " has no " + resource
                        + " on the class path: bind it with Gatun first, and depend on its jar");
            }
            return ApiFile.parse(new String(in.readAllBytes(), UTF_8), resource);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
