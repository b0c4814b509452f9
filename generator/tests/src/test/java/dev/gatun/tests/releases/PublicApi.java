package dev.gatun.tests.releases;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What programs may use of generated classes, as {@code javap -protected -constants} prints it: a line for each class,
 * and one for each of its interfaces and members, which begins with its class. Names with a {@code $} are for generated code, and are left out.
 */
final class PublicApi {
    private static final Pattern CLASS = Pattern.compile("(?:public|protected) .*?(?:class|interface) ([^ <]+).*");
    private static final Pattern INTERFACES =
            Pattern.compile("(?: implements|(?<=interface \\S{1,300}) extends) (.*) \\{");
    private static final Pattern MEMBER = Pattern.compile("  [^(=]*?([^ .(=]+)(?:\\(| =|;).*");

    private PublicApi() {}

    static SortedSet<String> ofJar(Path jar) throws IOException {
        try (FileSystem files = FileSystems.newFileSystem(jar)) {
            return ofFolder(files.getPath("/"));
        }
    }

    static SortedSet<String> ofFolder(Path classes) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-protected", "-constants"));
        try (Stream<Path> files = Files.walk(classes)) {
            files.filter(file -> file.toString().endsWith(".class"))
                    .forEach(file -> arguments.add(file.toUri().toString()));
        }
        return parse(Programs.tool("javap", arguments));
    }

    static SortedSet<String> parse(String javap) {
        SortedSet<String> api = new TreeSet<>();
        for (String listing : javap.split("(?m)^Compiled from ", -1)) {
            List<String> lines = listing.lines().toList();
            // A $ in the name of the source file is the generator's. In a class's name, one $ only means nesting.
            if (lines.isEmpty() || lines.getFirst().contains("$")) {
                continue;
            }
            Matcher type = CLASS.matcher(lines.get(1));
            if (type.matches() && !type.group(1).contains("$$")) {
                Matcher interfaces = INTERFACES.matcher(type.group());
                api.add(interfaces.replaceFirst(" {"));
                if (interfaces.reset().find()) {
                    api.addAll(Stream.of(interfaces.group(1).split(",(?![^<]*>) ?", -1))
                            .filter(each -> !each.contains("To$"))
                            .map(each -> type.group(1) + ": is a " + each)
                            .toList());
                }
                lines.stream()
                        .map(MEMBER::matcher)
                        .filter(member -> member.matches() && !isGenerators(member.group(1), type.group(1)))
                        .forEach(member ->
                                api.add(type.group(1) + ": " + member.group().strip()));
            }
        }
        return api;
    }

    /** A nested class's constructor has the {@code $} of its class. */
    private static boolean isGenerators(String member, String type) {
        return member.contains("$") && !type.endsWith("." + member);
    }
}
