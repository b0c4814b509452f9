package dev.gatun.map.names;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.request.Directive;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The names that types and constants ask for in Java style, and which enums are flags. In the plain style it changes nothing. */
public final class JavaStyle {
    private static final Set<String> MARKS_OF_TYPES = Set.of("t", "s", "e", "st");
    private static final Set<String> MARKS_OF_POINTERS = Set.of("p", "ptr");
    private static final Set<String> WORDS_FOR_FLAGS = Set.of("flag", "flags", "mask", "bits", "bitmask");

    private final boolean on;
    private final Prefixes prefixes;
    private final Declarations declarations;
    private final Pins pins;
    private final Map<CppType, Declarations.Alias> typedefs = new HashMap<>();

    JavaStyle(Declarations declarations, Directives directives, Pins pins) {
        this.declarations = declarations;
        this.pins = pins;
        on = directives.isJavaStyle();
        List<String> given = directives.all(Directive.Kind.PREFIX).stream()
                .map(each -> String.join("_", Intent.wordsOf(each.cppName())))
                .filter(prefix -> !prefix.isEmpty())
                .toList();
        prefixes = !on || !given.isEmpty()
                ? new Prefixes(given)
                : pins.style()
                        .map(earlier -> new Prefixes(earlier.prefixes()))
                        .orElseGet(() -> Prefixes.infer(declarations));
        declarations.aliases().stream()
                .filter(alias -> on && alias.name().outer() == null)
                .forEach(alias -> typedefs.putIfAbsent(alias.type(), alias));
    }

    public boolean isOn() {
        return on;
    }

    public Prefixes prefixes() {
        return prefixes;
    }

    /** Returns the name by which C knows a type: a typedef of it, of a pointer to it, or else its tag. */
    public String nameInC(Named type) {
        return Optional.ofNullable(declarations.tagNames().get(type))
                .or(() -> typedefOf(type))
                .or(() -> typedefOf(new CppType.Pointer(type)))
                .orElse(type.name().simple());
    }

    /** The typedefs of C++ are only further names. */
    private Optional<String> typedefOf(CppType type) {
        return Optional.ofNullable(typedefs.get(type))
                .map(Declarations.Alias::name)
                .filter(name -> name.namespaces().isEmpty())
                .map(Name::simple);
    }

    /** Returns whether a type gets a new name. One of the system's is known by the name that it has. */
    public boolean renames(Named type) {
        CppClass read = declarations.classes().get(type);
        return on
                && !type.name().isStandard()
                && (read == null || declarations.isOwn(read.origin()) || hasPrefix(nameInC(type)));
    }

    private boolean hasPrefix(String name) {
        return prefixes.after(name).size() < Intent.partsOf(name).size();
    }

    /** Returns the words of a type's name that say what it is. They are none for the type that the prefix names. */
    public List<String> wordsOfType(String name) {
        return withoutMarks(prefixes.after(name));
    }

    private static List<String> withoutMarks(List<String> words) {
        boolean marked = !words.isEmpty()
                && (MARKS_OF_TYPES.contains(words.getLast())
                        || (words.size() > 1 && MARKS_OF_POINTERS.contains(words.getLast())));
        return marked ? words.subList(0, words.size() - 1) : words;
    }

    /** Returns the names for a type, from the most wanted. Only one at global scope has the prefix. */
    public List<String> typeNames(String name, boolean global) {
        return Stream.of(
                        global ? wordsOfType(name) : List.<String>of(),
                        withoutMarks(Intent.partsOf(name)),
                        Intent.partsOf(name))
                .filter(Casing::canStart)
                .map(words -> words.size() == 1 && !global && Character.isUpperCase(name.charAt(0))
                        ? words.getFirst()
                        : Casing.upperCamel(words))
                .distinct()
                .toList();
    }

    /** Returns the names that a constant tries before its own. */
    public List<String> constantNames(String name, boolean global) {
        return !on || !Casing.canStart(Intent.partsOf(name))
                ? List.of()
                : Stream.of(global ? prefixes.without(name) : Intent.partsOf(name), Intent.partsOf(name))
                        .map(Casing::upperSnake)
                        .distinct()
                        .toList();
    }

