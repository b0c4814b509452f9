package dev.gatun.locate;

import dev.gatun.request.BindRequest;
import dev.gatun.request.Compilation;
import dev.gatun.request.Linkage;
import dev.gatun.request.Lists;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sorts the words of a compiler's command line into the parts of a request. */
public final class CompilerFlags {
    private static final Pattern WITH_VALUE =
            Pattern.compile("(-isystem|-idirafter|-iquote|-include|-framework|-external:I|-[IDULl]|[-/]LIBPATH:)(.*)");

    /** Gatun gives these itself, or they change nothing that a program can see. */
    private static final Pattern NEEDLESS =
            Pattern.compile("-(?:pthread|shared|rdynamic|dynamiclib|pipe|w|O.*|g.*|W(?!l,).*"
                    + "|f(?:PIC|pic|exceptions|visibility.*|diagnostics.*)|nostdlib\\+\\+|mmacosx-version-min=.*"
                    + "|Wl,(?:--?export-dynamic|--(?:no-)?as-needed|--(?:start|end)-group|-z,.*|-O.*|-headerpad.*|--dependency-file.*|--major-image.*))"
                    + "|/(?:EHsc|GR|W\\d|M[DT]|O\\w+|machine:\\w+|INCREMENTAL.*|nologo)|-M[DT]");

    private static final Pattern RUN_PATH = Pattern.compile("-Wl,-(?:rpath|rpath-link|R)[,=](.*)");
    private static final Pattern LIBRARY_FILE =
            Pattern.compile("(?:lib)?(.+?)(?:\\.\\d+)*\\.(?:dll\\.a|a|so|dylib|tbd|lib|dll)[.\\d]*");

    private final BindRequest request;
    private final Toolchain toolchain;
    private final Reporter reporter;
    private final Set<Path> includePath;
    private final Set<String> defines = new LinkedHashSet<>();
    private final Set<Path> libraryPath;
    private final SequencedSet<String> libraries;
    private final List<String> others;
    private String standard;

    CompilerFlags(BindRequest request, Toolchain toolchain, Reporter reporter) {
        this.request = request;
        this.toolchain = toolchain;
        this.reporter = reporter;
        includePath = new LinkedHashSet<>(request.includePath());
        libraryPath = new LinkedHashSet<>(request.libraryPath());
        libraries = new LinkedHashSet<>(request.libraries());
        others = new ArrayList<>(request.compilation().flags());
        standard = request.standard();
    }

    /** Returns how many words a flag takes that only a compiler has, and zero for any other word. */
    public static int wordsOf(String word) {
        if (word.matches("-(?:isystem|idirafter|iquote|include|framework|U)")) {
            return 2;
        }
        return word.matches("-(?:pthread|rdynamic|(?:isystem|idirafter|iquote|std=|[UfmW]).+|O.?|g\\d?)") ? 1 : 0;
    }

    /** Relative paths start at {@code folder}. */
    void add(List<String> words, Path folder) {
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            Matcher valued = WITH_VALUE.matcher(word);
            Matcher runPath = RUN_PATH.matcher(word);
            if (valued.matches()) {
                add(
                        valued.group(1),
                        valued.group(2).isEmpty() && rest.hasNext() ? rest.next() : valued.group(2),
                        folder);
            } else if (runPath.matches()) {
                Stream.of(runPath.group(1).split(":", -1))
                        .filter(each -> each.startsWith("/"))
                        .forEach(each -> addLibraryFolder(Path.of(each)));
            } else if (word.matches("-std[=:].*")) {
                raiseStandard(word.substring("-std=".length()));
            } else if (!word.startsWith("-")
                    && LIBRARY_FILE.matcher(new File(word).getName()).matches()) {
                addLibraryFile(word, folder);
            } else if (word.startsWith("-Wl,") && !NEEDLESS.matcher(word).matches()) {
                reporter.warn(
                        "The linker's flag " + word + " is left out. If the library needs it, put it in LDFLAGS.");
            } else if (!NEEDLESS.matcher(word).matches() && !others.contains(word)) {
                others.add(word);
            }
        }
    }

    private void add(String flag, String value, Path folder) {
        switch (flag) {
            case "-D" -> defines.add(value);
            case "-U" -> defines.removeIf(define -> nameOf(define).equals(value));
            case "-l" -> libraries.addLast(value);
            case "-L", "-LIBPATH:", "/LIBPATH:" -> addLibraryFolder(folder.resolve(value));
            case "-include" -> others.add(flag + value);
            case "-framework" -> others.add("-Wl,-framework," + value);
            default -> {
                Path include = folder.resolve(value).normalize();
                if (!toolchain.compiler().facts().includePath().contains(include)) {
                    includePath.add(include);
                }
            }
        }
    }

    /** What is in the compiler's own folders is the system's, and is not bundled. */
    private void addLibraryFolder(Path folder) {
        if (!toolchain.compiler().facts().libraryPath().contains(folder.normalize())) {
            libraryPath.add(folder.normalize());
        }
    }

    /** A later mention takes the place of an earlier one, since an archive must follow all that need it. */
    private void addLibraryFile(String word, Path folder) {
        Path file = folder.resolve(word).toAbsolutePath().normalize();
        String fileName = file.getFileName().toString();
        String name = LIBRARY_FILE
                .matcher(fileName)
                .replaceFirst(fileName.endsWith(".lib") && fileName.startsWith("lib") ? "lib$1" : "$1");
        if (Files.notExists(file)) {
            libraries.addLast(name);
            return;
        }
        addLibraryFolder(file.resolveSibling(""));
        boolean foundByName = toolchain
                .findLibrary(name, List.of(file.resolveSibling("")))
                .filter(found -> found.toFile().length() == file.toFile().length())
                .isPresent();
        libraries.addLast(foundByName || toolchain.platform().os() != Platform.Os.LINUX ? name : ":" + fileName);
    }

    private void raiseStandard(String asked) {
        String plain = asked.replace("2a", "20").replace("2b", "23").replace("2c", "26");
        if (plain.matches("(?:c|gnu)\\+\\+2\\d")
                && plain.substring(plain.length() - 2).compareTo(standard.substring(standard.length() - 2)) > 0) {
            standard = plain;
        }
    }

    private static String nameOf(String define) {
        return define.replaceFirst("(?s)=.*", "");
    }

    /** The user's own definitions win. */
    BindRequest request() {
        Set<String> own = request.defines().stream().map(CompilerFlags::nameOf).collect(Collectors.toSet());
        List<String> found =
                defines.stream().filter(define -> !own.contains(nameOf(define))).toList();
        return request.with(
                new Compilation(
                        request.headers(),
                        request.sources(),
                        List.copyOf(includePath),
                        Lists.union(request.defines(), found),
                        standard,
                        List.copyOf(others)),
                new Linkage(
                        List.copyOf(libraryPath),
                        List.copyOf(libraries),
                        request.linkage().opened(),
                        request.linkage().packages()));
    }
}
