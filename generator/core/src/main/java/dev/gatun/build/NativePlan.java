package dev.gatun.build;

import dev.gatun.request.BindRequest;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.toolchain.Platform;
import java.util.List;

/**
 * How one binding's native side is to be built.
 *
 * @param request with what was found of the SDK added, or with the sources that need it left out
 * @param stubbed the libraries that stubs stand in for
 * @param realOn the classifier in which those are real
 */
public record NativePlan(BindRequest request, Sdk sdk, List<OptionalLibrary> stubbed, String realOn) {
    /** Returns a plan with no stubs. */
    public static NativePlan real(BindRequest request, Sdk sdk) {
        return new NativePlan(request, sdk, List.of(), request.classifier());
    }

    /** Returns whether all that the binding has is a stub, so that it can be built from an API with no headers. */
    public boolean stubsEverything() {
        return stubbed.stream().anyMatch(library -> library.isOwn() && library.isWholeBinding());
    }

    /**
     * Returns where in a class path the runtime looks for the libraries. A build that may fail to load has a folder of
     * its own, so that the plain one can lie beside it. Any other extension takes the plain build's place.
     */
    public String folder() {
        Platform platform = Platform.parse(request.classifier());
        return request.javaPackage().replace('.', '/') + "/"
                + (sdk.usesInstalledLibraries() ? platform : platform.base()).classifier() + "/";
    }

    public NativePlan withRequest(BindRequest request) {
        return new NativePlan(request, sdk, stubbed, realOn);
    }
}
