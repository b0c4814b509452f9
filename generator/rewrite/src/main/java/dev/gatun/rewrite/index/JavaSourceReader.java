package dev.gatun.rewrite.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import dev.gatun.rewrite.api.ApiType;
import dev.gatun.rewrite.api.Overload;
import dev.gatun.rewrite.api.Parameter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Reads the declarations of a preset's own Java. It only parses, since the generated classes are not there yet. */
final class JavaSourceReader {
    private final List<ApiType> types = new ArrayList<>();
    private final String artifact;

    private JavaSourceReader(String artifact) {
        this.artifact = artifact;
    }

    static List<ApiType> read(List<Path> sources, String artifact) throws IOException {
        if (sources.isEmpty()) {
            return List.of();
        }
        JavaSourceReader reader = new JavaSourceReader(artifact);
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources));
            for (CompilationUnitTree unit : task.parse()) {
                for (Tree tree : unit.getTypeDecls()) {
                    if (tree instanceof ClassTree type
                            && type.getModifiers().getFlags().contains(Modifier.PUBLIC)) {
                        reader.add(String.valueOf(unit.getPackageName()), "", type);
                    }
                }
            }
        }
        return reader.types;
    }

    private void add(String packageName, String outer, ClassTree tree) {
        boolean isEnum = tree.getKind() == Tree.Kind.ENUM;
        ApiType type = ApiType.empty(
                packageName,
                outer + tree.getSimpleName(),
                isEnum ? ApiType.Kind.ENUM : ApiType.Kind.CLASS,
                "",
                artifact);
        types.add(type);
        if (tree.getExtendsClause() != null) {
            type.supertypes().add(nameOf(tree.getExtendsClause()));
        }
        tree.getImplementsClause().forEach(supertype -> type.supertypes().add(nameOf(supertype)));
        for (Tree member : tree.getMembers()) {
            if (member instanceof ClassTree inner && isVisible(inner.getModifiers(), tree)) {
                add(packageName, type.name() + ".", inner);
            } else if (member instanceof VariableTree field && isVisible(field.getModifiers(), tree)) {
                type.fields().put(field.getName().toString(), nameOf(field.getType()));
            } else if (member instanceof MethodTree method && isVisible(method.getModifiers(), tree)) {
                type.add(overloadOf(method, type));
            }
        }
    }

    private static Overload overloadOf(MethodTree method, ApiType owner) {
        List<Parameter> parameters = method.getParameters().stream()
                .map(parameter -> new Parameter(nameOf(parameter.getType()), Parameter.Kind.PLAIN))
                .toList();
        boolean varargs = method.getParameters().toString().contains("...");
        return method.getReturnType() == null
                ? new Overload(Overload.NEW, parameters, owner.name(), varargs, false)
                : new Overload(method.getName().toString(), parameters, nameOf(method.getReturnType()), varargs, false);
    }

    private static boolean isVisible(ModifiersTree modifiers, ClassTree owner) {
        return owner.getKind() == Tree.Kind.INTERFACE
                ? !modifiers.getFlags().contains(Modifier.PRIVATE)
                : modifiers.getFlags().contains(Modifier.PUBLIC)
                        || modifiers.getFlags().contains(Modifier.PROTECTED);
    }

    /** Without annotations, type arguments and the package. */
    private static String nameOf(Tree type) {
        return type.toString()
                .replaceAll("@\\w+|<.*>|\\s", "")
                .replace("...", "[]")
                .replaceFirst("^([a-z_0-9]+\\.)+", "");
    }
}
