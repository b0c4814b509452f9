package dev.gatun.gradle;

import org.gradle.api.provider.SetProperty;

/**
 * The block {@code gatunPlatform} chooses which native jars a {@code NAME-platform} dependency brings. It belongs to
 * the plugin {@code dev.gatun.platform}, which {@code dev.gatun} applies too.
 */
public interface PlatformExtension {
    /** The platforms whose libraries the project gets. The default is the property {@code javacpp.platform}, or else all of them. */
    SetProperty<String> getClassifiers();
}
