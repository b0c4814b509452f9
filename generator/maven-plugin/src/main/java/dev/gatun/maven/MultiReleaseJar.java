package dev.gatun.maven;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Hides the Foreign Function API from Java before 22, where javac and reflection fail over a method whose signature has it. A class
 * that uses it goes to the folder for 22, and leaves a copy without those methods, unless the rest of it needs that API too.
 */
final class MultiReleaseJar {
    private static final String FOREIGN = "java/lang/foreign/";
    private static final String LATER = "/META-INF/versions/22";

    private MultiReleaseJar() {}

    static void split(Path file) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(file)) {
            // Its time is that of a reproducible build, if this is one.
            FileTime time = Files.getLastModifiedTime(jar.getPath(JarFile.MANIFEST_NAME));
            for (Path entry : classesIn(jar)) {
                byte[] whole = Files.readAllBytes(entry);
                if (usesForeign(whole)) {
                    write(jar.getPath(LATER + entry), whole, time);
                    byte[] rest = withoutForeignMethods(whole, entry);
                    if (usesForeign(rest)) {
                        Files.delete(entry);
                    } else {
                        write(entry, rest, time);
                    }
                }
            }
            markManifest(jar.getPath(JarFile.MANIFEST_NAME), time);
        }
    }

    private static List<Path> classesIn(FileSystem jar) throws IOException {
        try (Stream<Path> entries = Files.walk(jar.getPath("/"))) {
            return entries.filter(entry -> entry.toString().endsWith(".class") && !entry.startsWith("/META-INF"))
                    .sorted()
                    .toList();
        }
    }

    private static boolean usesForeign(byte[] type) {
        return new String(type, ISO_8859_1).contains(FOREIGN);
    }

    private static byte[] withoutForeignMethods(byte[] type, Path entry) throws IOException {
        ClassReader reader = new ClassReader(type);
        if (reader.readUnsignedShort(6) >= Opcodes.V22) {
            throw new IOException(
                    entry
                            + " is compiled for Java 22 or later. Set maven.compiler.source and maven.compiler.target to 17, and no release.");
        }
        ClassWriter rest = new ClassWriter(0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, rest) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] thrown) {
                        return descriptor.contains(FOREIGN)
                                ? new MethodVisitor(Opcodes.ASM9) {}
                                : super.visitMethod(access, name, descriptor, signature, thrown);
                    }
                },
                0);
        return rest.toByteArray();
    }

    private static void markManifest(Path entry, FileTime time) throws IOException {
        ByteArrayOutputStream marked = new ByteArrayOutputStream();
        try (InputStream text = Files.newInputStream(entry)) {
            Manifest manifest = new Manifest(text);
            manifest.getMainAttributes().put(Attributes.Name.MULTI_RELEASE, "true");
            manifest.write(marked);
        }
        write(entry, marked.toByteArray(), time);
    }

    private static void write(Path entry, byte[] bytes, FileTime time) throws IOException {
        createFolder(entry.toAbsolutePath().resolve("..").normalize(), time);
        Files.setLastModifiedTime(Files.write(entry, bytes), time);
    }

    private static void createFolder(Path folder, FileTime time) throws IOException {
        if (Files.notExists(folder)) {
            createFolder(folder.resolve("..").normalize(), time);
            Files.setLastModifiedTime(Files.createDirectory(folder), time);
        }
    }
}
