package dev.gatun.build;

import dev.gatun.clang.UserCache;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/**
 * The user's cached copy of one support object. That unit reads nothing of the bound library, so it serves every shim
 * with the same compiler and settings, and compiling it would be a third of a small build.
 */
record SupportCache(CompileJob job, Path cached) {
    static SupportCache of(CompileJob job, Toolchain toolchain) throws IOException {
        List<Path> inputs = new ArrayList<>(List.of(job.source()));
        for (Path folder : job.includePath()) {
            Folders.fileNames(folder).forEach(name -> inputs.add(folder.resolve(name)));
        }
        String command = toolchain.compiler().compileCommand(job.anywhere()).toString();
        String digest = Digests.of(toolchain.compiler().facts() + command, inputs);
        return new SupportCache(job, toolchain.cache().resolve("support").resolve(digest + ".obj"));
    }

    /** Puts the object where the job would, and returns whether there was one. */
    boolean restore() throws IOException {
        if (!Files.isRegularFile(cached)) {
            return false;
        }
        Files.deleteIfExists(UnitCompiler.stampOf(job.object()));
        Files.copy(cached, Folders.withParent(job.object()), StandardCopyOption.REPLACE_EXISTING);
        return true;
    }

    /** Keeps the object that the job made. */
    void store() throws IOException {
        UserCache.offer(cached, Files.readAllBytes(job.object()));
    }
}
