package dev.gatun.rewrite.build;

import dev.gatun.rewrite.api.Presets;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An artifact of the group {@code dev.gatun}. */
record Artifact(String id, String version) {
    static final String OLD_GROUP = "org.bytedeco";
    static final String GROUP = "dev.gatun";

    private static final String PLATFORM = "-platform";

    /** What takes the place of one of {@code org.bytedeco}. */
    static Optional<Artifact> replacing(String oldId) {
        String id = oldId.replaceFirst("^javacpp(?=$|-platform$)", "gatun-runtime");
        return Presets.version(presetOf(id)).map(version -> new Artifact(id, version));
    }

    /** The platform artifacts of the presets that sources use, and that no declared artifact brings. */
    static List<Artifact> missing(Set<String> used, Collection<Artifact> declared) {
        List<String> presets =
                declared.stream().map(artifact -> presetOf(artifact.id)).toList();
        // The plain artifact of the grabber brings FFmpeg, and only its platform artifact brings OpenCV too.
        boolean hasOpenCv = declared.stream().anyMatch(artifact -> artifact.id.equals("javacv" + PLATFORM));
        return used.stream()
                .filter(preset -> !presets.contains(preset))
                .filter(preset -> !(presets.contains("javacv") && preset.equals("ffmpeg")))
                .filter(preset -> !(hasOpenCv && preset.equals("opencv")))
                .sorted()
                .flatMap(preset -> replacing(preset + PLATFORM).stream())
                .toList();
    }

    static String adviceFor(String oldId) {
        return oldId.matches(".*-platform-.*")
                ? "Gatun has no " + oldId + ". Remove it. For CUDA, add the preset's classifier linux-x86_64-cuda."
                : "Gatun has no " + oldId + ". It can stay, if your code passes it none of Gatun's objects.";
    }

    private static String presetOf(String id) {
        return id.endsWith(PLATFORM) ? id.substring(0, id.length() - PLATFORM.length()) : id;
    }
}
