package dev.gatun.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.openrewrite.ExecutionContext;
import org.openrewrite.InMemoryExecutionContext;
import org.openrewrite.Parser;
import org.openrewrite.SourceFile;
import org.openrewrite.internal.InMemoryLargeSourceSet;
import org.openrewrite.java.JavaParser;
import org.openrewrite.text.PlainTextParser;
import org.openrewrite.xml.XmlParser;

/** Runs the recipe on files in memory. JavaCPP's presets are stubs, and Gatun's side is the real index. */
final class Run {

    private Run() {}

    /** Gives every file as it is afterwards, by its path. */
    static Map<String, String> on(Map<String, String> files) {
        ExecutionContext context = new InMemoryExecutionContext(failure -> {
            throw new AssertionError(failure);
        });
        List<SourceFile> parsed = new ArrayList<>();
        files.forEach((path, text) -> {
            Parser parser = path.endsWith(".java")
                    ? javaParser()
                    : path.endsWith(".xml") ? new XmlParser() : new PlainTextParser();
            parser.parseInputs(List.of(Parser.Input.fromString(Path.of(path), text)), null, context)
                    .forEach(parsed::add);
        });
        Map<String, String> after = new TreeMap<>(files);
        new FromJavaCpp()
                .run(new InMemoryLargeSourceSet(parsed), context)
                .getChangeset()
                .getAllResults()
                .forEach(result -> after.put(
                        result.getAfter().getSourcePath().toString().replace('\\', '/'),
                        result.getAfter().printAll()));
        return after;
    }

    static String source(String text) {
        return on(Map.of("A.java", text)).get("A.java");
    }

    /** Moves the statements of a method whose file imports the whole of a library's stubs. */
    static String statements(String imports, String parameters, String body) {
        String moved = source("import org.bytedeco.javacpp.*;\n" + imports + "\nclass A {\nvoid f(" + parameters
                + ") { // start\n" + body + "} // end\n}\n");
        return moved.substring(moved.indexOf("// start\n") + 9, moved.indexOf("} // end"));
    }

    /** A builder remembers types by name, so one that was shared would mix up the tests' classes. */
    private static JavaParser javaParser() {
        return JavaParser.fromJavaVersion()
                .classpath("javacpp")
                .dependsOn(stubs())
                .build();
    }

    private static String[] stubs() {
        try (InputStream in = Run.class.getResourceAsStream("stubs.txt")) {
            return new String(in.readAllBytes(), UTF_8).split("\\R\\R", -1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
