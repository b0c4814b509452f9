package dev.gatun.locate;

import dev.gatun.request.BindRequest;
import dev.gatun.request.Packages;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Path;

/** Completes a request with what its packages say. */
public final class Locator {
    /** A folder that lasts from one build to the next. It is only asked for if there is a project to build. */
    public interface Folder {
        Path get() throws IOException;
    }

    private Locator() {}

    public static BindRequest complete(BindRequest request, Path work, Folder kept, Reporter reporter)
            throws IOException {
        Packages packages = request.linkage().packages();
        if (packages.equals(Packages.NONE)) {
            return request;
        }
        Toolchain toolchain = Toolchain.find(Platform.parse(request.classifier()));
        CompilerFlags flags = new CompilerFlags(request, toolchain, reporter);
        flags.add(packages.flags(), Path.of(""));
        if (!packages.modules().isEmpty()) {
            flags.add(
                    PkgConfigQuery.flagsOf(packages.modules(), request.libraryPath(), toolchain.platform()),
                    Path.of(""));
        }
        if (!packages.targets().isEmpty()) {
            Path folder = (packages.project().isPresent() ? kept.get() : work)
                    .resolve("cmake")
                    .toAbsolutePath();
            CMakeQuery query = new CMakeQuery(packages, request.libraryPath(), toolchain, folder, reporter);
            flags.add(query.flags(), query.buildFolder());
        }
        return flags.request();
    }
}
