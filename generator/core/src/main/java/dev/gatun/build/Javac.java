package dev.gatun.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.gatun.request.InputException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The JDK's compiler in this process, where a second compilation finds it loaded and warm. */
public final class Javac {
    private Javac() {}

    /** Something to do with a compilation that has not started. */
    public interface Use<T> {
        T apply(JavacTask task, DiagnosticCollector<JavaFileObject> diagnostics) throws IOException;
    }

    /** Lends a compilation to a caller that wants its trees or its errors. */
    public static <T> T withTask(
            List<Path> sources, List<Path> classPath, Path classes, List<String> options, Use<T> use)
            throws IOException {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = files(List.of(), classPath, classes)) {
            return use.apply(task(files, null, diagnostics, sources, options), diagnostics);
        }
    }

    /** Returns the syntax trees of these texts. */
    static Iterable<? extends CompilationUnitTree> parse(List<String> texts) throws IOException {
        List<JavaFileObject> files = IntStream.range(0, texts.size())
                .<JavaFileObject>mapToObj(
                        i -> new SimpleJavaFileObject(URI.create("text:/" + i + ".java"), JavaFileObject.Kind.SOURCE) {
                            @Override
                            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                                return texts.get(i);
                            }
                        })
                .toList();
        return files.isEmpty()
                ? List.of()
                : ((JavacTask) javac().getTask(null, null, new DiagnosticCollector<>(), null, null, files)).parse();
    }

    private static JavaCompiler javac() {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new InputException(
                    System.getProperty("java.home") + " has no Java compiler: run Gatun on a JDK, 22 or newer");
        }
        return javac;
    }

    private static StandardJavaFileManager files(List<Path> sourcePath, List<Path> classPath, Path classes)
            throws IOException {
        StandardJavaFileManager files = javac().getStandardFileManager(null, Locale.ROOT, UTF_8);
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(classes)));
        return files;
    }

    private static JavacTask task(
            StandardJavaFileManager files,
            @Nullable Writer messages,
            @Nullable DiagnosticCollector<JavaFileObject> diagnostics,
            List<Path> sources,
            List<String> options) {
        List<String> arguments = new ArrayList<>(List.of("-g", "-parameters", "-proc:none", "-nowarn"));
        arguments.addAll(options);
        return (JavacTask) javac().getTask(
                        messages, files, diagnostics, arguments, null, files.getJavaFileObjectsFromPaths(sources));
    }

    /** Compiles the sources, and returns the qualified names of their top-level classes in source order. */
    public static List<String> compile(
            List<Path> sources, List<Path> sourcePath, List<Path> classPath, Path classes, List<String> options)
            throws IOException {
        StringWriter diagnostics = new StringWriter();
        List<String> topLevel = new ArrayList<>();
        try (StandardJavaFileManager files = files(sourcePath, classPath, classes)) {
            JavacTask task = task(files, diagnostics, null, sources, options);
            task.addTaskListener(new TaskListener() {
                @Override
                public void finished(TaskEvent event) {
                    if (event.getKind() == TaskEvent.Kind.PARSE) {
                        topLevel.addAll(classNames(event.getCompilationUnit()));
                    }
                }
            });
            if (!task.call()) {
                throw new InputException("the Java sources do not compile:\n"
                        + diagnostics.toString().stripTrailing());
            }
        }
        return topLevel;
    }

    private static List<String> classNames(CompilationUnitTree unit) {
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        return unit.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(type -> prefix + ((ClassTree) type).getSimpleName())
                .toList();
    }
}
