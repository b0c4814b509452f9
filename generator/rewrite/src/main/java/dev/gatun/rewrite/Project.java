package dev.gatun.rewrite;

import dev.gatun.rewrite.build.GradleMover;
import dev.gatun.rewrite.build.PomMover;
import dev.gatun.rewrite.source.SourceMover;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.openrewrite.SourceFile;
import org.openrewrite.java.tree.J;
import org.openrewrite.text.PlainText;
import org.openrewrite.text.PlainTextParser;
import org.openrewrite.xml.tree.Xml;

/** The files that a run has to move. A build file depends on what the sources under it turn out to use. */
public final class Project {
    private final SourceMover sources = new SourceMover();
    private final List<J.CompilationUnit> units = new ArrayList<>();
    private final List<SourceFile> buildFiles = new ArrayList<>();
    private final Map<Path, Set<String>> usedUnder = new HashMap<>();
    private String summary = "";
    private boolean hasSummary;

    Project() {}

    void add(SourceFile file) {
        if (file instanceof J.CompilationUnit unit && SourceMover.concerns(unit)) {
            sources.study(unit);
            units.add(unit);
        } else if (isPom(file) || isGradle(file)) {
            buildFiles.add(file);
        }
        hasSummary |= file.getSourcePath().equals(Summary.FILE);
    }

    /** Moves every file once, to learn what the build files need and what is left to do. Gives the summary. */
    String rehearse() {
        List<Path> declaring = buildFiles.stream()
                .filter(file -> file instanceof Xml.Document pom
                        ? PomMover.dependsOnPresets(pom)
                        : GradleMover.dependsOnPresets(file.printAll()))
                .map(SourceFile::getSourcePath)
                .filter(path -> !path.toString().endsWith(".toml"))
                .sorted(Comparator.comparingInt(Path::getNameCount).reversed())
                .toList();
        List<SourceFile> moved = new ArrayList<>();
        for (J.CompilationUnit unit : units) {
            SourceMover.Moved result = sources.move(unit);
            moved.add(result.unit());
            declaring.stream()
                    .filter(build ->
                            build.getParent() == null || unit.getSourcePath().startsWith(build.getParent()))
                    .findFirst()
                    .ifPresent(nearest -> usedUnder
                            .computeIfAbsent(nearest, key -> new TreeSet<>())
                            .addAll(result.artifacts()));
        }
        buildFiles.forEach(file -> moved.add(move(file)));
        summary = Summary.of(moved);
        return summary;
    }

    /** Whether an earlier run left one, which this run then rewrites. */
    boolean hasSummary() {
        return hasSummary;
    }

    SourceFile move(SourceFile file) {
        Set<String> used = usedUnder.getOrDefault(file.getSourcePath(), Set.of());
        SourceFile moved;
        if (file instanceof J.CompilationUnit unit && SourceMover.concerns(unit)) {
            moved = sources.move(unit).unit();
        } else if (isPom(file)) {
            moved = PomMover.move((Xml.Document) file, used);
        } else if (isGradle(file)) {
            moved = PlainTextParser.convert(file)
                    .withText(GradleMover.move(
                            file.printAll(), file.getSourcePath().toString(), used));
        } else if (file instanceof PlainText old && file.getSourcePath().equals(Summary.FILE)) {
            moved = old.withText(summary);
        } else {
            return file;
        }
        return moved.printAll().equals(file.printAll()) ? file : moved;
    }

    private static boolean isPom(SourceFile file) {
        return file instanceof Xml.Document && file.getSourcePath().endsWith("pom.xml");
    }

    private static boolean isGradle(SourceFile file) {
        return file.getSourcePath().toString().matches(".*(\\.gradle(\\.kts)?|\\.versions\\.toml)");
    }
}
