package dev.gatun.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/** An API as Java sees it. One Java jar serves every platform, so there is one row for each Java declaration. */
public final class MergedApi {
    /**
     * One Java declaration.
     *
     * @param declaration the one that Java is printed from
     * @param variants each platform's, where that Java can call it
     */
    public record Row(Declaration declaration, NavigableMap<String, Declaration> variants) {
        public Optional<Declaration> on(String platform) {
            return Optional.ofNullable(variants.get(platform));
        }
    }

    private final Api api;
    private final List<Row> rows;
    private final Map<String, Row> byKey = new HashMap<>();
    private final Map<String, List<Row>> byOwner = new HashMap<>();

    public MergedApi(Api api, List<Row> rows) {
        this.api = api;
        this.rows = List.copyOf(rows);
        for (Row row : rows) {
            Declaration declaration = row.declaration();
            byKey.put(declaration.key(), row);
            if (declaration instanceof Declaration.Member
                    || !declaration.owner().isEmpty()) {
                byOwner.computeIfAbsent(declaration.owner(), _ -> new ArrayList<>())
                        .add(row);
            }
        }
    }

    public Api api() {
        return api;
    }

    public List<Row> rows() {
        return rows;
    }

    public Optional<Row> row(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    /** Returns the members and nested types of a type, or given no name those of the global class. */
    public List<Row> inside(String owner) {
        return byOwner.getOrDefault(owner, List.of());
    }

    /** Returns the methods that Java may override, in the order that numbers them. */
    public List<Row> overridable(String owner) {
        return inside(owner).stream()
                .filter(row -> row.declaration() instanceof Method method && method.overriding() != null)
                .toList();
    }
}
