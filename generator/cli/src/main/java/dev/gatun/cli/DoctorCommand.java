package dev.gatun.cli;

import dev.gatun.clang.Libclang;
import dev.gatun.request.InputException;
import dev.gatun.toolchain.CompilerFacts;
import dev.gatun.toolchain.CudaSearch;
import dev.gatun.toolchain.CudaToolkit;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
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
        boolean hasCuda = check("CUDA", () -> cuda(platform));
        return ready && (hasCuda || platform != Platform.LINUX_X86_64_CUDA) ? 0 : Main.INPUT_AT_FAULT;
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

    private static String cuda(Platform platform) {
        if (platform.base() != Platform.LINUX_X86_64_CUDA.base()) {
            return "not used on this platform";
        }
        CudaSearch search = CudaSearch.of(System.getenv(), List.of());
        List<CudaToolkit> toolkits = search.toolkits();
        List<CudaToolkit> found =
                toolkits.stream().filter(CudaToolkit::hasRuntime).toList();
        if (found.isEmpty()) {
            throw new InputException("only " + Platform.LINUX_X86_64_CUDA.classifier() + " needs it, and it is not in "
                    + toolkits.stream().map(CudaToolkit::toString).collect(Collectors.joining(", "))
                    + ": install the CUDA toolkit, or set CUDA_HOME to it");
        }
        return found.stream().map(DoctorCommand::contents).collect(Collectors.joining("\n" + " ".repeat(10)));
    }

    /** A toolkit may be partial. */
    private static String contents(CudaToolkit toolkit) {
        boolean hasNvcc = Files.exists(toolkit.root().resolve("bin/nvcc"));
        return toolkit
                + (hasNvcc ? " with nvcc" : " without nvcc")
                + (toolkit.isSystem() ? "" : ", and the libraries " + String.join(", ", toolkit.libraryNames()));
    }
}
