package dev.gatun.tests.differential;

import dev.gatun.tests.Gatun;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One header: drawn, bound, and called from both languages. Its files stay in its folder. */
final class Round {
    private static final int CALLS_PER_SET = 18;

    /** Binding is what costs, so a long round makes more calls of each set instead. */
    private static final int MOST_SETS = 300;

    private static final int FEWEST_SETS = 30;

    private Round() {}

    /** Returns the results of at most so many calls that C++ accepts. */
    static List<Result> play(Path folder, int count, Random random) throws IOException, ClassNotFoundException {
        List<OverloadSet> sets = RandomSets.draw(Math.clamp(count / CALLS_PER_SET, FEWEST_SETS, MOST_SETS), random);
        List<Path> jars = bind(Files.createDirectories(folder), sets);

        List<Call> drawn = new ArrayList<>(overrides(sets, jars));
        // The surplus makes up for calls that C++ rejects.
        drawn.addAll(RandomCalls.draw(sets, count * 13 / 10, random));
        Map<String, String> logged = Oracle.run(folder, drawn);
        List<Call> calls = drawn.stream()
                .filter(call -> call.onPlainObjects().anyMatch(logged::containsKey))
                .limit(count)
                .toList();

        List<Outcome> outcomes = JavaProgram.run(folder, jars, calls);
        return IntStream.range(0, calls.size())
                .mapToObj(i -> new Result(
                        calls.get(i),
                        calls.get(i).cpp().stream()
                                .filter(logged::containsKey)
                                .collect(Collectors.toMap(spelling -> spelling, logged::get)),
                        outcomes.get(i)))
                .toList();
    }

    /** Returns the binding's class path. */
    private static List<Path> bind(Path folder, List<OverloadSet> sets) throws IOException {
        String text = sets.stream()
                .map(set -> set.definition() + Overrides.driver(set))
                .collect(Collectors.joining("\n", Prelude.text(), ""));
        Path header = Files.writeString(folder.resolve("demo.hpp"), text);
        Path out = folder.resolve("out");
        Gatun.run(
                        List.of(
                                "bind",
                                header,
                                "--package",
                                "demo",
                                "--name",
                                "demo",
                                "--skip",
                                Prelude.UNBOUND,
                                "--out",
                                out),
                        Map.of("CXXFLAGS", "-O0"))
                .output();
        try (Stream<Path> files = Files.list(out)) {
            return files.filter(file -> file.toString().endsWith(".jar")).toList();
        }
    }

    private static List<Call> overrides(List<OverloadSet> sets, List<Path> jars)
            throws IOException, ClassNotFoundException {
        List<URL> urls = new ArrayList<>();
        for (Path jar : jars) {
            urls.add(jar.toUri().toURL());
        }
        List<Call> calls = new ArrayList<>();
        try (URLClassLoader binding =
                new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            for (OverloadSet set : sets) {
                calls.addAll(Overrides.calls(set, binding));
            }
        }
        return calls;
    }
}
