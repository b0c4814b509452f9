package dev.gatun.cuda;

import dev.gatun.build.NativePlan;
import dev.gatun.request.BindRequest;
import dev.gatun.request.InputException;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Environment;
import java.nio.file.Path;
import java.util.List;

/** Whether one binding is built against the real CUDA or against stubs, and what became of each of its libraries. */
public final class CudaPlan {
    private static final String CUDA = Cuda.PLATFORM.classifier();

    private final NativePlan natives;
    private final List<Verdict> verdicts;
    private final Environment environment;

    private CudaPlan(NativePlan natives, List<Verdict> verdicts, Environment environment) {
        this.natives = natives;
        this.verdicts = verdicts;
        this.environment = environment;
    }

    /** A request that has nothing to do with CUDA comes out as it went in. */
    public static CudaPlan of(BindRequest asked, List<OptionalLibrary> optional, CudaMode mode) {
        Environment environment = new Environment(System.getenv());
        if (asked.classifier().equals(CUDA)) {
            CudaLibraries.Found found = new CudaLibraries(asked, environment).libraries(optional);
            return new CudaPlan(
                    NativePlan.real(found.request(), new CudaSdk(environment, true)), found.verdicts(), environment);
        }
        List<Path> sources = asked.sources().stream()
                .filter(source -> !Nvcc.compiles(source))
                .toList();
        if (sources.size() < asked.sources().size() && optional.stream().allMatch(OptionalLibrary::isSeparate)) {
            throw new InputException(".cu files compile only for " + CUDA + ". Build for that, or have a preset name"
                    + " the headers that declare their functions in @Stubbable(headers = ...).");
        }
        BindRequest request = asked.compiling(asked.headers(), sources, asked.includePath());
        if (mode != CudaMode.OFF && optional.stream().anyMatch(OptionalLibrary::isSeparate)) {
            request = new CudaLibraries(request, environment).headers(optional);
        }
        String why = "because " + (mode == CudaMode.OFF ? "gatun.cuda is off" : asked.classifier() + " is not " + CUDA);
        return new CudaPlan(
                new NativePlan(request, new CudaSdk(environment, false), optional, CUDA),
                optional.stream()
                        .map(library -> new Verdict(library.label(), Verdict.Kind.STUBBED, why))
                        .toList(),
                environment);
    }

    /** Says what is real and what is stubbed. If a library or nvcc is missing, fails now and not after a long reading. */
    public static void announce(List<CudaPlan> plans, Reporter reporter) {
        Verdict.announce(plans.stream().flatMap(plan -> plan.verdicts.stream()).toList(), reporter);
        for (CudaPlan plan : plans) {
            if (plan.natives.request().sources().stream().anyMatch(Nvcc::compiles)) {
                Nvcc.find(plan.environment);
            }
        }
    }

    public NativePlan natives() {
        return natives;
    }
}
