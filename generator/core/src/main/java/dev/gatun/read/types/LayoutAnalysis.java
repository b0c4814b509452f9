package dev.gatun.read.types;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Name;
import dev.gatun.request.Directive;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Works out the {@link Layout} of a type. It does not look at the fields of the standard library's classes, which differ
 * between platforms, but goes by their names and their template arguments.
 */
public final class LayoutAnalysis {
    private static final Set<String> VIEWS =
            Set.of("basic_string_view", "span", "reference_wrapper", "initializer_list");
    private static final Set<String> TYPE_ERASING = Set.of("function", "any", "future", "shared_future", "thread");
    private static final Set<String> WITHOUT_CONTENTS = Set.of(
            "allocator",
            "char_traits",
            "less",
            "hash",
            "equal_to",
            "default_delete",
            "weak_ptr",
            "enable_shared_from_this");
    private static final Layout NOTHING = new Layout(Set.of(), Set.of(), false);

    private static final Layout COUNTING_HIDDEN =
            new Layout(Set.of(new Layout.Place(Layout.ANYTHING, true, true)), Set.of(), true);

    private final TypeReader types;
    private final Directives directives;
    private final Map<String, Layout> known = new HashMap<>();

    public LayoutAnalysis(TypeReader types, Directives directives) {
        this.types = types;
        this.directives = directives;
    }

    /** Returns the layout of a class, or of what a field of that type adds to one. */
    public Layout of(Type type) {
        Type canonical = type.canonical();
        return switch (canonical.kind()) {
            case POINTER, LVALUE_REFERENCE, RVALUE_REFERENCE -> pointerTo(canonical.pointee());
            case ARRAY, INCOMPLETE_ARRAY -> many(elements(canonical.element()));
            case RECORD -> ofRecord(canonical);
            // In the body of a template, a type may be anything.
            case UNEXPOSED, DEPENDENT, DEPENDENT_ARRAY -> Layout.HIDDEN;
            default -> NOTHING;
        };
    }

    private Layout ofRecord(Type record) {
        String usr = record.declaration().usr();
        if (known.putIfAbsent(usr, NOTHING) == null) {
            Layout parts = isStandard(record.declaration()) ? ofStandard(record) : ofOwn(record);
            known.put(
                    usr,
                    new Layout(
                            parts.places(),
                            union(List.of(parts, owning(keyOf(record)))).owned(),
                            parts.handle(),
                            parts.deleted()));
        }
        return known.getOrDefault(usr, NOTHING);
    }

    private Layout ofOwn(Type record) {
        List<Type> arguments = typeArguments(record);
        if (!arguments.isEmpty() && directives.say(Directive.Kind.SMART_POINTER, Name.global(keyOf(record)))) {
            return counting(arguments.getFirst());
        }
        if (record.size() < 0) {
            return Layout.HIDDEN;
        }
        List<Layout> parts = new ArrayList<>();
        record.bases().forEach(base -> parts.add(of(base.type())));
        for (Cursor field : record.fields()) {
            parts.add(of(field.type()));
            // A pointer to a nested class is as a rule the object's own state, even if it is counted.
            Type held = field.type().canonical();
            if (isNestedIn(record, held.pointee())) {
                parts.add(of(held.pointee()));
            } else if (keyOf(held).equals("std::shared_ptr")
                    && typeArguments(held).stream()
                            .anyMatch(state ->
                                    isNestedIn(record, state) && of(state).isHidden())) {
                parts.add(COUNTING_HIDDEN);
            }
        }
        Layout all = union(parts);
        Set<String> deleted = new HashSet<>(all.deleted());
        if (!all.places().isEmpty()) {
            record.declaration().children().stream()
                    .filter(Cursor::isDestructor)
                    .forEach(destructor -> addDeletedBy(destructor, deleted));
        }
        return new Layout(
                all.places(), all.owned(), !parts.isEmpty() && parts.stream().allMatch(Layout::handle), deleted);
    }

    private static boolean isNestedIn(Type record, Type inner) {
        return inner.canonical().kind() == TypeKind.RECORD
                && inner.canonical()
                        .declaration()
                        .parent()
                        .usr()
                        .equals(record.declaration().usr());
    }

    private void addDeletedBy(Cursor destructor, Set<String> deleted) {
        boolean hidden = !destructor.definition().exists()
                && !destructor.is(Cursor.Is.DEFAULTED)
                && !destructor.pattern().exists();
        if (hidden) {
            deleted.add(Layout.ANYTHING);
        }
        addDeleted(destructor.definition(), true, deleted);
    }

    /** Looks one call deep, since a destructor often leaves the work to a method such as {@code clear}. */
    private void addDeleted(Cursor node, boolean intoCalls, Set<String> deleted) {
        if (!node.exists()) {
            return;
        }
        List<Cursor> parts = node.children();
        if (node.kind() == CursorKind.DELETE && !parts.isEmpty()) {
            deleted.add(keyOf(parts.getFirst().type().canonical().pointee()));
        } else if (intoCalls
                && node.kind() == CursorKind.CALL
                && node.referenced().kind() == CursorKind.METHOD
                && !isStandard(node.referenced())) {
            addDeleted(node.referenced().definition(), false, deleted);
        }
        parts.forEach(part -> addDeleted(part, intoCalls, deleted));
    }

