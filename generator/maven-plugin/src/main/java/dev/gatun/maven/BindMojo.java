package dev.gatun.maven;

import java.io.File;
import javax.inject.Inject;
import org.apache.maven.model.Resource;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;

/**
 * Generates the Java bindings of the project's presets and builds their native libraries for one platform or several. Does nothing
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
        super(toolchains, "bind");
    }

    @Override
    void finish(MavenProject project, File sources) {
        project.addCompileSourceRoot(sources.getPath());
        Resource resources = new Resource();
        resources.setDirectory(sources.getPath());
        resources.addExclude("**/*.java");
        project.addResource(resources);
    }
}
