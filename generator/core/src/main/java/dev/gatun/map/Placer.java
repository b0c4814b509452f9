package dev.gatun.map;

import dev.gatun.cpp.Origin;
import dev.gatun.model.Declaration;
import dev.gatun.model.Placement;
import dev.gatun.request.BindRequest;
import dev.gatun.request.PresetOptions.Part;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Deals an API's names out to the parts of a preset, by the headers that declare them. */
final class Placer {
    private static final int MAIN = -1;

    private final BindRequest request;
    private final List<Part> parts;
    private final Map<String, Integer> partOfFile = new HashMap<>();

    Placer(BindRequest request) {
        this.request = request;
        parts = request.options().parts();
    }

    /** A name that several parts declare goes to the earliest, which the later ones are likely to build on. */
    Placement place(List<Declaration> all, Map<String, Origin> originsByKey) {
        Map<Placement.Item, Integer> chosen = new HashMap<>();
        for (Declaration declaration : all) {
            Origin origin = originsByKey.get(declaration.key());
            if (origin != null && declaration.owner().isEmpty() && !parts.isEmpty()) {
                chosen.merge(
                        Placement.Item.of(declaration),
                        partOfFile.computeIfAbsent(origin.file(), this::partOf),
                        Math::min);
            }
        }
        Map<Placement.Item, Placement.Home> homes = new HashMap<>();
        chosen.forEach((item, index) -> {
            if (index != MAIN) {
                homes.put(
                        item,
                        new Placement.Home(
                                parts.get(index).javaPackage(), parts.get(index).globalClass()));
            }
        });
        return new Placement(homes);
    }

    private int partOf(String file) {
        Path path = Path.of(file).toAbsolutePath().normalize();
        String name = "/"
                + request.includePath().stream()
                        .map(folder -> folder.toAbsolutePath().normalize())
                        .filter(path::startsWith)
                        .min(Comparator.comparingInt(Path::getNameCount))
                        .map(folder -> folder.relativize(path))
                        .orElse(path)
                        .toString()
                        .replace('\\', '/');
        return IntStream.range(0, parts.size())
                .filter(index -> parts.get(index).headers().stream().anyMatch(start -> name.contains("/" + start)))
                .findFirst()
                .orElse(MAIN);
    }
}