    private Layout ofStandard(Type record) {
        String name = record.declaration().name();
        List<Type> arguments = typeArguments(record);
        if (TYPE_ERASING.contains(name) || name.contains("iter")) {
            return Layout.HIDDEN;
        }
        if (arguments.isEmpty() || WITHOUT_CONTENTS.contains(name)) {
            return NOTHING;
        }
        Type first = arguments.getFirst();
        if (VIEWS.contains(name)) {
            boolean constant = first.isConst() || name.equals("basic_string_view") || name.equals("initializer_list");
            return holding(new Layout.Place(keyOf(first), constant, false));
        }
        return switch (name) {
            case "shared_ptr" -> counting(first);
            case "unique_ptr" ->
                isPolymorphic(first) ? union(List.of(Layout.HIDDEN, elements(first))) : elements(first);
            case "optional", "pair", "tuple", "variant", "atomic", "complex" ->
                union(arguments.stream().map(this::of).toList());
            default -> many(union(arguments.stream().map(this::elements).toList()));
        };
    }

    /**
     * Shared state is full of pointers to raw memory that it owns. So of its places only those for objects count, and
     * it owns nothing that would die with one holder.
     */
    private Layout counting(Type target) {
        boolean hidden = target.canonical().kind() == TypeKind.RECORD && (target.size() < 0 || isAbstract(target));
        if (hidden) {
            return COUNTING_HIDDEN;
        }
        Set<Layout.Place> places = of(target).places().stream()
                .filter(place -> Layout.isOfClass(place.target()))
                .map(place -> new Layout.Place(place.target(), place.constant(), true, place.many()))
                .collect(Collectors.toSet());
        return new Layout(places, Set.of(), true);
    }

    private Layout pointerTo(Type target) {
        if (target.kind() == TypeKind.FUNCTION) {
            return NOTHING;
        }
        Layout.Place place = new Layout.Place(keyOf(target), target.isConst(), false);
        if (target.kind() == TypeKind.POINTER && target.pointee().kind() == TypeKind.RECORD) {
            // This is how C spells a list of objects.
            return union(List.of(holding(place), many(pointerTo(target.pointee()))));
        }
        boolean hidden = target.kind() == TypeKind.RECORD && !isStandard(target.declaration()) && target.size() < 0;
        return hidden ? union(List.of(holding(place), Layout.HIDDEN)) : holding(place);
    }

    /** A lone number is seldom pointed to, but the elements of an array are. */
    private Layout elements(Type element) {
        return union(List.of(of(element), owning(keyOf(element))));
    }

    private String keyOf(Type type) {
        Type canonical = type.canonical();
        if (canonical.kind() == TypeKind.RECORD || canonical.kind() == TypeKind.ENUM) {
            String name = qualifiedName(canonical.declaration());
            return name.equals("std::byte") ? Layout.BYTES : name;
        }
        return switch (canonical.kind()) {
            case POINTER -> Layout.POINTERS;
            case ARRAY, INCOMPLETE_ARRAY -> keyOf(canonical.element());
            default -> canonical.kind().isBuiltin() ? Layout.keyOf(types.readCanonical(canonical)) : Layout.ANYTHING;
        };
    }

    private static String qualifiedName(Cursor declaration) {
        Deque<String> names = new ArrayDeque<>(List.of(declaration.name()));
        for (Cursor at = declaration.parent();
                at.exists() && at.kind() != CursorKind.TRANSLATION_UNIT;
                at = at.parent()) {
            if (!at.kind().isTransparent() && !at.is(Cursor.Is.INLINE_NAMESPACE) && !at.is(Cursor.Is.ANONYMOUS)) {
                names.addFirst(at.name());
            }
        }
        return String.join("::", names);
    }

    public static boolean isStandard(Cursor declaration) {
        String name = qualifiedName(declaration);
        return name.startsWith("std::") || name.startsWith("__gnu_cxx::");
    }

    private static boolean isAbstract(Type type) {
        return hasMethod(type, Cursor.Is.PURE);
    }

    /** Behind a pointer to such a class may be an object of any subclass. */
    private static boolean isPolymorphic(Type type) {
        return hasMethod(type, Cursor.Is.VIRTUAL);
    }

    private static boolean hasMethod(Type type, Cursor.Is property) {
        return type.canonical().kind() == TypeKind.RECORD
                && !isStandard(type.canonical().declaration())
                && type.canonical().declaration().children(CursorKind.METHOD).stream()
                        .anyMatch(method -> method.is(property));
    }

    private static List<Type> typeArguments(Type record) {
        return record.templateArguments().stream()
                .filter(argument -> argument.kind() != TypeKind.INVALID)
                .toList();
    }

    private static Layout holding(Layout.Place place) {
        return new Layout(Set.of(place), Set.of(), false);
    }

    private static Layout many(Layout element) {
        Set<Layout.Place> places = element.places().stream()
                .map(place -> new Layout.Place(place.target(), place.constant(), place.shared(), true))
                .collect(Collectors.toSet());
        return new Layout(places, element.owned(), false, element.deleted());
    }

    private static Layout owning(String key) {
        return new Layout(Set.of(), Set.of(key), false);
    }

    private static Layout union(List<Layout> parts) {
        return new Layout(
                parts.stream().flatMap(part -> part.places().stream()).collect(Collectors.toSet()),
                parts.stream().flatMap(part -> part.owned().stream()).collect(Collectors.toSet()),
                false,
                parts.stream().flatMap(part -> part.deleted().stream()).collect(Collectors.toSet()));
    }
}
