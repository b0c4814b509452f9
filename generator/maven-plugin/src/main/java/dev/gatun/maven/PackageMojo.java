package dev.gatun.maven;

import dev.gatun.client.BuildFailure;
import dev.gatun.client.Packed;
import dev.gatun.client.PlatformPom;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;

/**
 * Prepares the project for publishing. It adds a jar for each platform and the artifact {@code NAME-platform}, and
 * makes the main jar a module. It fails if a native library would not load with the classes.
 */
@Mojo(
        name = "package",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public final class PackageMojo extends GatunMojo {
    @Inject
    public PackageMojo(ToolchainManager toolchains) {
        super(toolchains, "package");
    }

    @Override
    void finish(MavenProject project, File sources) throws BuildFailure {
        if (isNarrowed() && session().getGoals().contains("deploy")) {
            throw new BuildFailure(PlatformPom.ONE_OF_SEVERAL);
        }
        File build = new File(project.getBuild().getDirectory());
        Packed packed = new Packed(build);
        try {
            addDescriptor(
                    packed.descriptor().toPath(),
                    project.getArtifact().getFile().toPath());
            List<String> classifiers = packed.classifiers();
            for (String classifier : classifiers) {
                Path jar = new File(build, project.getBuild().getFinalName() + "-" + classifier + ".jar").toPath();
                Files.copy(packed.jarOf(classifier).toPath(), jar, StandardCopyOption.REPLACE_EXISTING);
                Attachments.add(project, project.getArtifactId(), classifier, "jar", jar.toFile());
            }
            Poms poms = new Poms(project, packed.folder().toPath());
            String platform = project.getArtifactId() + "-platform";
            Attachments.add(project, platform, "", "pom", poms.writeForPlatform(platform, classifiers));
            // Maven Central wants sources and Javadoc of every jar.
            for (String classifier : List.of("", "sources", "javadoc")) {
                Attachments.add(project, platform, classifier, "jar", packed.platformJar());
            }
            project.setPomFile(poms.writeForConsumers());
        } catch (IOException e) {
            throw new BuildFailure("Cannot pack the bindings: " + e, e);
        }
    }

    /** It comes last, since among the classes it would make Maven compile and test on the module path. */
    private static void addDescriptor(Path descriptor, Path jar) throws IOException {
        if (Files.exists(descriptor)) {
            try (FileSystem files = FileSystems.newFileSystem(jar)) {
                Path entry = Files.write(files.getPath("module-info.class"), Files.readAllBytes(descriptor));
                var time = Files.getLastModifiedTime(files.getPath("META-INF/MANIFEST.MF"));
                Files.getFileAttributeView(entry, BasicFileAttributeView.class).setTimes(time, time, time);
            }
        }
    }
}
