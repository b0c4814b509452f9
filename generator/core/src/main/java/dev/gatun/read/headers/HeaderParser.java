package dev.gatun.read.headers;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.Diagnostic;
import dev.gatun.clang.TranslationUnit;
import dev.gatun.cpp.Directives;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Dialect;
import dev.gatun.request.InputException;
import dev.gatun.request.Lists;
import dev.gatun.thunk.SupportHeaders;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs clang, or the target's compiler, on the headers of a request. */
final class HeaderParser {
    private static final int ERRORS_SHOWN = 10;

    /** The flags that change what headers declare, and that clang has too. */
    private static final Pattern SEEN_BY_HEADERS = Pattern.compile(
            "-include.+|-m(?:arch=|sse|ssse|avx|fma|f16c|bmi|aes|pclmul|popcnt|ms-bitfields).*|-f(?:short-(?:enums|wchar)|(?:un)?signed-char|pack-struct.*|ms-extensions)");

    private static final String EXTENSIONS = "_GNU_SOURCE";

    private final BindRequest request;
    private final Toolchain toolchain;
    private final Path work;
    private final Path support;

    HeaderParser(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        this.request = request;
        this.toolchain = toolchain;
        this.work = work.toAbsolutePath();
        support = SupportHeaders.writeTo(this.work);
    }

    BindRequest request() {
        return request;
    }

    Path work() {
        return work;
    }

    Path supportHeader(String name) {
        return support.resolve("gatun").resolve(name + ".hpp");
    }

    /** Parses the headers themselves as C++. */
    ParsedHeaders parse(Dialect dialect, List<String> clashes) throws IOException {
        String includes = HeaderIncludes.includes(request, dialect);
        return parse(new ParsedHeaders.View(dialect, includes, clashes, List.of(), List.of(), null), null);
    }

    /** Takes the bound files if the view does not include the headers. */
    ParsedHeaders parse(ParsedHeaders.View view, @Nullable BoundFiles known) throws IOException {
        Path umbrella = Files.writeString(work.resolve("headers.hpp"), afterPrelude("probes", view));
        List<String> arguments = new ArrayList<>(argumentsOfCpp());
        arguments.addAll(view.flags());
        TranslationUnit unit = TranslationUnit.ofHeader(umbrella, ParsedHeaders.with(arguments, "-xc++-header"));
        List<Cursor> topLevel = unit.root().children();
        BoundFiles boundFiles = known == null ? boundFiles(topLevel, umbrella) : known;
        return new ParsedHeaders(
                unit, arguments, view, boundFiles, topLevel, ParsedHeaders.flatten(topLevel, boundFiles));
    }

    /** Parses some other C++, with the flags that the headers get. */
    TranslationUnit parseCpp(String fileName, String text) throws IOException {
        return TranslationUnit.ofHeader(
                Files.writeString(work.resolve(fileName), text), ParsedHeaders.with(argumentsOfCpp(), "-xc++-header"));
    }

    /** Returns the file that includes the headers in C, which {@link #parseAsC} writes. */
    Path fileOfC() {
        return work.resolve("headers.c");
    }

    /**
     * Parses the headers as C. They get the C library's extensions, as they would from g++, unless they need the names
     * of those for themselves.
     */
    TranslationUnit parseAsC() throws IOException {
        boolean extended =
                toolchain.compiler().facts().defines().stream().anyMatch(each -> each.startsWith(EXTENSIONS));
        TranslationUnit unit = parseAsC(extended ? "#ifndef %1$s\n#define %1$s 1\n#endif\n".formatted(EXTENSIONS) : "");
        if (!extended || unit.errors().isEmpty()) {
            return unit;
        }
        unit.close();
        return parseAsC("#undef " + EXTENSIONS + "\n");
    }

    private TranslationUnit parseAsC(String start) throws IOException {
        Files.writeString(fileOfC(), start + HeaderIncludes.inC(request));
        return TranslationUnit.ofHeader(fileOfC(), argumentsOfC());
    }

    List<String> argumentsOfC() {
        return ParsedHeaders.with(commonArguments(), "-xc-header", "-std=gnu17");
    }

    private List<String> argumentsOfCpp() {
        return ParsedHeaders.with(commonArguments(), "-I" + support, "-std=" + request.standard());
    }

    private List<String> commonArguments() {
        List<String> arguments = new ArrayList<>(toolchain.clangArguments());
        arguments.addAll(HeaderIncludes.flags(request));
        request.compilation().flags().stream()
                .filter(SEEN_BY_HEADERS.asMatchPredicate())
                .forEach(arguments::add);
        return ParsedHeaders.with(
                arguments,
                "-w",
                "-fno-spell-checking",
                "-fparse-all-comments",
                "-fretain-comments-from-system-headers");
    }

    BoundFiles boundFiles(List<Cursor> topLevel, Path umbrella) {
        return new BoundFiles(
                topLevel,
                umbrella,
                toolchain.systemIncludeRoots(),
                support,
                request.options().excluded(),
                new Directives(request.directives())::wantOnlyConstantsOf);
    }

    /**
     * Returns false if the target's compiler rejects the headers. It is not asked if it is clang, whose answer is known.
     * Most headers do without the prelude, which takes longer to compile than they do.
     */
    boolean otherCompilerAccepts(ParsedHeaders.View view) throws IOException {
        return toolchain.compiler().facts().isClang()
                || compile("accepted.cpp", "#include <cstdint>\n" + view.includes())
                        .succeeded()
                || compile("accepted.cpp", afterPrelude("gatun", view)).succeeded();
    }

    /** Runs the target's compiler. */
    Command.Result compile(String fileName, String text) throws IOException {
        CompileJob job = new CompileJob(
                Files.writeString(work.resolve(fileName), text),
                work.resolve(fileName + ".obj"),
                request.standard(),
                Lists.union(
                        request.includePath().stream().map(Path::toAbsolutePath).toList(), List.of(support)),
                request.defines(),
                false,
                work,
                null);
        return toolchain.compiler().compileCommand(job).run();
    }

    private static String afterPrelude(String prelude, ParsedHeaders.View view) {
        return String.join("\n", SupportHeaders.includeWithout(prelude, view.clashes())) + "\n" + view.includes();
    }

    InputException failure(String problem, List<Diagnostic> errors) {
        String shown = errors.stream()
                .limit(ERRORS_SHOWN)
                .map(error -> Path.of(error.location().file()).startsWith(work)
                        ? "error: " + error.message()
                        : error.formatted())
                .collect(Collectors.joining("\n"));
        boolean missing = errors.stream().anyMatch(error -> error.message().contains("file not found"));
        return new InputException(problem + ":\n" + shown
                + (missing
                        ? "\nCheck the name, or add the folder that holds the file with -I, or to a preset's includepath."
                        : ""));
    }
}
