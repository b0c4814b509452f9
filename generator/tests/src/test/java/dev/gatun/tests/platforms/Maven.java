package dev.gatun.tests.platforms;

import dev.gatun.tests.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A project built by the Maven that runs these tests, with the same local repository. */
public record Maven(Path folder, Map<String, String> environment) {
    static final Path LOCAL_REPOSITORY = Path.of(System.getProperty("localRepository"));

    /** For a project that selects no toolchain, and so needs Maven itself on a new JDK. */
    public static Maven onThisJdk(Path folder) {
        return new Maven(folder, Map.of("JAVA_HOME", System.getProperty("java.home")));
    }

    public Run run(String... arguments) {
        List<Object> command = new ArrayList<>(List.of(Path.of(System.getProperty("maven.home"), "bin", "mvn")));
        command.addAll(List.of("--batch-mode", "--file", folder, "-Dmaven.repo.local=" + LOCAL_REPOSITORY));
        command.addAll(List.of(arguments));
        Map<String, String> variables = new HashMap<>(environment);
        // These builds end before the optimising compiler repays its time, in Maven and in the JVMs that it forks.
        variables.put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
        return Run.of(command, variables);
    }

    /** Compiles the project, and returns its classes followed by the jars that Maven resolves for it. */
    public List<Path> compile(String... options) throws IOException {
        Path list = folder.resolve("target/class-path.txt");
        Stream<String> goals = Stream.of(
                "compile",
                "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
                "-Dmdep.outputFile=" + list);
        run(Stream.concat(goals, Stream.of(options)).toArray(String[]::new)).output();
        Stream<Path> jars =
                Stream.of(Files.readString(list).split(File.pathSeparator, 0)).map(Path::of);
        return Stream.concat(Stream.of(folder.resolve("target/classes")), jars).toList();
    }
}
