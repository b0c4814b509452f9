package dev.gatun.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.Javac;
import dev.gatun.tests.Gatun;
import dev.gatun.tests.Run;
import dev.gatun.tests.differential.Outcome.Ending;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.Diagnostic;

/** Makes calls from Java. Each has a line of its own, so the line of an error says which call does not compile. */
final class JavaProgram {
    private static final int CALLS_PER_CLASS = 200;

    private final Path folder;
    private final List<Path> jars;
    private final List<Call> calls;
    private final Map<Integer, Outcome> outcomes = new HashMap<>();

    private JavaProgram(Path folder, List<Path> jars, List<Call> calls) {
        this.folder = folder;
        this.jars = jars;
        this.calls = calls;
    }

    /** Returns the outcome of each call, in their order. */
    static List<Outcome> run(Path folder, List<Path> jars, List<Call> calls) throws IOException {
        JavaProgram program = new JavaProgram(folder, jars, calls);
        for (boolean compiled = false; !compiled; ) {
            compiled = program.compile();
        }
        for (int next = 0; next < calls.size(); ) {
            next = program.runFrom(next);
        }
        return IntStream.range(0, calls.size()).mapToObj(program.outcomes::get).toList();
    }

    /** Compiles the calls that are not yet rejected, and rejects those with an error. */
    private boolean compile() throws IOException {
        List<String> lines = new ArrayList<>(main().lines().toList());
        Map<Long, Integer> callAtLine = new HashMap<>();
        for (int first = 0; first < calls.size(); first += CALLS_PER_CLASS) {
            lines.add("class Calls%d extends Check { static void call(int i) throws Throwable { switch (i) {"
                    .formatted(first / CALLS_PER_CLASS));
            for (int i = first; i < Math.min(first + CALLS_PER_CLASS, calls.size()); i++) {
                if (!outcomes.containsKey(i)) {
                    lines.add("    case %d -> { %s }".formatted(i, calls.get(i).java()));
                    callAtLine.put((long) lines.size(), i);
                }
            }
            lines.add("}}}");
        }
        Path source = Files.write(folder.resolve("Check.java"), lines);
        List<String> options = List.of("-Xmaxerrs", "1000000");
        return Javac.withTask(List.of(source), jars, folder.resolve("check"), options, (task, diagnostics) -> {
            boolean compiled = task.call();
            for (Diagnostic<?> error : diagnostics.getDiagnostics()) {
                if (error.getKind() == Diagnostic.Kind.ERROR) {
                    assertThat(callAtLine.get(error.getLineNumber()))
                            .as("the call with the error %s", error)
                            .isNotNull();
                    String message =
                            error.getMessage(Locale.ROOT).lines().findFirst().orElseThrow();
                    outcomes.putIfAbsent(callAtLine.get(error.getLineNumber()), new Outcome(Ending.REJECTED, message));
                }
            }
            return compiled;
        });
    }

    private String main() {
        return """
            import static demo.global.demo.*;

            import demo.*;

            public class Check {
            %s
                static boolean entered;
                static String remark;

                static void enter() { entered = true; }

                static void mustHaveEntered() { remark = entered ? "" : "the override was never called: "; }

                public static void main(String[] args) {
                    label_cpp_objects();
            %s
                    System.out.println("ready");
                    for (int i = Integer.parseInt(args[0]); i < %d; i++) {
                        entered = false;
                        remark = "";
                        String outcome;
                        try {
                            switch (i / %d) {
            %s
                            }
                            outcome = "RETURNED\\t" + remark + last_calls();
                        } catch (Throwable e) {
                            outcome = "THREW\\t" + (last_calls() + " " + e).strip().replace('\\n', ' ');
                        }
                        System.out.println("call\\t" + i + "\\t" + outcome);
                    }
                }
            }
            """.formatted(
                Prelude.OBJECTS.stream()
                        .map(given -> "    static final %s %s = new %s(%s);"
                                .formatted(given.javaType(), given.name(), given.javaType(), given.javaArguments()))
                        .collect(Collectors.joining("\n")),
                Prelude.OBJECTS.stream()
                        .map(given -> "        label_%s(%s);".formatted(given.name(), given.name()))
                        .collect(Collectors.joining("\n")),
                calls.size(),
                CALLS_PER_CLASS,
                IntStream.range(0, Math.ceilDiv(calls.size(), CALLS_PER_CLASS))
                        .mapToObj(i -> "                    case %d -> Calls%d.call(i);".formatted(i, i))
                        .collect(Collectors.joining("\n")));
    }

    /** Runs the calls from this one until one ends the JVM, and returns the index to go on from. */
    private int runFrom(int first) {
        String classPath = Stream.concat(Stream.of(folder.resolve("check")), jars.stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        List<Object> command = new ArrayList<>(List.of(Gatun.JAVA, "--enable-native-access=ALL-UNNAMED"));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        command.addAll(List.of("-XX:-CreateCoredumpOnCrash", "-XX:+SuppressFatalErrorMessage"));
        command.addAll(List.of("-cp", classPath, "Check", first));
        Run run = Run.of(command, Map.of());
        assertThat(run.stdout()).as("the output, beside:%n%s", run.stderr()).startsWith("ready");

        int next = first;
        for (String line :
                run.stdout().lines().filter(each -> each.startsWith("call\t")).toList()) {
            String[] parts = line.split("\t", 4);
            int index = Integer.parseInt(parts[1]);
            outcomes.putIfAbsent(index, new Outcome(Ending.valueOf(parts[2]), parts[3]));
            next = index + 1;
        }
        if (next == calls.size()) {
            run.output();
            return next;
        }
        outcomes.put(next, new Outcome(Ending.CRASHED, "the JVM ended with status " + run.exitCode()));
        return next + 1;
    }
}
