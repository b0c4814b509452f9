package dev.gatun.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.lang.module.FindException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;

/** Writes the descriptors that make jars real modules, which jlink and jpackage insist on. */
public final class Modules {
    public static final String FILE = "module-info.class";

    private static final Pattern PACKAGE_IN_A_CLASS = Pattern.compile("(?:[a-z]\\w*+/)++");

    private Modules() {}

    /** Describes a module that has no classes, and belongs with another. */
    public static byte[] beside(String name, String main) {
        return write(name, Set.of(main), Set.of());
    }

    /** Returns the name of the module that has a classifier's libraries. */
    public static String nameOf(String main, String classifier) {
        return Stream.of(classifier.split("-", -1))
                // An extension may be a keyword, as in -static.
                .map(word -> SourceVersion.isKeyword(word) ? word + "_" : word)
                .collect(Collectors.joining(".", main + ".", ""));
    }

    /** Describes a module that exports all these classes, and requires those of the JDK's modules and the jars that they name. */
    public static byte[] ofClasses(String name, List<Path> folders, List<Path> classPath) throws IOException {
        Set<String> exported = new TreeSet<>();
        Set<String> named = new HashSet<>();
        for (Path folder : folders.stream().filter(Files::isDirectory).toList()) {
            for (String file : Folders.fileNames(folder)) {
                if (file.endsWith(".class") && file.contains("/")) {
                    exported.add(file.substring(0, file.lastIndexOf('/')));
                    addPackagesNamedIn(Files.readAllBytes(folder.resolve(file)), named);
                }
            }
        }
        Set<String> required = new TreeSet<>(Set.of("dev.gatun.runtime", "org.bytedeco.javacpp"));
        Stream.concat(
                        ModuleFinder.ofSystem().findAll().stream(),
                        classPath.stream().flatMap(Modules::modulesIn))
                .map(ModuleReference::descriptor)
                .filter(module -> module.packages().stream()
                        .map(each -> each.replace('.', '/') + "/")
                        .anyMatch(named::contains))
                .forEach(module -> required.add(module.name()));
        required.removeAll(Set.of("java.base", name));
        return write(name, required, exported);
    }

    private static void addPackagesNamedIn(byte[] classFile, Set<String> packages) {
        PACKAGE_IN_A_CLASS.matcher(new String(classFile, ISO_8859_1)).results().forEach(found -> {
            packages.add(found.group());
            // The byte before a name is its length, which may look like a letter.
            packages.add(found.group().substring(1));
        });
    }

    private static Stream<ModuleReference> modulesIn(Path jar) {
        try {
            return Files.isRegularFile(jar) ? ModuleFinder.of(jar).findAll().stream() : Stream.empty();
        } catch (FindException noModule) {
            return Stream.empty();
        }
    }

    /** It is open, since the runtime reads resources in its packages. */
    private static byte[] write(String name, Set<String> required, Set<String> exported) {
        ClassWriter file = new ClassWriter(0);
        file.visit(Opcodes.V9, Opcodes.ACC_MODULE, "module-info", null, null, null);
        ModuleVisitor module = file.visitModule(name, Opcodes.ACC_OPEN, null);
        module.visitRequire("java.base", Opcodes.ACC_MANDATED, null);
        required.forEach(other -> module.visitRequire(other, Opcodes.ACC_TRANSITIVE, null));
        exported.forEach(each -> module.visitExport(each, 0));
        return file.toByteArray();
    }
}
