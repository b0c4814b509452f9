package dev.gatun.maven;

import java.io.File;
import java.io.IOException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/**
 * Makes the project's jar a multi-release jar for Java 17 and 22, in which only 22 and later see the
 * {@code MemorySegment} overloads. Compile the classes with source and target 17, and no release.
 */
@Mojo(name = "multi-release", defaultPhase = LifecyclePhase.PACKAGE, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class MultiReleaseMojo extends AbstractMojo {
    /** Skips the goal. */
    @Parameter(property = "gatun.skip", defaultValue = "false")
    private boolean skip;

    @Parameter(defaultValue = "${project}", readonly = true)
    private MavenProject project;

    /** Maven makes it. */
    public MultiReleaseMojo() {}

    @Override
    public void execute() throws MojoFailureException {
        if (skip) {
            return;
        }
        File jar = project.getArtifact().getFile();
        if (jar == null || !jar.isFile()) {
            throw new MojoFailureException(
                    "The goal multi-release needs the project's jar, so it must run in the phase package.");
        }
        try {
            MultiReleaseJar.split(jar.toPath());
        } catch (IOException e) {
            throw new MojoFailureException("Cannot make " + jar + " a multi-release jar: " + e.getMessage(), e);
        }
    }
}
