package dev.gatun.build;

import dev.gatun.request.Lists;
import dev.gatun.toolchain.Binaries;
import dev.gatun.toolchain.Platform;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The oldest C and C++ libraries that a Linux machine may have, and still load a classifier. */
public record SystemVersions(Set<String> symbolVersions) {
    public static SystemVersions neededBy(NativeFiles files) {
        return new SystemVersions(Binaries.versionsNeeded(Lists.union(files.libraries(), files.carried())));
    }

    public String describe(String name, Platform platform) {
        String cpp = Stream.of("GLIBCXX_", "CXXABI_")
                .flatMap(prefix -> newest(prefix).stream().map(number -> prefix + number))
                .collect(Collectors.joining(" and "));
        return "On " + platform.classifier() + ", " + name + " needs "
                + newest("GLIBC_")
                        .map(number -> "glibc " + number + " or later")
                        .orElse("no version of glibc")
                + (cpp.isEmpty() ? "" : ", and a libstdc++ with " + cpp) + ".";
    }

    private Optional<String> newest(String prefix) {
        return symbolVersions.stream()
                .filter(version -> version.matches(prefix + "\\d+(\\.\\d+)*"))
                .map(version -> version.substring(prefix.length()))
                .max(Comparator.comparing(SystemVersions::numbers, Arrays::compare));
    }

    private static int[] numbers(String version) {
        return Stream.of(version.split("\\.", -1)).mapToInt(Integer::parseInt).toArray();
    }
}