    /** Returns the name that each enumerator asks for, less the words that all start with. */
    public Map<String, String> enumeratorNames(Enumeration type, String javaName) {
        List<String> names = type.enumerators().stream()
                .map(Enumeration.Enumerator::name)
                .filter(name -> on && Casing.canStart(Intent.partsOf(name)))
                .toList();
        Map<String, String> wishes = new HashMap<>();
        Map<String, String> pinned = new LinkedHashMap<>();
        names.forEach(name -> pins.ofConstant(javaName, type.type().display() + "::" + name)
                .forEach(earlier -> pinned.put(name, earlier)));
        // A newcomer loses the words that the others did.
        List<String> common = pinned.entrySet().stream()
                .findFirst()
                .map(pin -> Intent.wordsOf(pin.getKey())
                        .subList(
                                0,
                                Math.max(
                                        0,
                                        Intent.wordsOf(pin.getKey()).size()
                                                - Intent.wordsOf(pin.getValue()).size())))
                .orElseGet(() -> commonStart(
                        names.size() == 1 ? List.of(names.getFirst(), nameInC(type.type()) + "_0") : names, names));
        for (String name : names) {
            List<String> words = Intent.partsOf(name);
            List<String> rest = Collections.indexOfSubList(Intent.wordsOf(name), common) == 0
                    ? words.subList(common.size(), words.size())
                    : List.of();
            wishes.put(
                    name,
                    pinned.getOrDefault(
                            name,
                            Casing.upperSnake(
                                    Casing.canStart(rest) && !common.isEmpty()
                                            ? rest
                                            : type.scoped() ? words : prefixes.without(name))));
        }
        return wishes;
    }

    private static List<String> commonStart(List<String> compared, List<String> names) {
        List<String> first = compared.isEmpty() ? List.of() : Intent.wordsOf(compared.getFirst());
        for (int length = first.size(); length > 0; length--) {
            List<String> start = first.subList(0, length);
            if (compared.stream().allMatch(name -> Collections.indexOfSubList(Intent.wordsOf(name), start) == 0)
                    && names.stream()
                            .map(Intent::wordsOf)
                            .allMatch(words -> Casing.canStart(words.subList(start.size(), words.size())))) {
                return start;
            }
        }
        return List.of();
    }

    /** Takes whether the enum has an {@code operator|}, without which the values of an {@code enum class} cannot be combined. */
    public boolean isFlags(Enumeration type, boolean combined) {
        if (!on || (type.scoped() && !combined) || type.underlying() == Builtin.BOOL) {
            return false;
        }
        return pins.isFlags(type.type()).orElseGet(() -> {
            long[] values = type.enumerators().stream()
                    .mapToLong(Enumeration.Enumerator::value)
                    .filter(value -> value != 0)
                    .distinct()
                    .toArray();
            long singles = LongStream.of(values).filter(JavaStyle::isOneBit).count();
            long bits = LongStream.of(values).filter(JavaStyle::isOneBit).reduce(0, (one, other) -> one | other);
            // Some end in a value that only fixes the size.
            long others = LongStream.of(values)
                    .filter(value ->
                            (value & ~bits) != 0 && !isOneBit(value) && value != Integer.MAX_VALUE && (int) value != -1)
                    .count();
            boolean counts = values.length >= 3
                    && LongStream.of(values).max().orElse(0) <= values.length + 1
                    && singles < values.length;
            boolean named =
                    combined || Intent.wordsOf(nameInC(type.type())).stream().anyMatch(WORDS_FOR_FLAGS::contains);
            return named
                    ? singles > 0 && others <= singles / 2 && !(counts && values.length > 3)
                    : singles >= 3
                            && others == 0
                            && !counts
                            && values.length <= 2 * singles - 2
                            && !LongStream.of(values).limit(3).boxed().toList().equals(List.of(1L, 2L, 3L));
        });
    }

    private static boolean isOneBit(long value) {
        return Long.bitCount(value) == 1 || value == Integer.MIN_VALUE;
    }
}
