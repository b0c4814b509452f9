package dev.gatun.shim;

import dev.gatun.rebind.KeptText;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Dialect;
import dev.gatun.request.Lists;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Chooses between the target's compiler and Gatun's own, which is quicker. */
record ThunkCompiler(Toolchain toolchain, BindRequest request, Path work) {
    /** The macro by which a user says that the headers' names for types may differ from the library's. */
    private static final String ANY_COMPILER = "GATUN_ANY_COMPILER";

    private static final List<String> OWN_NAMES = List.of("__PRETTY_FUNCTION__", "function_name()");
    private static final Pattern FILE_NAME = Pattern.compile("\"[^\"]*(?:/[\\w+-]+|\\w\\.(?:[hit]\\w{0,2}|def))\"");

    Toolchain choose(Dialect dialect, String includes, Path supportHeaders) throws IOException {
        Toolchain quick = toolchain.forThunks();
        // Clang rejects mended headers as they are, and may not know a package's flags.
        if (dialect == Dialect.CPP_MENDED || !request.compilation().flags().isEmpty() || quick.equals(toolchain)) {
            return toolchain;
        }
        boolean alone = request.libraries().isEmpty() && request.sources().isEmpty();
        if (alone || dialect != Dialect.CPP || request.defines().contains(ANY_COMPILER)) {
            return quick;
        }
        Path source = Files.writeString(work.resolve("headers.hpp"), includes);
        Path output = work.resolve("headers.text");
        List<Path> includePath = Lists.union(request.includePath(), List.of(supportHeaders)).stream()
                .map(Path::toAbsolutePath)
                .toList();
        CompileJob job =
                new CompileJob(source, output, request.standard(), includePath, request.defines(), false, work, null);
        boolean read =
                quick.compiler().compileCommand(job).with("-E", "-P").run().succeeded();
        return read && !namesTypes(KeptText.take(output)) ? quick : toolchain;
    }

    /**
     * Some headers make a type's id from the name of a function template, which each compiler spells in its own way. So
     * the thunks must have the library's compiler. A name that goes with its file's is only for a message.
     */
    static boolean namesTypes(String text) {
        for (String name : OWN_NAMES) {
            for (int at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
                int end = text.indexOf(';', at);
                String statement = text.substring(text.lastIndexOf(';', at) + 1, end < 0 ? text.length() : end);
                if ((name.startsWith("_") || statement.contains("current()"))
                        && !FILE_NAME.matcher(statement).find()) {
                    return true;
                }
            }
        }
        return false;
    }
}
