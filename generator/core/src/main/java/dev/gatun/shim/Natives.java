package dev.gatun.shim;

import dev.gatun.build.Folders;
import dev.gatun.build.LibraryBundle;
import dev.gatun.build.NativeFiles;
import dev.gatun.build.NativePlan;
import dev.gatun.build.SystemVersions;
import dev.gatun.emit.JavaEmitter;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Api;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;

/**
 * The native half of one binding for one platform.
 *
 * @param unavailable what this target could not build, by C++ name
 */
public record Natives(Map<String, Unavailable> unavailable, NativeFiles files) {
    /** Builds the stubs, if the plan has any, the shim, and what an older Java calls that through. */
    public static Natives build(NativePlan plan, ShimInput input, List<Api> inherited, Path work, Reporter reporter)
            throws IOException {
        Path folder = work.toAbsolutePath();
        Natives built = buildShim(plan, input, inherited, folder, reporter);
        Platform platform = Platform.parse(plan.request().classifier());
        NativeFiles files = built.files()
                .carrying(JniLibrary.build(Toolchain.find(platform), folder.resolve("jni")))
                .carrying(Files.writeString(
                        folder.resolve(plan.request().name() + ".digest"),
                        JavaEmitter.digestOf(PlatformMerger.merge(input.api()))));
        if (platform.os() == Platform.Os.LINUX) {
            reporter.info(SystemVersions.neededBy(files).describe(plan.request().name(), platform));
        }
        return new Natives(built.unavailable(), files);
    }

    /** Copies the files that name what is in the shim, if it has any. */
    public void copySymbols(Path folder) throws IOException {
        for (Path file : Symbols.filesBeside(files.libraries().getLast())) {
            Files.copy(
                    file, Folders.withParent(folder.resolve(file.getFileName())), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static Natives buildShim(
            NativePlan plan, ShimInput input, List<Api> inherited, Path folder, Reporter reporter) throws IOException {
        BindRequest request = plan.request();
        if (!plan.stubbed().isEmpty()) {
            return new StubbedBuild(request, plan.sdk(), folder, reporter).build(input, inherited, plan.stubbed());
        }
        ShimBuilder.Built shim = ShimBuilder.build(input, request, plan.sdk(), folder, reporter);
        List<String> needs =
                plan.sdk().usesInstalledLibraries() ? LibraryBundle.leftToTheMachine(shim.libraries()) : List.of();
        if (!needs.isEmpty()) {
            reporter.info("Not bundled, so " + request.name() + " loads only where they are installed: "
                    + String.join(", ", needs));
        }
        List<String> notes = needs.stream().map(soname -> "needs " + soname).toList();
        return new Natives(
                shim.unavailable(), new NativeFiles(shim.libraries(), List.of(), notes).opening(shim.opened()));
    }
}
