package dev.gatun.tests;

import dev.gatun.build.JavaBuild;
import dev.gatun.build.RuntimeJars;
import dev.gatun.map.Binding;
import dev.gatun.model.Api;
import dev.gatun.pipeline.JavaSources;
import dev.gatun.pipeline.ReadStage;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Compilation;
import dev.gatun.request.Directive;
import dev.gatun.request.JavaTarget;
import dev.gatun.request.Linkage;
import dev.gatun.request.PresetOptions;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Generates and compiles only the Java for a header, in this process: much quicker than a whole bind. */
public final class JavaSide {
    private static final Reporter QUIET = new Reporter() {
        @Override
        public void info(String message) {}

        @Override
        public void warn(String message) {}
    };

    private JavaSide() {}

    /** Uses the name for the package too. Writes {@code src} and {@code classes} beside the header; returns the latter. */
    static Path compile(Path header, String name) {
        return compile(request(header, name, List.of(), List.of()), header.getParent());
    }

    /** Writes {@code src} and {@code classes} in the folder, and returns the latter. */
    public static Path compile(BindRequest request, Path folder) {
        return compile(new ReadStage(request, List.of(), _ -> folder, QUIET).read(null, _ -> {}), folder);
    }

    static Path compile(Binding binding, Path folder) {
        Path sources = folder.resolve("src");
        Path classes = folder.resolve("classes");
        JavaSources.of(binding.api(), binding.comments(), JavaTarget.DEFAULT).writeTo(sources);
        new JavaBuild(folder.resolve("javac"), RuntimeJars.locate(Platform.host()), 22).compile(sources, classes);
        return classes;
    }

    /** Reads a header as the library {@code demo}, keeping the names of an {@code earlier} API. */
    static Binding read(
            Path header, List<String> defines, List<Directive> directives, @Nullable Api earlier, Path work) {
        return new ReadStage(request(header, "demo", defines, directives), List.of(), _ -> work, QUIET)
                .read(earlier, _ -> {});
    }

    private static BindRequest request(Path header, String name, List<String> defines, List<Directive> directives) {
        return new BindRequest(
                name,
                name,
                name + ".global." + name,
                Platform.host().classifier(),
                new Compilation(List.of(header.toString()), List.of(), List.of(), defines, "c++17"),
                Linkage.NONE,
                directives,
                PresetOptions.NONE);
    }
}
