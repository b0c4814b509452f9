package dev.gatun.gradle;

import dev.gatun.client.Packed;
import dev.gatun.client.PlatformPom;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import org.gradle.api.GradleException;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.file.DuplicatesStrategy;
import org.gradle.api.plugins.JavaPluginExtension;
import org.gradle.api.publish.PublishingExtension;
import org.gradle.api.publish.maven.MavenPublication;
import org.gradle.api.publish.maven.tasks.PublishToMavenRepository;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.bundling.Jar;
import org.gradle.api.tasks.javadoc.Javadoc;
import org.gradle.external.javadoc.CoreJavadocOptions;

/** Sets up a project that has several platforms: a jar for each, and with maven-publish the two publications. */
record Publishing(Project project, GatunExtension settings, Switches switches) {
    static final String TASK = "gatunPackage";

    void configure(TaskProvider<BindTask> bind) {
        List<String> all = settings.getPlatforms().get();
        if (switches.text("javacpp.platform").isPresent()) {
            settings.getPlatforms()
                    .set(List.of(settings.getPlatform().get()
                            + settings.getExtension().get()));
        }
        Packed packed = new Packed(project.getLayout().getBuildDirectory().get().getAsFile());
        project.getTasks().named("jar", Jar.class, jar -> jar.dependsOn(TASK));
        project.getTasks().named("jar", Jar.class, jar -> jar.from(packed.descriptor()));
        project.getTasks().named("javadoc", Javadoc.class, javadoc -> {
            javadoc.exclude("**/*$Library.java", "**/presets/*.java");
            ((CoreJavadocOptions) javadoc.getOptions()).addBooleanOption("Xdoclint:all,-missing", true);
        });
        project.getDependencies().add("testRuntimeOnly", project.files(bind.flatMap(BindTask::getNativeDirectory)));
        project.getPluginManager().withPlugin("maven-publish", applied -> publish(packed, all));
    }

    private void publish(Packed packed, List<String> all) {
        JavaPluginExtension java = project.getExtensions().getByType(JavaPluginExtension.class);
        java.withSourcesJar();
        // The generated folder has both sources and resources, so each file would come twice.
        project.getTasks().named("sourcesJar", Jar.class, jar -> jar.setDuplicatesStrategy(DuplicatesStrategy.EXCLUDE));
        java.withJavadocJar();
        List<String> classifiers = settings.getPlatforms().get();
        if (!classifiers.equals(all)) {
            project.getTasks()
                    .withType(PublishToMavenRepository.class)
                    .configureEach(task -> task.doFirst(Publishing::refuse));
        }
        var publications =
                project.getExtensions().getByType(PublishingExtension.class).getPublications();
        MavenPublication main = publications.maybeCreate("gatun", MavenPublication.class);
        main.from(project.getComponents().getByName("java"));
        classifiers.forEach(classifier -> add(main, packed.jarOf(classifier), classifier));

        MavenPublication platform = publications.maybeCreate("gatunPlatform", MavenPublication.class);
        platform.setArtifactId(main.getArtifactId() + "-platform");
        // Maven Central wants sources and Javadoc of every jar.
        Stream.of("", "sources", "javadoc").forEach(classifier -> add(platform, packed.platformJar(), classifier));
        String xml = PlatformPom.elements(main.getGroupId(), main.getArtifactId(), main.getVersion(), classifiers);
        platform.getPom().withXml(pom -> pom.asString().insert(pom.asString().lastIndexOf("</project>"), xml));
    }

    private static void refuse(Task task) {
        throw new GradleException(PlatformPom.ONE_OF_SEVERAL);
    }

    private void add(MavenPublication publication, File jar, String classifier) {
        publication.artifact(jar, artifact -> {
            artifact.setClassifier(classifier.isEmpty() ? null : classifier);
            artifact.builtBy(project.getTasks().named(TASK));
        });
    }
}
