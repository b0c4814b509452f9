package dev.gatun.tests;

import dev.gatun.Binder;
import dev.gatun.build.JavaBuild;
import dev.gatun.build.RuntimeJars;
import dev.gatun.map.Binding;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.nio.file.Path;
import java.util.List;

/** Generates and compiles only the Java for a header, in this process: much quicker than a whole bind. */
final class JavaSide {
    private static final Reporter QUIET = new Reporter() {
        @Override
        public void info(String message) {}

        @Override
        public void warn(String message) {}
    };

    private JavaSide() {}

    /** Uses the name for the package too. Writes {@code src} and {@code classes} beside the header; returns the latter. */
    static Path compile(Path header, String name) {
        BindRequest request = new BindRequest(
                name,
                name,
                name + ".global." + name,
                Platform.host().classifier(),
                List.of(header.toString()),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                "c++17",
                List.of());
        Binding binding = Binder.read(request, List.of(), header.getParent(), QUIET);
        Path sources = header.resolveSibling("src");
        Path classes = header.resolveSibling("classes");
        Binder.writeJava(binding.api(), binding.comments(), sources);
        JavaBuild.compile(sources, classes, RuntimeJars.locate(Platform.host()));
        return classes;
    }
}
