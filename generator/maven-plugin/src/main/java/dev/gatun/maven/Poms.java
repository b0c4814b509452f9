package dev.gatun.maven;

import dev.gatun.client.PlatformPom;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.Scm;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Writes the POMs that are published. They have no parent, and nothing that the project inherits from Gatun's. */
record Poms(MavenProject project, Path folder) {
    File writeForConsumers() throws IOException {
        Model pom = described(project.getArtifactId());
        for (Dependency dependency : project.getDependencies()) {
            if (!"test".equals(dependency.getScope())) {
                pom.addDependency(dependency.clone());
            }
        }
        return write(pom);
    }

    File writeForPlatform(String artifactId, List<String> classifiers) throws IOException {
        File file = write(described(artifactId));
        String elements =
                PlatformPom.elements(project.getGroupId(), project.getArtifactId(), project.getVersion(), classifiers);
        Files.writeString(
                file.toPath(), Files.readString(file.toPath()).replace("</project>", elements + "</project>"));
        return file;
    }

    private Model described(String artifactId) {
        Model all = project.getModel();
        Model pom = new Model();
        pom.setModelVersion("4.0.0");
        pom.setGroupId(project.getGroupId());
        pom.setArtifactId(artifactId);
        pom.setVersion(project.getVersion());
        pom.setName(project.getName());
        pom.setOrganization(all.getOrganization());
        pom.setDescription(says(Model::getDescription) ? all.getDescription() : null);
        pom.setUrl(says(Model::getUrl) ? all.getUrl() : null);
        pom.setScm(says(Model::getScm) ? scm(all.getScm()) : null);
        pom.setLicenses(says(model -> model.getLicenses().stream().findAny().orElse(null)) ? all.getLicenses() : null);
        pom.setDevelopers(
                says(model -> model.getDevelopers().stream().findAny().orElse(null)) ? all.getDevelopers() : null);
        return pom;
    }

    /** Maven inherits each of its parts alone. */
    private Scm scm(Scm merged) {
        Scm own = new Scm();
        own.setUrl(says(model -> model.getScm() == null ? null : model.getScm().getUrl()) ? merged.getUrl() : null);
        own.setConnection(
                says(model -> model.getScm() == null ? null : model.getScm().getConnection())
                        ? merged.getConnection()
                        : null);
        own.setDeveloperConnection(merged.getDeveloperConnection());
        own.setTag(merged.getTag());
        return own;
    }

    /** Returns whether the project, or a parent that is not Gatun's, has an element. */
    private boolean says(Function<Model, @Nullable Object> element) {
        for (MavenProject each = project;
                each != null && !each.getId().startsWith("dev.gatun:gatun-sdk:");
                each = each.getParent()) {
            if (element.apply(each.getOriginalModel()) != null) {
                return true;
            }
        }
        return false;
    }

    private File write(Model pom) throws IOException {
        Path file = folder.resolve(pom.getArtifactId() + ".pom");
        try (Writer out = Files.newBufferedWriter(file)) {
            new MavenXpp3Writer().write(out, pom);
        }
        return file.toFile();
    }
}
