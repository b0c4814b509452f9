package dev.gatun.preset;

import dev.gatun.request.InputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bytedeco.javacpp.ClassProperties;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.jspecify.annotations.Nullable;

/** The {@code @Platform} values that apply to one classifier. JavaCPP does the matching, so its rules hold exactly. */
record PlatformSettings(ClassProperties properties, java.util.Properties target) {
    private static final Pattern SOURCE = Pattern.compile(".*\\.(c|cc|cpp|cxx|cu)");
    private static final Pattern STANDARD = Pattern.compile("cpp\\d\\d");
    private static final List<String> USABLE_STANDARDS = List.of("cpp26", "cpp23", "cpp20");
    private static final Set<String> NEEDLESS_COMPILER_OPTIONS = Set.of("default", "nodeprecated", "nowarnings");
    private static final String USE_MAVEN = "Add the files to the jar as Maven resources";
    private static final String UNPACK = "Unpack the files before the build, and name their folder in ";
    private static final Map<String, String> NOT_CARRIED = new TreeMap<>(Map.of(
            "pragma",
            "Put it in a header of your own, and include that first",
            "framework",
            "Only libraries can be linked. Put -framework in LDFLAGS",
            "frameworkpath",
            "Only libraries can be linked. Put -F in LDFLAGS",
            "includeresource",
            UNPACK + "includepath",
            "linkresource",
            UNPACK + "linkpath",
            "preloadresource",
            UNPACK + "linkpath",
            "resource",
            USE_MAVEN,
            "resourcepath",
            USE_MAVEN,
            "executable",
            USE_MAVEN,
            "executablepath",
            USE_MAVEN));

    static PlatformSettings of(List<Class<?>> classes, dev.gatun.toolchain.Platform platform) {
        java.util.Properties target = new java.util.Properties();
        target.setProperty("platform", platform.base().classifier());
        // Were this absent and not empty, JavaCPP would apply every extension's values.
        target.setProperty("platform.extension", platform.extension());
        target.setProperty("platform.path.separator", File.pathSeparator);
        ClassProperties properties = new ClassProperties(target);
        classes.forEach(type -> properties.load(type, false));
        return new PlatformSettings(properties, target);
    }

    /** Every one on the class, whichever platform it is for. */
    static Stream<Platform> annotationsOf(Class<?> type) {
        return Stream.concat(
                Stream.of(type.getAnnotationsByType(Properties.class)).flatMap(all -> Stream.of(all.value())),
                Stream.of(type.getAnnotationsByType(Platform.class)));
    }

    void judge(Verdicts verdicts) {
        NOT_CARRIED.forEach((option, remedy) -> {
            if (!values(option).isEmpty()) {
                verdicts.notCarried("@Platform(" + option + ")", remedy);
            }
        });
        if (!properties.get("helper").isEmpty()) {
            verdicts.notCarried(
                    "@Properties(helper)",
                    "Put its methods in a class that does not extend the preset, and name that in @Mixin");
        }
        for (String option : values("compiler.*")) {
            if (NEEDLESS_COMPILER_OPTIONS.contains(option)) {
                verdicts.needless("@Platform.compiler " + option);
            } else if (!STANDARD.matcher(option).matches()) {
                verdicts.notCarried(
                        "@Platform(compiler = \"" + option + "\")",
                        "Only a language standard, such as cpp20, can be chosen. Put other flags in CXXFLAGS");
            }
        }
    }

    List<String> headers() {
        return includes().filter(SOURCE.asMatchPredicate().negate()).toList();
    }

    /** Returns the headers of {@code cinclude}, if there are others too. When all are C, reading finds that by itself. */
    List<String> cHeadersAmongOthers() {
        List<String> inC =
                values("cinclude").stream().map(PlatformSettings::unquote).toList();
        return inC.containsAll(headers())
                ? List.of()
                : headers().stream().filter(inC::contains).toList();
    }

    /** Returns whether what has this annotation, or none, is for the platform. */
    boolean appliesTo(@Nullable Platform annotation) {
        return Loader.checkPlatform(annotation, target);
    }

    /** JavaCPP's presets compile a source file by including it, so that is how one is named here too. */
    List<Path> sources(List<Path> includePath) {
        return includes()
                .filter(SOURCE.asMatchPredicate())
                .map(name -> includePath.stream()
                        .map(folder -> folder.resolve(name))
                        .filter(Files::isRegularFile)
                        .findFirst()
                        .orElseThrow(() -> new InputException("the source file " + name + " is in none of "
                                + includePath + ". Add its folder to @Platform(includepath).")))
                .toList();
    }

    List<String> defines() {
        return values("define");
    }

    List<Path> includePath() {
        return paths(values("includepath").stream());
    }

    List<Path> libraryPath() {
        return paths(Stream.concat(values("linkpath").stream(), values("preloadpath").stream()));
    }

    /** Drops JavaCPP's hints for loading ({@code name@.1#other!}): the library's own file says what it is called. */
    List<String> libraries() {
        return names("link");
    }

    List<String> opened() {
        return names("preload");
    }

    private List<String> names(String option) {
        return values(option).stream()
                .map(link -> link.replaceFirst("[@#!].*", ""))
                .distinct()
                .toList();
    }

    /** The newest that is asked for, and at least C++17, which the generated C++ needs. */
    String standard() {
        return USABLE_STANDARDS.stream()
                .filter(values("compiler.*")::contains)
                .findFirst()
                .orElse("cpp17")
                .replace("cpp", "c++");
    }

    List<String> excluded() {
        return values("exclude").stream().map(PlatformSettings::unquote).toList();
    }

    private Stream<String> includes() {
        List<String> excluded = excluded();
        return Stream.concat(values("cinclude").stream(), values("include").stream())
                .map(PlatformSettings::unquote)
                .filter(name -> !excluded.contains(name))
                .distinct();
    }

    private List<String> values(String option) {
        return properties.get("platform." + option);
    }

    static String unquote(String include) {
        return include.replaceAll("^[<\"]|[>\"]$", "");
    }

    private static List<Path> paths(Stream<String> names) {
        return names.map(name -> Path.of(name).toAbsolutePath().normalize()).toList();
    }
}
