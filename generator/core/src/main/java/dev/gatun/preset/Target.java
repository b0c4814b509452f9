package dev.gatun.preset;

import dev.gatun.request.InputException;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/**
 * What a preset's output is called, which is the same on every platform.
 *
 * @param name {@code @Platform(library)}, or else the global class's simple name
 */
public record Target(String name, String javaPackage, String globalClass) {
    /** Where the preset's jar holds its API file. */
    public String apiResource() {
        return javaPackage.replace('.', '/') + "/" + name + ".api";
    }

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
        String name = Stream.concat(
                        Stream.of(properties.value()), Stream.of(preset.getAnnotationsByType(Platform.class)))
                .map(Platform::library)
                .filter(library -> !library.isEmpty())
                .findFirst()
                .orElse(global.substring(global.lastIndexOf('.') + 1));
        return new Target(name, javaPackage, global);
    }
}
