package dev.gatun.diff;

import dev.gatun.emit.Table;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Declaration;
import dev.gatun.model.EnumType;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One of the two APIs, seen through the table that its Java is printed from. */
record Side(Api api, Table table) {
    Side(Api api) {
        this(api, new Table(api));
    }

    List<Table.Row> rows() {
        return table.rows;
    }

    Optional<Table.Row> row(String key) {
        return table.row(key);
    }

    /** Returns the platforms on which programs can use it, which are none if there is no such declaration. */
    Set<String> platformsOf(String key) {
        return row(key).map(row -> row.variants().keySet()).orElse(Set.of());
    }

    boolean isEnum(String name) {
        return row(name).filter(row -> row.declaration() instanceof EnumType).isPresent();
    }

    Optional<ClassType> classNamed(String name) {
        return row(name)
                .flatMap(row -> row.declaration() instanceof ClassType type ? Optional.of(type) : Optional.empty());
    }

    /** Returns the names of a class's generated superclasses, from the nearest. */
    Set<String> ancestors(String name) {
        Set<String> ancestors = new LinkedHashSet<>();
        Optional<ClassType.Base> base = classNamed(name).map(ClassType::base);
        while (base.isPresent() && ancestors.add(base.get().name())) {
            base = classNamed(base.get().name()).map(ClassType::base);
        }
        return ancestors;
    }

    /** Returns the member of a superclass that Java finds when a class lacks this one. */
    Optional<Table.Row> inherited(Declaration declaration) {
        if (!(declaration instanceof Declaration.Member member) || (member instanceof Method m && m.isConstructor())) {
            return Optional.empty();
        }
        String signature = member.key().substring(member.owner().length());
        return ancestors(member.owner()).stream()
                .flatMap(ancestor -> row(ancestor + signature).stream())
                .findFirst();
    }

    /** Returns an overload, perhaps inherited, that differs from this one only in taking a base class of one argument. */
    Optional<Table.Row> widened(Method method) {
        List<String> types =
                List.of(method.parameterTypes().replaceAll("[()]", "").split(", ", -1));
        List<String> owners = new ArrayList<>(List.of(method.owner()));
        owners.addAll(method.isConstructor() ? Set.of() : ancestors(method.owner()));
        String name = method.signature().substring(0, method.signature().indexOf('('));
        for (int i = 0; i < types.size(); i++) {
            for (String base : ancestors(types.get(i))) {
                List<String> wider = new ArrayList<>(types);
                wider.set(i, base);
                Optional<Table.Row> found = owners.stream()
                        .flatMap(owner -> row(owner + "#" + name + "(" + String.join(", ", wider) + ")").stream())
                        .findFirst();
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the name that a report lists a declaration under. */
    String heading(Declaration declaration) {
        return switch (declaration) {
            case Declaration.Type type -> type.name();
            case Declaration.Member member -> member.owner().isEmpty() ? api.globalClass() : member.owner();
        };
    }

    /** Returns the name of the type that holds a declaration, or nothing. */
    static String holder(Declaration declaration) {
        return switch (declaration) {
            case Declaration.Type type -> type.outer();
            case Declaration.Member member -> member.owner();
        };
    }
}
