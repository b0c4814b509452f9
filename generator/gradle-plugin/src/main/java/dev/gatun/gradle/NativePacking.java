package dev.gatun.gradle;

import org.gradle.api.Project;
import org.gradle.api.file.Directory;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.bundling.Jar;

/** Puts the native libraries in the project's own jar, or in one with a classifier. */
record NativePacking(
        Project project, SourceSetContainer sourceSets, GatunExtension settings, TaskProvider<BindTask> bind) {
    /** The task exists from the start, so that a build script can publish it. */
    TaskProvider<Jar> registerJar() {
        return project.getTasks().register("gatunNativeJar", Jar.class, jar -> {
            jar.setGroup("build");
            jar.setDescription("Packs the native libraries into a jar with their classifier.");
            jar.getArchiveClassifier().set(settings.getPlatform().zip(settings.getExtension(), String::concat));
            jar.from(natives());
        });
    }

    /** Needs the settings as the build script has left them. */
    void choose(TaskProvider<Jar> classifierJar) {
        if (!settings.getClassifierJar().get()) {
            sourceSets.getByName(SourceSet.MAIN_SOURCE_SET_NAME).getResources().srcDir(natives());
            return;
        }
        project.getTasks().named("assemble", assemble -> assemble.dependsOn(classifierJar));
        project.getDependencies().add("runtimeOnly", project.files(classifierJar));
    }

    private Provider<Directory> natives() {
        return bind.flatMap(BindTask::getNativeDirectory);
    }
}
