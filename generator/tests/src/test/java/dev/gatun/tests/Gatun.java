package dev.gatun.tests;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The packaged tool, run as a process of its own and without the launcher, which might rebuild it. */
public final class Gatun {
    public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    private Gatun() {}

    /** Runs the tool with each argument's {@code toString}. */
    public static Run run(Object... arguments) {
        return run(List.of(arguments), Map.of());
    }

    public static Run run(List<?> arguments, Map<String, String> environment) {
        List<Object> command = new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xss16m"));
        command.addAll(List.of("-jar", System.getProperty("tool.jar")));
        command.addAll(arguments);
        return Run.of(command, environment);
    }
}
