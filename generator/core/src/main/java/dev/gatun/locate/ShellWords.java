package dev.gatun.locate;

import java.io.File;
import java.util.List;
import java.util.regex.Pattern;

/** Splits the flags that pkg-config and CMake print for a shell. Nothing is expanded. */
final class ShellWords {
    private static final Pattern WORD = Pattern.compile("(?:\"(?:\\\\.|[^\"\\\\])*+\"|\\\\.|\\S)++");

    /** On Windows a backslash is part of a path, unless a quote follows. */
    private static final Pattern QUOTING = Pattern.compile(File.separatorChar == '/' ? "\\\\(.)|\"" : "\\\\(\")|\"");

    private ShellWords() {}

    static List<String> of(String line) {
        return WORD.matcher(line)
                .results()
                .map(word -> QUOTING.matcher(word.group()).replaceAll("$1"))
                .toList();
    }
}
