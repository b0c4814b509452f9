package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.ApiType;
import dev.gatun.rewrite.api.Library;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openrewrite.java.tree.JavaType;

/** Says which type of Gatun's stands for each of JavaCPP's: the one with the same name in C++, or else in Java. */
final class Counterparts {
    /** In the ancestry of a type that fits anywhere, since nothing is known of it or it has been reported. */
    static final String ANY = "?";

    /** Where neither name leads to it. */
    private static final Map<String, String> RENAMED = Map.of(
            "Scalar4i", "Vec4i",
            "Scalar4f", "Vec4f",
            "\\w*(Random|Sequential)DataLoader", "ExampleDataLoader",
            "(MNIST|Java)MapDataset", "CollatedDataset");

    private final Map<String, ApiType> callbacks = new HashMap<>();
    private final Map<String, Optional<Counterpart>> found = new HashMap<>();

    /** The two name a callback by different rules, so it is known only by the function that takes it. */
    void learnCallback(JavaType.FullyQualified old, ApiType callback) {
        callbacks.putIfAbsent(old.getFullyQualifiedName(), callback);
        found.remove(old.getFullyQualifiedName());
    }

    Optional<Counterpart> of(@Nullable JavaType type) {
        return OldTypes.classOf(type)
                .flatMap(old -> found.computeIfAbsent(
                        old.getFullyQualifiedName(),
                        key -> OldTypes.library(old.getPackageName())
                                .flatMap(library -> find(library, old).map(each -> new Counterpart(library, each)))));
    }

    private Optional<ApiType> find(Library library, JavaType.FullyQualified old) {
        // OpenCV's own Java API shares names with JavaCPP's, and little else.
        if (old.getPackageName().startsWith("org.opencv.")
                || OldTypes.optionalOf(old).isPresent()) {
            return Optional.empty();
        }
        if (OldTypes.isGlobal(old)) {
            return library.global(old.getClassName());
        }
        String name = old.getPackageName().endsWith(".global")
                ? old.getClassName().substring(old.getClassName().indexOf('.') + 1)
                : old.getClassName();
        return Optional.ofNullable(callbacks.get(old.getFullyQualifiedName()))
                .or(() -> RENAMED.entrySet().stream()
                        .filter(entry -> name.matches(entry.getKey()) && !name.startsWith("Chunk"))
                        .findFirst()
                        .flatMap(entry -> library.type(entry.getValue())))
                .or(() -> OldTypes.cppName(old).flatMap(library::ofCppName))
                .or(() -> library.type(name))
                .or(() -> name.startsWith("Abstract") ? library.type(name.substring(8)) : Optional.empty());
    }

    /** What a type is called after the move, as the index spells it. */
    String nameOf(@Nullable JavaType type) {
        if (type instanceof JavaType.Primitive primitive) {
            return primitive.getKeyword();
        }
        if (type instanceof JavaType.Array array) {
            return nameOf(array.getElemType()) + "[]";
        }
        if (OldTypes.optionalOf(type).isPresent()) {
            return "Optional";
        }
        return of(type).map(counterpart -> counterpart.type().name())
                .or(() -> OldTypes.classOf(type).map(JavaType.FullyQualified::getClassName))
                .orElse(ANY);
    }

    /** The names of all the types to which a value of this type can be assigned after the move. */
    Set<String> ancestry(@Nullable JavaType type) {
        Set<String> names = new HashSet<>(Set.of(nameOf(type)));
        names.add("Object");
        if (type instanceof JavaType.Array array) {
            ancestry(array.getElemType()).forEach(name -> names.add(name + "[]"));
        } else if (OldTypes.isOld(type) && !names.contains("Optional")) {
            names.addAll(of(type).map(Counterparts::ancestry).orElse(Set.of(ANY)));
        } else if (!names.contains("Optional")) {
            OldTypes.classOf(type).ifPresent(named -> {
                OldTypes.classOf(named.getSupertype()).ifPresent(supertype -> names.addAll(ancestry(supertype)));
                named.getInterfaces().forEach(supertype -> names.addAll(ancestry(supertype)));
            });
        }
        return names;
    }

    static Set<String> ancestry(Counterpart counterpart) {
        Set<String> names = new HashSet<>(counterpart.library().ancestry(counterpart.type()));
        if (counterpart.type().kind() == ApiType.Kind.CLASS) {
            names.add("Pointer");
        }
        return names;
    }
}
