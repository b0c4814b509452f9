package dev.gatun.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.cuda.Cuda;
import dev.gatun.pipeline.Binder;
import dev.gatun.request.InputException;
import dev.gatun.toolchain.Platform;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. */
@Command(
        name = "gatun",
        description = "Turns C and C++ headers into Java bindings.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        usageHelpWidth = 100,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:done", "1:the input or this machine is at fault", "2:wrong usage"},
        footerHeading = "%nExamples:%n",
        footer = {"  gatun bind shapes.hpp --package shapes --name shapes --run Main.java", "  gatun bind --help"})
public final class Main {
    static final int INPUT_AT_FAULT = 1;

    private Main() {}

    public static void main(String[] arguments) {
        Parent.follow();
        PrintWriter out = new PrintWriter(System.out, true, UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, UTF_8);
        // Standard output is for results, which a program may parse. What a preset's own code prints is none.
        System.setOut(System.err);
        System.exit(execute(commandLine(out, err, subcommands()), arguments));
    }

    static Object[] subcommands() {
        return new Object[] {
            new BindCommand(Binder::bind),
            new InitCommand(),
            new UpdateCommand(),
            new DiffCommand(),
            new DoctorCommand(),
            new StubsCommand(),
            new ToolchainCommand(),
            new BuildProjectCommand()
        };
    }

    static int execute(CommandLine gatun, String... arguments) {
        try {
            return gatun.execute(arguments);
        } catch (OutOfMemoryError | StackOverflowError e) {
            return report(gatun, Failure.describe(e).orElseThrow());
        }
    }

    static CommandLine commandLine(PrintWriter out, PrintWriter err, Object... subcommands) {
        CommandLine gatun = new CommandLine(new Main());
        for (Object subcommand : subcommands) {
            gatun.addSubcommand(subcommand);
        }
        return gatun.setOut(out)
                .setErr(err)
                // A header's name may start with an @.
                .setExpandAtFiles(false)
                .registerConverter(Platform.class, Main::platform)
                .setParameterExceptionHandler((e, _) -> reportUsage(e))
                .setExecutionExceptionHandler(Main::reportFailure);
    }

    private static Platform platform(String classifier) {
        try {
            return Cuda.requireSupported(Platform.parse(classifier));
        } catch (InputException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    private static int reportUsage(ParameterException e) {
        CommandLine command = e.getCommandLine();
        PrintWriter err = command.getErr();
        err.println("gatun: " + e.getMessage());
        UnmatchedArgumentException.printSuggestions(e, err);
        err.println("See `" + command.getCommandSpec().qualifiedName() + " --help`.");
        return CommandLine.ExitCode.USAGE;
    }

    /** Anything that is not rethrown is the user's to mend, and a stack trace would not help with that. */
    private static int reportFailure(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        return report(command, Failure.describe(failure).orElseThrow(() -> failure));
    }

    private static int report(CommandLine command, String message) {
        command.getErr().println("gatun: error: " + message);
        return INPUT_AT_FAULT;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"gatun " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
