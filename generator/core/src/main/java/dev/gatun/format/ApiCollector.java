package dev.gatun.format;

import dev.gatun.model.Api;
import dev.gatun.model.Declaration;
import dev.gatun.model.Omission;
import dev.gatun.model.Placement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gathers what the reader of a format finds, and refuses what no writer would have written. */
final class ApiCollector {
    private record Library(String name, String javaPackage, String globalClass) {}

    private record Place(String key, String platform) {}

    private final List<Api.Reading> readings = new ArrayList<>();
    private final SortedSet<String> platforms = new TreeSet<>();
    private final List<Api.Entry> entries = new ArrayList<>();
    private final List<Api.Omitted> unbound = new ArrayList<>();
    private final Set<Place> declared = new HashSet<>();
    private final Map<Placement.Item, Placement.Home> homes = new HashMap<>();
    private @Nullable Library library;

    boolean hasLibrary() {
        return library != null;
    }

    void library(String name, String javaPackage, String globalClass) {
        library = new Library(name, javaPackage, globalClass);
    }

    void add(Api.Reading reading) {
        if (!entries.isEmpty() || !unbound.isEmpty() || !platforms.add(reading.platform())) {
            throw new IllegalArgumentException("each platform comes once, before the declarations");
        }
        readings.add(reading);
    }

    /** Returns the platforms of a line that names none. */
    SortedSet<String> all() {
        return only(platforms);
    }

    SortedSet<String> only(Collection<String> named) {
        if (named.isEmpty() || !platforms.containsAll(named)) {
            throw new IllegalArgumentException(
                    "the file has no reading for " + (named.isEmpty() ? "any platform" : String.join(" ", named)));
        }
        return named.containsAll(platforms) ? platforms : new TreeSet<>(named);
    }

    void add(Declaration declaration, SortedSet<String> where) {
        String key = declaration.key();
        for (String platform : where) {
            if (!declared.add(new Place(key, platform))) {
                throw new IllegalArgumentException(
                        key + " is declared twice for " + platform + ", as when a merge keeps both sides");
            }
        }
        entries.add(new Api.Entry(declaration, where));
    }

    void add(Omission omission, SortedSet<String> where) {
        unbound.add(new Api.Omitted(omission, where));
    }

    void place(Placement.Item item, Placement.Home home) {
        if (homes.putIfAbsent(item, home) != null) {
            throw new IllegalArgumentException(item.name() + " is in two parts, as when a merge keeps both sides");
        }
    }

    Api build() {
        if (library == null || readings.isEmpty()) {
            throw new IllegalArgumentException("the file names no " + (library == null ? "library" : "platform"));
        }
        return new Api(
                library.name(),
                library.javaPackage(),
                library.globalClass(),
                readings,
                entries,
                unbound,
                new Placement(homes));
    }
}
