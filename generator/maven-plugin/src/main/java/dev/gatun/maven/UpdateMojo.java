package dev.gatun.maven;

import java.io.File;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;

/**
 * Reads the headers again for every platform, reports the changes and rewrites each {@code NAME.api}. It builds
 * nothing.
 */
@Mojo(name = "update", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
public final class UpdateMojo extends GatunMojo {
    @Inject
    public UpdateMojo(ToolchainManager toolchains) {
        super(toolchains, "update");
    }

    @Override
    void finish(MavenProject project, File sources) {}
}
