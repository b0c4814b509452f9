package dev.gatun.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/**
 * Signs everything that the project publishes, with GnuPG. Use it in place of {@code maven-gpg-plugin}, which mistakes
 * {@code NAME-platform} for the project's own artifact.
 */
@Mojo(name = "sign", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class SignMojo extends AbstractMojo {
    private static final String PASSPHRASE = "MAVEN_GPG_PASSPHRASE";

    /**
     * The id or address of the key. Without one, nothing is signed. The passphrase comes from
     * {@code MAVEN_GPG_PASSPHRASE}, or from GnuPG's agent.
     */
    @Parameter(property = "gatun.signingKey")
    private String signingKey = "";

    @Parameter(defaultValue = "${project}", readonly = true)
    private MavenProject project;

    /** Maven makes it. */
    public SignMojo() {}

    @Override
    public void execute() throws MojoFailureException {
        if (signingKey.isEmpty()) {
            return;
        }
        try {
            List<Artifact> artifacts = new ArrayList<>(project.getAttachedArtifacts());
            artifacts.add(project.getArtifact());
            sign(project.getArtifactId(), "", "pom", project.getFile());
            for (Artifact each : artifacts) {
                if (each.getFile() != null) {
                    sign(
                            each.getArtifactId(),
                            each.hasClassifier() ? each.getClassifier() : "",
                            each.getArtifactHandler().getExtension(),
                            each.getFile());
                }
            }
        } catch (IOException e) {
            throw new MojoFailureException("Cannot sign with gpg: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MojoFailureException("Interrupted while gpg ran", e);
        }
    }

    private void sign(String artifactId, String classifier, String extension, File file)
            throws IOException, InterruptedException {
        Path signature = Files.createDirectories(Path.of(project.getBuild().getDirectory(), "gatun", "signatures"))
                .resolve(artifactId + "-" + classifier + "." + extension + ".asc");
        String passphrase = System.getenv(PASSPHRASE);
        List<String> command =
                new ArrayList<>(List.of("gpg", "--batch", "--yes", "--armor", "--local-user", signingKey));
        command.addAll(passphrase == null ? List.of() : List.of("--pinentry-mode", "loopback", "--passphrase-fd", "0"));
        command.addAll(List.of("--output", signature.toString(), "--detach-sign", file.getAbsolutePath()));
        Process gpg = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (Writer input = gpg.outputWriter(UTF_8)) {
            input.write(passphrase == null ? "" : passphrase + "\n");
        }
        String said = new String(gpg.getInputStream().readAllBytes(), UTF_8);
        if (gpg.waitFor() != 0) {
            throw new IOException(said.strip());
        }
        Attachments.add(project, artifactId, classifier, extension + ".asc", signature.toFile());
    }
}
