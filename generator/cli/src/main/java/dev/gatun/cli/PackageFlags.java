package dev.gatun.cli;

import dev.gatun.locate.CompilerFlags;
import dev.gatun.request.InputException;
import dev.gatun.request.Packages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The flags that say where to ask what a library needs. */
final class PackageFlags {
    private static final String COMPILER_FLAG = "--compiler-flag";

    @Option(
            names = "--pkg-config",
            paramLabel = "MODULE",
            description = "Ask pkg-config for the folders, macros and libraries that this module needs.")
    private List<String> modules = new ArrayList<>();

    @Option(
            names = "--cmake",
            paramLabel = "[PACKAGE=]TARGET",
            description = "Ask CMake for the folders, macros, libraries and language standard of this target. Name its "
                    + "package if the target does not start with that name.")
    private List<String> targets = new ArrayList<>();

    @Option(
            names = "--cmake-project",
            paramLabel = "DIR",
            description = "The folder of your own CMake project that has the target. Gatun then builds the target, and "
                    + "looks for no installed package.")
    private @Nullable Path project;

    @Option(names = "--cmake-option", paramLabel = "NAME=VALUE", description = "A variable to set for CMake.")
    private List<String> options = new ArrayList<>();

    @Option(names = COMPILER_FLAG, hidden = true)
    private List<String> flags = new ArrayList<>();

    Packages get() {
        if (targets.isEmpty() && (project != null || !options.isEmpty())) {
            throw new InputException("--cmake-project and --cmake-option need a target: add --cmake");
        }
        return new Packages(
                List.copyOf(modules),
                List.copyOf(targets),
                Optional.ofNullable(project),
                List.copyOf(options),
                List.copyOf(flags));
    }

    /** Lets a command take a compiler's own flags, such as {@code -pthread}, whose syntax picocli does not have. */
    static final class OfCompilers implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // picocli's interface has it.
        public boolean preprocess(
                Stack<String> arguments, CommandSpec command, ArgSpec argument, Map<String, Object> info) {
            int left = 0;
            // The first argument is on top.
            for (int i = arguments.size() - 1; i >= 0 && !arguments.get(i).equals("--"); i--) {
                left = left > 0 ? left : CompilerFlags.wordsOf(arguments.get(i));
                if (left > 0) {
                    arguments.set(i, COMPILER_FLAG + "=" + arguments.get(i));
                    left--;
                }
            }
            return false;
        }
    }
}
