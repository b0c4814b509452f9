package dev.gatun.benchmarks.features;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.tools.ToolProvider;

/** Whose binding a line runs on. Each has one class, with a method for each line. */
enum Generator {
    GATUN("""
            import static by_gatun.features.global.features.*;
            import by_gatun.features.*;
            import by_gatun.style.Chamber;
            import by_gatun.style.Flags;
            import by_gatun.style.Gate;
            import dev.gatun.runtime.*;
            """),
    JAVACPP("""
            import static by_javacpp.features.global.features.*;
            import by_javacpp.features.*;
            """);

    private final String imports;

    Generator(String imports) {
        this.imports = imports;
    }

    Optional<Feature.Code> codeOf(Feature feature) {
        return this == GATUN ? Optional.of(feature.gatun()) : feature.javaCpp();
    }

    /** Returns what {@link Step} takes. */
    String step(Feature feature, int size) {
        return name() + ":line" + feature.number() + ":" + size;
    }

    /** Writes and compiles its class, in a folder that must be on the class path. */
    void compile(List<Feature> features, Path folder) throws IOException {
        StringBuilder methods = new StringBuilder();
        for (Feature feature : features) {
            codeOf(feature)
                    .ifPresent(code -> methods.append(
                            """
                // %s
                public static java.util.function.LongSupplier line%d(int n) {
                    %s
                    return () -> {
                        long s = 0;
                        %s
                        return s;
                    };
                }
            """.formatted(feature.label(), feature.number(), code.setUp(), code.step())));
        }
        Path source = Files.writeString(folder.resolve(name() + ".java"), """
            %s
            import java.io.*;
            import java.lang.ref.Reference;
            import java.nio.*;
            import java.util.*;
            import org.bytedeco.javacpp.*;

            public class %s {
            %s}
            """.formatted(imports, name(), methods));
        if (ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "--release", "17", "-proc:none", source.toString())
                != 0) {
            throw new IllegalArgumentException("A line of the table does not compile");
        }
    }
}
