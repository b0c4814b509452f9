package dev.gatun.rewrite.build;

import dev.gatun.rewrite.source.SourceMover;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves a Gradle script or a version catalog line by line, which serves Groovy, Kotlin and TOML alike. */
public final class GradleMover {
    /** The groups are what comes before the group, the two separators, and what follows the version. */
    private static final List<Pattern> NOTATIONS = List.of(
            Pattern.compile(
                    "(.*[\"'])org\\.bytedeco(:)(?<id>[\\w-]+)(:)(?:\\$\\{[^}]*}|[^\"':])+([\"':].*)", Pattern.DOTALL),
            Pattern.compile(
                    "(.*[\"'])org\\.bytedeco([\"'],\\s*name\\s*[:=]\\s*[\"'])(?<id>[\\w-]+)([\"'],\\s*version\\s*[:=]\\s*[\"'])[^\"']+([\"'].*)",
                    Pattern.DOTALL));

    private GradleMover() {}

    public static boolean dependsOnPresets(String script) {
        return script.lines().anyMatch(line -> dependency(line).isPresent());
    }

    /** Also adds those of the used presets that the script's dependencies do not bring. */
    public static String move(String script, String fileName, Set<String> used) {
        List<String> lines = new ArrayList<>();
        List<Artifact> declared = new ArrayList<>();
        Optional<Matcher> model = Optional.empty();
        int afterModel = 0;
        for (String line : script.split("\n", -1)) {
            Optional<Matcher> dependency = dependency(line);
            Optional<Artifact> artifact = dependency.flatMap(found -> Artifact.replacing(found.group("id")));
            if (artifact.isPresent()) {
                declared.add(artifact.get());
                lines.add(with(dependency.orElseThrow(), artifact.get()));
                // Only a whole statement with no classifier can be copied.
                if (dependency.get().group(5).matches("[\"']\\)?\\s*") && !line.contains(" = \"org")) {
                    model = dependency;
                    afterModel = lines.size();
                }
                continue;
            }
            if (line.matches("(?s)(?!\\s*(//|#)).*[\"']org\\.bytedeco[:\"'.].*")) {
                String advice = dependency
                        .map(found -> Artifact.adviceFor(found.group("id")))
                        .orElse(
                                line.contains("gradle-javacpp")
                                        ? "Replace this plugin with dev.gatun."
                                        : "Name the artifact of dev.gatun here, with its version.");
                String note = line.replaceFirst("(?s)\\S.*", "")
                        + (fileName.endsWith(".toml") ? "# " : "// ")
                        + SourceMover.TODO
                        + advice;
                if (lines.isEmpty() || !lines.get(lines.size() - 1).startsWith(note)) {
                    lines.add(line.endsWith("\r") ? note + "\r" : note);
                }
            }
            lines.add(line);
        }
        for (Artifact artifact : Artifact.missing(used, declared)) {
            if (model.isPresent()) {
                lines.add(afterModel++, with(model.get(), artifact));
            } else {
                lines.add(
                        0,
                        "// " + SourceMover.TODO + "Depend on " + Artifact.GROUP + ":" + artifact.id() + ":"
                                + artifact.version() + ".");
            }
        }
        return String.join("\n", lines);
    }

    private static Optional<Matcher> dependency(String line) {
        return NOTATIONS.stream()
                .map(notation -> notation.matcher(line))
                .filter(Matcher::matches)
                .findFirst();
    }

    private static String with(Matcher line, Artifact artifact) {
        return line.group(1)
                + Artifact.GROUP
                + line.group(2)
                + artifact.id()
                + line.group(4)
                + artifact.version()
                + line.group(5);
    }
}
