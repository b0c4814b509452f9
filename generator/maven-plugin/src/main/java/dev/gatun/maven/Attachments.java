package dev.gatun.maven;

import java.io.File;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DefaultArtifact;
import org.apache.maven.artifact.handler.DefaultArtifactHandler;
import org.apache.maven.project.MavenProject;

/** Adds files for Maven to install and deploy. Its own helper cannot give one another artifact's name. */
final class Attachments {
    private Attachments() {}

    static void add(MavenProject project, String artifactId, String classifier, String extension, File file) {
        Artifact artifact = new DefaultArtifact(
                project.getGroupId(),
                artifactId,
                project.getVersion(),
                "compile",
                extension,
                classifier.isEmpty() ? null : classifier,
                new DefaultArtifactHandler(extension));
        artifact.setFile(file);
        artifact.setResolved(true);
        project.addAttachedArtifact(artifact);
    }
}
