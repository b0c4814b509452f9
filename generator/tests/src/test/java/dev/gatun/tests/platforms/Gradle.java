package dev.gatun.tests.platforms;

import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs Gradle on Java 17, with the local Maven repository of these tests. */
final class Gradle {
    private Gradle() {}

    static Run run(Path project, String task, String... options) {
        List<Object> command = new ArrayList<>(List.of(Require.program("gradle"), "--no-daemon", "--console=plain"));
        command.addAll(List.of(
                "--warning-mode=fail", "--project-dir", project, "-Dmaven.repo.local=" + Maven.LOCAL_REPOSITORY));
        command.add("-Dorg.gradle.java.installations.paths=" + System.getProperty("java.home"));
        // The older JDK has its own list of certificate authorities, which lacks any that this machine has added.
        command.add("-Djavax.net.ssl.trustStore=" + Path.of(System.getProperty("java.home"), "lib/security/cacerts"));
        command.add(task);
        command.addAll(List.of(options));
        return Run.of(
                command,
                Map.of("JAVA_HOME", Require.variable("JAVA_17_HOME"), "JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1"));
    }
}
