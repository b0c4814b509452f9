package dev.gatun.rewrite.build;

import dev.gatun.rewrite.api.Presets;
import dev.gatun.rewrite.source.SourceMover;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.openrewrite.Tree;
import org.openrewrite.marker.Markers;
import org.openrewrite.xml.XmlIsoVisitor;
import org.openrewrite.xml.tree.Content;
import org.openrewrite.xml.tree.Xml;

/** Moves a POM as plain XML. OpenRewrite's recipes for Maven would resolve Gatun's artifacts, which may not be installed yet. */
public final class PomMover extends XmlIsoVisitor<Integer> {
    private static final String PLUGIN = "gatun-maven-plugin";

    private final Set<String> used;

    private PomMover(Set<String> used) {
        this.used = used;
    }

    /** Also adds those of the used presets that the POM's dependencies do not bring. */
    public static Xml.Document move(Xml.Document pom, Set<String> used) {
        return (Xml.Document) new PomMover(used).visitNonNull(pom, 0);
    }

    public static boolean dependsOnPresets(Xml.Document pom) {
        return pom.getRoot().getChild("dependencies").stream()
                .flatMap(dependencies -> dependencies.getChildren().stream())
                .anyMatch(dependency -> oldId(dependency).isPresent());
    }

    @Override
    public Xml.Tag visitTag(Xml.Tag original, Integer unused) {
        Xml.Tag tag = super.visitTag(original, unused);
        if (!tag.getName().matches("dependencies|plugins")
                || tag.getChildren().stream().allMatch(child -> oldId(child).isEmpty())) {
            return tag;
        }
        List<Content> contents = new ArrayList<>();
        List<Artifact> declared = new ArrayList<>();
        int afterLast = 0;
        for (Content content : contentOf(tag)) {
            Optional<String> id = content instanceof Xml.Tag child ? oldId(child) : Optional.empty();
            if (id.isEmpty()) {
                contents.add(content);
            } else if (tag.getName().equals("plugins")) {
                movePlugin((Xml.Tag) content, contents);
            } else {
                moveDependency((Xml.Tag) content, id.get(), contents).ifPresent(declared::add);
                afterLast = contents.size();
            }
        }
        boolean isProjects = getCursor().getParentTreeCursor().getValue() instanceof Xml.Tag parent
                && parent.getName().equals("project");
        if (isProjects && afterLast > 0) {
            Xml.Tag model = (Xml.Tag) contents.get(afterLast - 1);
            contents.addAll(
                    afterLast,
                    Artifact.missing(used, declared).stream()
                            .map(artifact -> dependency(artifact, model))
                            .toList());
        }
        return tag.withContent(contents);
    }

    private static Optional<Artifact> moveDependency(Xml.Tag dependency, String id, List<Content> into) {
        Optional<Artifact> artifact = Artifact.replacing(id);
        if (artifact.isEmpty()) {
            note(Artifact.adviceFor(id), dependency, into);
            into.add(dependency);
            return artifact;
        }
        if (dependency
                .getChildValue("classifier")
                .filter(name -> name.matches(".*(-gpu|-gpl|-redist|android-|ios-).*"))
                .isPresent()) {
            note(
                    "Gatun has no such classifier. Use one of its platforms, or linux-x86_64-cuda for CUDA.",
                    dependency,
                    into);
        }
        into.add(withCoordinates(dependency, artifact.get()));
        return artifact;
    }

    /** Gatun's one goal does the work of JavaCPP's parse and build, and finds the presets by itself. */
    private static void movePlugin(Xml.Tag plugin, List<Content> into) {
        List<String> goals = plugin.getChild("executions").stream()
                .flatMap(executions -> executions.getChildren().stream())
                .flatMap(execution -> execution.getChild("goals").stream())
                .flatMap(list -> list.getChildren().stream())
                .flatMap(goal -> goal.getValue().stream())
                .toList();
        if (!goals.contains("build") && !goals.contains("parse")) {
            note("Remove this plugin, or replace it with gatun-maven-plugin and its goal bind.", plugin, into);
            into.add(plugin);
            return;
        }
        note(
                "Delete the sources that JavaCPP generated. If this plugin had includePaths or linkPaths, give them again.",
                plugin,
                into);
        Artifact artifact = new Artifact(PLUGIN, Presets.version(PLUGIN).orElseThrow());
        into.add(tag(
                "plugin",
                artifact,
                plugin,
                List.of("<executions><execution><goals><goal>bind</goal></goals></execution></executions>")));
    }

    private static Xml.Tag dependency(Artifact artifact, Xml.Tag model) {
        return tag(
                "dependency",
                artifact,
                model,
                model.getChildValue("scope").map(scope -> "<scope>" + scope + "</scope>").stream()
                        .toList());
    }

    /** Laid out as the model is. */
    private static Xml.Tag tag(String name, Artifact artifact, Xml.Tag model, List<String> more) {
        List<String> lines = new ArrayList<>(List.of(
                "<groupId>" + Artifact.GROUP + "</groupId>",
                "<artifactId>" + artifact.id() + "</artifactId>",
                "<version>" + artifact.version() + "</version>"));
        lines.addAll(more);
        String inside = model.getChildren().get(0).getPrefix();
        String outside = lastLine(model.getPrefix());
        return Xml.Tag.build("<" + name + ">" + inside + String.join(inside, lines) + outside + "</" + name + ">")
                .withPrefix(outside);
    }

    /** A version that is managed elsewhere is moved there. */
    private static Xml.Tag withCoordinates(Xml.Tag tag, Artifact artifact) {
        return tag.withContent(contentOf(tag).stream()
                .map(content -> !(content instanceof Xml.Tag child)
                        ? content
                        : switch (child.getName()) {
                            case "groupId" -> child.withValue(Artifact.GROUP);
                            case "artifactId" -> child.withValue(artifact.id());
                            case "version" -> child.withValue(artifact.version());
                            default -> child;
                        })
                .toList());
    }

    private static void note(String text, Xml.Tag about, List<Content> into) {
        String line = " " + SourceMover.TODO + text + " ";
        if (into.isEmpty()
                || !(into.get(into.size() - 1) instanceof Xml.Comment said
                        && said.getText().equals(line))) {
            into.add(new Xml.Comment(Tree.randomId(), lastLine(about.getPrefix()), Markers.EMPTY, line));
        }
    }

    private static String lastLine(String prefix) {
        return prefix.replaceFirst("(?s).*?(\r?\n[ \t]*)$", "$1");
    }

    private static List<Content> contentOf(Xml.Tag tag) {
        return tag.getContent() == null ? List.of() : List.copyOf(tag.getContent());
    }

    private static Optional<String> oldId(Xml.Tag tag) {
        return tag.getChildValue("groupId")
                .filter(Artifact.OLD_GROUP::equals)
                .flatMap(group -> tag.getChildValue("artifactId"));
    }
}
