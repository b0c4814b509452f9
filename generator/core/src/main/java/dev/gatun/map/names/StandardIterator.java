package dev.gatun.map.names;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The iterator of a standard container. Each standard library has classes of its own for these, such as {@code
 * __normal_iterator}, {@code __wrap_iter} and {@code _Vector_iterator}, so a name that suits every platform is made of what
 * they iterate over.
 *
 * @param elements the element, or the key and the value
 * @param kind the rest of the name, such as {@code MapConstIterator}
 */
public record StandardIterator(List<CppType> elements, String kind) {
    private static final Pattern MENTION = Pattern.compile("::(std|__gnu_cxx)::(\\w+::)?_\\w*_iter(ator)?<");

    /** The classes that libc++ and Microsoft's library put between an iterator and its element. */
    private static final Pattern LAYER = Pattern.compile("(_.*)?_(val|simple_types|node)|__(tree|hash)_.*iterator");

    public static Optional<StandardIterator> of(Named type) {
        if (!type.name().isStandardDetail() || type.kind() != Named.Kind.INSTANCE || !isIn(type)) {
            return Optional.empty();
        }
        String name = type.name().simple().toLowerCase(Locale.ROOT);
        boolean constant = name.contains("_const_");
        CppType first = type.arguments().getFirst();
        CppType element = withoutLayers(first);
        return Optional.ofNullable(
                switch (name.replaceAll("^_+|(_const)?_iter(ator)?$", "")) {
                    case "normal", "wrap" ->
                        first instanceof CppType.Pointer(CppType target)
                                ? sequence(target.unqualified(), "Vector", target instanceof CppType.Const)
                                : null;
                    // The first two libraries have one class for these and for a vector's.
                    case "vector", "string", "span" ->
                        sequence(element.unqualified(), "Vector", constant || element instanceof CppType.Const);
                    case "deque" ->
                        sequence(
                                element,
                                "Deque",
                                constant
                                        || type.arguments().stream()
                                                .skip(1)
                                                .limit(1)
                                                .anyMatch(StandardIterator::leadsToConst));
                    case "fwd_list", "forward_list", "flist" -> sequence(element, "ForwardList", constant);
                    // Microsoft's unordered containers have the iterators of a list.
                    case "list" ->
                        keyAndValue(element).isPresent()
                                ? associative(element, "Unordered", constant)
                                : sequence(element, "List", constant);
                    case "rb_tree", "tree", "map" -> associative(element, "", constant);
                    case "node", "hash", "hash_map" -> associative(element, "Unordered", constant);
                    default -> null;
                });
    }

    /** Returns whether it gives only constant elements. */
    public boolean isConstant() {
        return kind.endsWith("ConstIterator") || kind.endsWith("SetIterator");
    }

    public boolean goesBack() {
        return !kind.startsWith("Unordered") && !kind.startsWith("ForwardList");
    }

    public boolean jumps() {
        return kind.startsWith("Vector") || kind.startsWith("Deque");
    }

    /** Returns whether the two are of one kind of container, and differ at most in being constant. */
    public boolean comparesWith(StandardIterator other) {
        return elements.equals(other.elements) && kind.replace("Const", "").equals(other.kind.replace("Const", ""));
    }

    /** Returns whether a type is one, or has one among its template arguments. */
    static boolean isIn(CppType type) {
        return MENTION.matcher(type.spelling()).find();
    }

    private static StandardIterator sequence(CppType element, String container, boolean constant) {
        return new StandardIterator(List.of(element), container + (constant ? "ConstIterator" : "Iterator"));
    }

    /** Most libraries have one class for both iterators of a set. */
    private static StandardIterator associative(CppType element, String prefix, boolean constant) {
        return keyAndValue(element)
                .map(both -> new StandardIterator(both, prefix + (constant ? "MapConstIterator" : "MapIterator")))
                .orElse(sequence(element, prefix + "Set", false));
    }

    private static Optional<List<CppType>> keyAndValue(CppType element) {
        return element instanceof Named entry
                        && entry.arguments().size() == 2
                        && (StandardTypes.is(entry, "pair")
                                ? entry.arguments().getFirst() instanceof CppType.Const
                                : entry.standardName().endsWith("_value_type"))
                ? Optional.of(List.of(
                        entry.arguments().getFirst().unqualified(),
                        entry.arguments().getLast()))
                : Optional.empty();
    }

    private static CppType withoutLayers(CppType type) {
        return (type instanceof CppType.Pointer(CppType target) ? target : type) instanceof Named layer
                        && !layer.arguments().isEmpty()
                        && LAYER.matcher(layer.standardName().toLowerCase(Locale.ROOT))
                                .matches()
                ? withoutLayers(layer.arguments().getFirst())
                : type;
    }

    private static boolean leadsToConst(CppType type) {
        return switch (type) {
            case CppType.Pointer(CppType target) -> target instanceof CppType.Const;
            case CppType.Reference reference -> reference.target() instanceof CppType.Const;
            default -> false;
        };
    }
}
