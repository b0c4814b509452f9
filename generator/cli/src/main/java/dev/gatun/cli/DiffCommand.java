package dev.gatun.cli;

import dev.gatun.diff.ApiDiff;
import dev.gatun.diff.MarkdownReport;
import dev.gatun.diff.TextReport;
import dev.gatun.format.ApiFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code gatun diff}. */
@Command(
        name = "diff",
        description = "Reports what changed from one API file to another, breaking changes first. The exit status is 1"
                + " if a change breaks programs.",
        exitCodeList = {"0:no change breaks programs", "1:one does, or a file cannot be read", "2:wrong usage"},
        footer = {
            "  gatun diff old/shapes.api shapes.api",
            "  gatun diff <(git show main:shapes.api) shapes.api --format markdown"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the parameters.
final class DiffCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        MARKDOWN,
        JSON;

        /** picocli takes this as the option's value. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "OLD.api", description = "The API that programs were written against.")
    private Path older;

    @Parameters(index = "1", paramLabel = "NEW.api", description = "The API that replaces it.")
    private Path newer;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text, markdown or json. Default: text.")
    private Format format = Format.TEXT;

    @Override
    public Integer call() throws IOException {
        ApiDiff diff = ApiDiff.of(ApiFile.read(older), ApiFile.read(newer));
        PrintWriter out = spec.commandLine().getOut();
        out.print(
                switch (format) {
                    case TEXT -> TextReport.of(diff);
                    case MARKDOWN -> MarkdownReport.of(diff);
                    case JSON -> JsonReport.of(diff);
                });
        out.flush();
        return diff.isBreaking() ? Main.INPUT_AT_FAULT : 0;
    }
}
