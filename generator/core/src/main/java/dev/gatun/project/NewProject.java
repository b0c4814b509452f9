package dev.gatun.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.build.Folders;
import dev.gatun.emit.Literals;
import dev.gatun.pipeline.Styles;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import dev.gatun.request.Packages;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of a project that binds and publishes one library. */
public record NewProject(BindRequest request, Path folder, String gatunVersion, boolean gradle) {
    private static final Map<Directive.Kind, String> ANNOTATIONS = new EnumMap<>(Map.of(
            Directive.Kind.ONLY,
            "Only",
            Directive.Kind.INTERNAL,
            "Internal",
            Directive.Kind.INSTANTIATE,
            "Instantiate"));

    /** Returns the files, none of which may exist yet. */
    public List<Path> write() throws IOException {
        Map<Path, String> files = new LinkedHashMap<>();
        String sources = request.javaPackage().replace('.', '/');
        for (String name : gradle ? List.of("build.gradle.kts", "settings.gradle.kts") : List.of("pom.xml")) {
            files.put(folder.resolve(name), fromTemplate(name));
        }
        files.put(folder.resolve("src/main/java/" + sources + "/presets/" + request.name() + ".java"), preset());
        files.put(folder.resolve("src/test/java/" + sources + "/FirstTest.java"), fromTemplate("FirstTest.java"));
        for (Path file : files.keySet()) {
            if (Files.exists(file)) {
                throw new InputException(
                        file + " exists already, so nothing was written: name another folder with --out");
            }
        }
        for (Map.Entry<Path, String> file : files.entrySet()) {
            Files.writeString(Folders.withParent(file.getKey()), file.getValue());
        }
        return List.copyOf(files.keySet());
    }

    /** Each value is a name that has been checked, and needs no quoting. */
    private String fromTemplate(String name) throws IOException {
        try (InputStream template = Objects.requireNonNull(NewProject.class.getResourceAsStream(name + ".template"))) {
            return new String(template.readAllBytes(), UTF_8)
                    .replace("@PACKAGE@", request.javaPackage())
                    .replace("@NAME@", request.name())
                    .replace("@PLATFORM@", request.classifier())
                    .replace("@GATUN@", gatunVersion);
        }
    }

    private String preset() {
        Packages packages = request.linkage().packages();
        if (!packages.flags().isEmpty()
                || !request.directives().stream().map(Directive::kind).allMatch(NewProject::isWritten)) {
            throw new InputException(
                    "init takes no compiler's flags, and of the flags about C++ names only --only, --internal, --instantiate, --style and --prefix: add the others to the preset afterwards");
        }
        StringBuilder text = new StringBuilder();
        ANNOTATIONS.forEach((kind, name) -> text.append(annotation(name, element("value", said(kind)))));
        if (Styles.settle(request.directives(), null, List.of()).stream()
                .anyMatch(each -> each.kind() == Directive.Kind.STYLE)) {
            text.append(annotation(
                    "Style", element("value", Stream.of("java")), element("prefixes", said(Directive.Kind.PREFIX))));
        }
        text.append(annotation("PkgConfig", element("value", packages.modules().stream())));
        text.append(annotation(
                "CMake",
                element("value", packages.targets().stream()),
                element("project", packages.project().stream().map(this::relative)),
                element("options", packages.options().stream())));
        return """
                package %s.presets;

                %simport org.bytedeco.javacpp.annotation.*;

                %s@Properties(
                        target = "%s",
                        global = "%s",
                        value = %s)
                public class %s {}
                """.formatted(
                        request.javaPackage(),
                        text.isEmpty() ? "" : "import dev.gatun.runtime.annotation.*;\n",
                        text,
                        request.javaPackage(),
                        request.globalClass(),
                        platform().strip(),
                        request.name());
    }

    private static boolean isWritten(Directive.Kind kind) {
        return ANNOTATIONS.containsKey(kind) || kind == Directive.Kind.STYLE || kind == Directive.Kind.PREFIX;
    }

    private Stream<String> said(Directive.Kind kind) {
        return request.directives().stream().filter(each -> each.kind() == kind).map(Directive::cppName);
    }

    /** A preset names a file by its name on the include path. */
    private String platform() {
        List<Path> files = Stream.concat(request.headers().stream().map(Path::of), request.sources().stream())
                .toList();
        List<Path> here = files.stream().filter(Files::isRegularFile).toList();
        return annotation(
                "Platform",
                element(
                        "include",
                        files.stream()
                                .map(file ->
                                        here.contains(file) ? file.getFileName().toString() : slashed(file))),
                element(
                        "includepath",
                        Stream.concat(
                                        here.stream().map(file -> file.resolveSibling("")),
                                        request.includePath().stream())
                                .map(this::relative)
                                .distinct()),
                element("define", request.defines().stream().map(define -> define.replaceFirst("=", " "))),
                element("linkpath", request.libraryPath().stream().map(this::relative)),
                element("link", request.libraries().stream()),
                element("preload", request.linkage().opened().stream()),
                element(
                        "compiler",
                        Stream.of(request.standard())
                                .filter(each -> each.matches(".*\\+\\+2\\d"))
                                .map(each -> each.replaceFirst(".*\\+", "cpp"))));
    }

    private String relative(Path path) {
        Path relative = path.isAbsolute()
                ? path
                : folder.toAbsolutePath()
                        .normalize()
                        .relativize(path.toAbsolutePath().normalize());
        return relative.toString().isEmpty() ? "." : slashed(relative);
    }

    private static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    private static String annotation(String name, String... elements) {
        String list = Stream.of(elements).filter(each -> !each.isEmpty()).collect(Collectors.joining(", "));
        return list.isEmpty() ? "" : "@" + name + "(" + list + ")\n";
    }

    private static String element(String name, Stream<String> values) {
        List<String> literals = values.map(Literals::string).toList();
        return switch (literals.size()) {
            case 0 -> "";
            case 1 -> name + " = " + literals.getFirst();
            default -> name + " = {" + String.join(", ", literals) + "}";
        };
    }
}
