package dev.gatun.diff;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.JavaType;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Declaration;
import dev.gatun.model.EnumType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Placement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One of the two APIs, as Java sees it. */
record Side(Api api, MergedApi merged) {
    Side(Api api) {
        this(api, PlatformMerger.merge(api));
    }

    List<MergedApi.Row> rows() {
        return merged.rows();
    }

    Optional<MergedApi.Row> row(String key) {
        return merged.row(key);
    }

    boolean isEnum(String name) {
        return row(name).filter(row -> row.declaration() instanceof EnumType).isPresent();
    }

    Optional<ClassType> classNamed(String name) {
        return row(name)
                .flatMap(row -> row.declaration() instanceof ClassType type ? Optional.of(type) : Optional.empty());
    }

    /** Returns the names of a class's generated superclasses, from the nearest. */
    Set<ClassName> ancestors(String name) {
        Set<ClassName> ancestors = new LinkedHashSet<>();
        Optional<ClassType.Base> base = classNamed(name).map(ClassType::base);
        while (base.isPresent() && ancestors.add(base.get().name())) {
            base = classNamed(base.get().name().qualified()).map(ClassType::base);
        }
        return ancestors;
    }

    /** Returns the member of a superclass that Java finds when a class lacks this one. */
    Optional<MergedApi.Row> inherited(Declaration declaration) {
        String signature = declaration.key().substring(declaration.owner().length());
        if (!signature.startsWith("#") || signature.startsWith("#new(")) {
            return Optional.empty();
        }
        return ancestors(declaration.owner()).stream()
                .flatMap(ancestor -> row(ancestor.qualified() + signature).stream())
                .findFirst();
    }

    /** Returns an overload, perhaps inherited, that differs from this one only in taking a base class of one argument. */
    Optional<MergedApi.Row> widened(Method method) {
        List<JavaType> types = method.parameterTypes();
        List<ClassName> owners = new ArrayList<>(List.of(ClassName.own(method.owner())));
        owners.addAll(method.isConstructor() ? Set.of() : ancestors(method.owner()));
        for (int i = 0; i < types.size(); i++) {
            for (ClassName base :
                    types.get(i) instanceof ClassName type ? ancestors(type.qualified()) : Set.<ClassName>of()) {
                List<JavaType> wider = new ArrayList<>(types);
                wider.set(i, base);
                Optional<MergedApi.Row> found = owners.stream()
                        .flatMap(owner -> row(owner.qualified() + "#" + method.signatureWith(wider)).stream())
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
            case Addition.TopLevel type -> type.name();
            case Addition.Styled _ -> api.globalClass();
            case Addition addition -> addition.owner();
            case Declaration.Member member ->
                member.owner().isEmpty() ? api.homeOf(Placement.Item.of(member)).globalClass() : member.owner();
        };
    }
}
