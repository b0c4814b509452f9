package dev.gatun.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** The runtime is compiled against a new library, so the compiler would not notice a method that Java 17 lacks. */
class OldestJavaTest {
    @Test
    void onlyGuardedCodeNeedsANewerLibrary() throws IOException {
        List<String> lacking = errorsForJava17().stream()
                .map(error -> Path.of(error.getSource().toUri()).getFileName() + ": " + error.getMessage(Locale.ROOT))
                .toList();

        assertThat(lacking)
                .isNotEmpty()
                .allMatch(error -> error.matches("(?s)(ForeignBridge|HeapCalls|Segments).java: .*")
                        || error.matches("(?s)(Pointers|Detached).java: .*(foreign|MemorySegment).*")
                        || error.matches("(?s)Jdk.java: .*isVirtual.*"));
    }

    private static List<Diagnostic<? extends JavaFileObject>> errorsForJava17() throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options =
                List.of("--release", "17", "-proc:none", "-Xmaxerrs", "1000", "--should-stop=ifError=FLOW");
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
                Stream<Path> tree = Files.walk(Path.of("src/main/java"))) {
            var sources = files.getJavaFileObjectsFromPaths(
                    tree.filter(file -> file.toString().endsWith(".java")).toList());
            ((JavacTask) javac.getTask(null, files, diagnostics, options, null, sources)).analyze();
        }
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
    }
}
