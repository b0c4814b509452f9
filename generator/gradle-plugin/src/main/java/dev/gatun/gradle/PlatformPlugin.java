package dev.gatun.gradle;

import java.util.List;
import java.util.Set;
import org.gradle.api.InvalidUserDataException;
import org.gradle.api.Plugin;
import org.gradle.api.Project;

/**
 * {@code dev.gatun.platform}: narrows each {@code -platform} artifact to the chosen classifiers. In Maven profiles do that,
 * and Gradle does not evaluate them.
 */
public final class PlatformPlugin implements Plugin<Project> {
    @Override
    public void apply(Project project) {
        PlatformExtension settings = project.getExtensions().create("gatunPlatform", PlatformExtension.class);
        settings.getClassifiers()
                .convention(new Switches(project.getProviders())
                        .text("javacpp.platform")
                        .map(list -> List.of(list.strip().split("\\s*,\\s*", -1)))
                        .orElse(List.of()));
        project.afterEvaluate(
                evaluated -> narrow(project, settings.getClassifiers().get()));
    }

    private static void narrow(Project project, Set<String> chosen) {
        for (String classifier : chosen) {
            if (!ClassifierRule.isForAPlatform(classifier)) {
                throw new InvalidUserDataException("'" + classifier + "' is not a platform. Gatun's are linux-x86_64,"
                        + " linux-arm64, macosx-arm64 and windows-x86_64.");
            }
        }
        if (!chosen.isEmpty()) {
            List<String> sorted = chosen.stream().sorted().toList();
            project.getDependencies().getComponents().all(ClassifierRule.class, rule -> rule.params(sorted));
        }
    }
}
