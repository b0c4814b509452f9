package dev.gatun.cuda;

import dev.gatun.request.InputException;
import dev.gatun.toolchain.Platform;
import java.util.Locale;
import java.util.stream.Stream;

/** The values of {@code gatun.cuda} in a build. */
public enum CudaMode {
    /** Real in the {@code -cuda} classifier, and stubs in the others, whatever this machine has. */
    AUTO,
    /** Real in whichever classifier is built. */
    ON,
    /** Stubs, and no search. */
    OFF;

    public static CudaMode parse(String value) {
        return Stream.of(values())
                .filter(mode -> mode.name().toLowerCase(Locale.ROOT).equals(value))
                .findFirst()
                .orElseThrow(() -> new InputException("gatun.cuda is '" + value + "': use auto, on or off"));
    }

    /** Returns what to build a library that can use CUDA for. */
    public Platform target(Platform asked) {
        Platform cuda = Cuda.PLATFORM;
        if (this == OFF && asked.equals(cuda)) {
            throw new InputException("gatun.cuda is off, but " + cuda.classifier() + " never holds stubs: build "
                    + cuda.base().classifier() + ", or drop the property");
        }
        if (this == ON && !asked.equals(cuda) && !asked.equals(cuda.base())) {
            throw new InputException("gatun.cuda is on, but Gatun has no CUDA for " + asked.classifier() + ": build "
                    + cuda.classifier() + ", or drop the property to get stubs");
        }
        return this == ON ? cuda : asked;
    }
}
