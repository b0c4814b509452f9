package dev.gatun.gradle;

import dev.gatun.client.PlatformPom;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.artifacts.CacheableRule;
import org.gradle.api.artifacts.ComponentMetadataContext;
import org.gradle.api.artifacts.ComponentMetadataRule;
import org.gradle.api.artifacts.DependencyArtifact;
import org.gradle.api.artifacts.DirectDependencyMetadata;

/** Drops the dependencies of a {@code -platform} artifact that hold another platform's libraries. */
@CacheableRule
public class ClassifierRule implements ComponentMetadataRule {
    private final List<String> chosen;

    @Inject
    public ClassifierRule(List<String> chosen) {
        this.chosen = chosen;
    }

    /** JavaCPP's own artifacts have more platforms than Gatun's, and are narrowed too. */
    static boolean isForAPlatform(String classifier) {
        return classifier.matches(
                "(linux|macosx|windows|android|ios)-(x86|x86_64|arm|arm64|armhf|ppc64le|riscv64)(-.+)?");
    }

    @Override
    public void execute(ComponentMetadataContext context) {
        if (context.getDetails().getId().getName().matches(".*-platform(-.*)?")) {
            context.getDetails()
                    .allVariants(variant -> variant.withDependencies(all -> all.removeIf(this::isUnwanted)));
        }
    }

    /** A choice with an extension needs the plain classifier too, and a plain choice takes the extension that it is given. */
    private boolean isUnwanted(DirectDependencyMetadata dependency) {
        return dependency.getArtifactSelectors().stream()
                .map(DependencyArtifact::getClassifier)
                .anyMatch(classifier -> classifier != null
                        && isForAPlatform(classifier)
                        && chosen.stream()
                                .noneMatch(choice ->
                                        PlatformPom.platformOf(choice).equals(PlatformPom.platformOf(classifier))));
    }
}
