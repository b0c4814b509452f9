package dev.gatun.maven;

import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.toolchain.ToolchainManager;

/**
 * Generates the Java bindings of the project's presets and builds their native libraries for one platform. Does nothing
 * when no input has changed since the last run.
 */
@Mojo(
        name = "bind",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public final class BindMojo extends GatunMojo {
    @Inject
    public BindMojo(ToolchainManager toolchains) {
        super(toolchains, false);
    }
}
