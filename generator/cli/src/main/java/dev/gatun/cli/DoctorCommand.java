package dev.gatun.cli;

import dev.gatun.clang.Libclang;
import dev.gatun.cuda.Cuda;
import dev.gatun.request.InputException;
import dev.gatun.toolchain.CompilerFacts;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import javax.tools.ToolProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code gatun doctor}. */
@Command(
        name = "doctor",
        description =
                "Shows the JDK, libclang, compiler and CUDA found for a platform, and how to get what is missing.",
        footer = {"  gatun doctor", "  gatun doctor --platform windows-x86_64"})
final class DoctorCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private PlatformOption target = new PlatformOption();

    @Override
    public Integer call() {
        Platform platform = target.get();
        print("platform", platform.classifier());
        boolean ready = check("JDK", DoctorCommand::jdk);
        ready &= check("libclang", DoctorCommand::libclang);
        ready &= check("compiler", () -> compiler(platform));
        boolean hasCuda = check("CUDA", () -> String.join("\n" + " ".repeat(10), Cuda.describeToolkits(platform)));
        return ready && (hasCuda || !platform.equals(Cuda.PLATFORM)) ? 0 : Main.INPUT_AT_FAULT;
    }

    private boolean check(String subject, Supplier<String> finding) {
        try {
            print(subject, finding.get());
            return true;
        } catch (InputException e) {
            print(subject, "missing: " + e.getMessage());
        } catch (UncheckedIOException e) {
            print(subject, "missing: " + Objects.requireNonNull(e.getCause()).getMessage());
        }
        return false;
    }

    private void print(String subject, String finding) {
        spec.commandLine().getOut().printf("%-9s %s%n", subject, finding);
    }

    private static String jdk() {
        String home = System.getProperty("java.home");
        if (ToolProvider.getSystemJavaCompiler() == null) {
            throw new InputException(home + " has no Java compiler: install a JDK, 22 or newer");
        }
        return Runtime.version() + " (" + home + ")";
    }

    private static String libclang() {
        Libclang.symbols();
        return "loaded (" + Libclang.resourceDirectory() + ")";
    }

    private static String compiler(Platform platform) {
        CompilerFacts facts = Toolchain.find(platform).compiler().facts();
        return facts.version() + " for " + facts.triple() + " (" + facts.command() + ")";
    }
}
