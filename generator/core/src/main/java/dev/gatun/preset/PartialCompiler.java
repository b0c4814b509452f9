package dev.gatun.preset;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.gatun.build.Folders;
import dev.gatun.build.Javac;
import dev.gatun.request.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/**
 * Compiles presets without the members that do not compile. JavaCPP lets a preset's own methods use the generated classes,
 * which do not exist until its {@code map} method has run.
 */
public final class PartialCompiler {
    /**
     * What was compiled.
     *
     * @param classes the qualified names of the top-level ones
     * @param errors what javac said of the whole sources, or nothing if they compiled
     * @param lostNatives the native methods that were left out, each as {@code Class.method}
     */
    public record Result(List<String> classes, String errors, List<String> lostNatives) {}

    private PartialCompiler() {}

    /**
     * Leaves the sources as they are.
     *
     * @throws InputException if the errors reach what says how to bind: the annotations, or {@code map}
     */
    public static Result compile(List<Path> sources, List<Path> classPath, Path classes, int release)
            throws IOException {
        List<String> options = List.of("--release", String.valueOf(release));
        try {
            return new Result(Javac.compile(sources, List.of(), classPath, classes, options), "", List.of());
        } catch (InputException whole) {
            Path folder = Files.createTempDirectory("gatun-preset");
            try {
                List<Path> copies = new ArrayList<>();
                for (Path source : sources) {
                    Path copy = folder.resolve(Integer.toString(copies.size())).resolve(source.getFileName());
                    copies.add(Files.copy(source, Folders.withParent(copy)));
                }
                List<String> natives = new ArrayList<>();
                while (Javac.withTask(
                        copies, classPath, classes, options, (task, errors) -> removeFaulty(task, errors, natives))) {
                    // What used those members fails next.
                }
                return new Result(
                        Javac.compile(copies, List.of(), classPath, classes, options),
                        String.valueOf(whole.getMessage()),
                        List.copyOf(natives));
            } catch (InputException _) {
                throw whole;
            } finally {
                Folders.delete(folder);
            }
        }
    }

    /** Returns whether it removed any. */
    private static boolean removeFaulty(
            JavacTask task, DiagnosticCollector<JavaFileObject> diagnostics, List<String> natives) throws IOException {
        Iterable<? extends CompilationUnitTree> units = task.parse();
        // After a syntax error, the trees do not say where a member ends.
        if (!errors(diagnostics).isEmpty()) {
            return false;
        }
        task.analyze();
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        boolean removed = false;
        for (CompilationUnitTree unit : units) {
            JavaFileObject file = unit.getSourceFile();
            StringBuilder text = new StringBuilder(file.getCharContent(true));
            for (Tree part : removable(unit)) {
                int start = (int) positions.getStartPosition(unit, part);
                int end = (int) positions.getEndPosition(unit, part);
                if (errors(diagnostics).stream()
                        .anyMatch(error -> file.equals(error.getSource())
                                && start <= error.getPosition()
                                && error.getPosition() < end)) {
                    text.replace(start, end, text.substring(start, end).replaceAll("[^\\r\\n]", " "));
                    removed = true;
                    if (part instanceof MethodTree method
                            && method.getModifiers().getFlags().contains(Modifier.NATIVE)) {
                        ClassTree owner = (ClassTree)
                                TreePath.getPath(unit, part).getParentPath().getLeaf();
                        natives.add(owner.getSimpleName() + "." + method.getName());
                    }
                }
            }
            Files.writeString(Path.of(file.toUri()), text);
        }
        return removed;
    }

    private static List<Tree> removable(CompilationUnitTree unit) {
        Stream<Tree> members = unit.getTypeDecls().stream()
                .flatMap(type ->
                        type instanceof ClassTree declared ? declared.getMembers().stream() : Stream.<Tree>empty());
        return Stream.concat(unit.getImports().stream(), members.filter(member -> !saysHowToBind(member)))
                .toList();
    }

    private static boolean saysHowToBind(Tree member) {
        return member instanceof MethodTree method
                && (method.getName().contentEquals("map") || method.getName().contentEquals("<init>"));
    }

    private static List<Diagnostic<? extends JavaFileObject>> errors(DiagnosticCollector<JavaFileObject> diagnostics) {
        return diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .toList();
    }
}
