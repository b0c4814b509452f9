package dev.gatun.gradle;

import org.gradle.api.provider.SetProperty;

/** The {@code gatunPlatform} block. */
public interface PlatformExtension {
    /** The platforms whose libraries the project gets. The default is {@code javacpp.platform}, or else all of them. */
    SetProperty<String> getClassifiers();
}
