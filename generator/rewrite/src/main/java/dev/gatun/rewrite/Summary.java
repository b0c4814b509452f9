package dev.gatun.rewrite;

import dev.gatun.rewrite.source.SourceMover;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.openrewrite.SourceFile;

/** The list of the comments that a run leaves, in the form of a compiler's messages. */
final class Summary {
    static final Path FILE = Path.of("gatun-todo.txt");

    private Summary() {}

    static String of(List<SourceFile> moved) {
        List<SourceFile> files = new ArrayList<>(moved);
        files.sort(Comparator.comparing(SourceFile::getSourcePath));
        StringBuilder summary = new StringBuilder();
        for (SourceFile file : files) {
            List<String> lines = file.printAll().lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                int at = lines.get(i).indexOf(SourceMover.TODO);
                if (at >= 0) {
                    String text = lines.get(i)
                            .substring(at + SourceMover.TODO.length())
                            .replaceFirst(" -->.*", "");
                    summary.append(file.getSourcePath() + ":" + (i + 1) + ": " + text + "\n");
                }
            }
        }
        return summary.toString();
    }
}
