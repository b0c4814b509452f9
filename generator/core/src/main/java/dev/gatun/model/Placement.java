package dev.gatun.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Which names of an API are outside its main package and global class. The overloads of a name stay together. */
public record Placement(Map<Item, Home> homes) {
    public static final Placement NONE = new Placement(Map.of());

    /** A top-level type, or the members of a global class that have one name. */
    public record Item(boolean isType, String name) {
        public static Item type(String path) {
            return new Item(true, path.split("\\.", 2)[0]);
        }

        /** Returns the one that a declaration is, or is inside. */
        public static Item of(Declaration declaration) {
            return switch (declaration) {
                case Declaration.Type type -> type(type.name());
                case Addition.TopLevel type -> type(type.name());
                case Addition addition -> type(addition.owner());
                case Declaration.Member member ->
                    member.owner().isEmpty() ? new Item(false, member.name()) : type(member.owner());
            };
        }
    }

    public record Home(String javaPackage, String globalClass) {
        public String globalPackage() {
            return globalClass.substring(0, globalClass.lastIndexOf('.'));
        }

        public String globalName() {
            return globalClass.substring(globalClass.lastIndexOf('.') + 1);
        }
    }

    public Optional<Home> of(Item item) {
        return Optional.ofNullable(homes.get(item));
    }

    public List<Home> parts() {
        return homes.values().stream()
                .distinct()
                .sorted(Comparator.comparing(Home::javaPackage).thenComparing(Home::globalClass))
                .toList();
    }

    public List<Item> itemsOf(Home part) {
        return homes.keySet().stream()
                .filter(item -> part.equals(homes.get(item)))
                .sorted(Comparator.comparing(Item::isType).thenComparing(Item::name))
                .toList();
    }

    /** Returns {@code newer}, with the homes that this gives to some further items. */
    Placement updatedWith(Placement newer, Set<Item> kept) {
        Map<Item, Home> both = new HashMap<>(homes);
        both.keySet().retainAll(kept);
        both.putAll(newer.homes);
        return new Placement(both);
    }
}
