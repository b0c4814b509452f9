package dev.gatun.read;

import dev.gatun.read.headers.ParsedHeaders;
import dev.gatun.request.BindRequest;
import dev.gatun.request.InputException;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A preset may define a macro only to lead JavaCPP's parser past some lines, and the headers need not compile with it. */
public final class ParserMacros {
    private ParserMacros() {}

    /** Returns the request without such macros, if that is what makes its headers compile. */
    public static BindRequest dropIfHarmful(BindRequest request, Path work, Reporter reporter) throws IOException {
        List<String> macros = request.options().parserMacros();
        if (macros.isEmpty() || compiles(request, work)) {
            return request;
        }
        BindRequest plain = request.defining(request.defines().stream()
                .filter(each -> !macros.contains(each))
                .toList());
        if (!compiles(plain, work)) {
            return request;
        }
        reporter.info(
                "The headers do not compile with the macros of Info.define, which JavaCPP gives only to its parser. So these stay undefined: "
                        + String.join(", ", macros) + ".");
        return plain;
    }

    private static boolean compiles(BindRequest request, Path work) throws IOException {
        Path folder = Files.createDirectories(work.resolve("macros").toAbsolutePath());
        try (var _ = ParsedHeaders.of(request, Toolchain.find(Platform.parse(request.classifier())), folder)) {
            return true;
        } catch (InputException reportedByTheReading) {
            return false;
        }
    }
}
