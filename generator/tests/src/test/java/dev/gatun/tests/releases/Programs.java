package dev.gatun.tests.releases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.Gatun;
import dev.gatun.tests.Run;
import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;

/** Compiles and runs a program against any mix of a release's jars and today's. */
final class Programs {
    private Programs() {}

    static Path compile(Path source, List<Path> classPath, Path classes) {
        tool("javac", List.of("-cp", join(classPath), "-d", classes.toString(), source.toString()));
        return classes;
    }

    /** Returns what the class {@code Check} prints. */
    static String check(Path classes, List<Path> jars) {
        String classPath = classes + File.pathSeparator + join(jars);
        return Run.of(
                        List.of(
                                Gatun.JAVA,
                                "--enable-native-access=ALL-UNNAMED",
                                "-Dstdout.encoding=UTF-8",
                                "-cp",
                                classPath,
                                "Check"),
                        Map.of())
                .output();
    }

    /** Runs one of the JDK's tools, which must succeed, and returns what it prints. */
    static String tool(String name, List<String> arguments) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        int status = ToolProvider.findFirst(name).orElseThrow().run(out, out, arguments.toArray(String[]::new));
        assertThat(status).as("the status of %s, after:%n%s", name, text).isZero();
        return text.toString();
    }

    private static String join(List<Path> classPath) {
        return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
