package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Name;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The instances that a linked library exports of templates that its headers do not wholly define. They are the only ones
 * that a program can use. What it exports of other templates is an accident of how it was compiled.
 */
final class ExportedInstances {
    /** Opens what may stand between a template's name and its arguments. */
    private static final String ABI_TAG = "[abi:";

    /** By simple name, and then by qualified name. */
    private final Map<String, Map<String, Template>> undefined = new HashMap<>();

    private @Nullable List<String> symbols;

    private record Template(String name, boolean isClass, Pattern written) {
        Template(String name, boolean isClass) {
            this(name, isClass, Pattern.compile(Pattern.quote(name).replace("::", "\\E::(?:\\w+::)*\\Q")));
        }

        /** A symbol also names the inline namespaces, which users leave out. */
        boolean isWrittenAs(String qualified) {
            return qualified.equals(name) || written.matcher(qualified).matches();
        }
    }

    /** One instance: {@code ns::Box} and {@code <float>}. */
    record Instance(String template, String arguments, boolean isClass) {}

    void addClass(Name name, Cursor template) {
        if (template.children().stream()
                .anyMatch(member -> member.kind().isFunction()
                        && member.access() == Cursor.AccessSpecifier.PUBLIC
                        && isUndefined(member))) {
            add(name, true);
        }
    }

    /** Returns whether only a library can have instances of it. */
    boolean addFunction(Name name, Cursor template) {
        boolean wanted = template.parent().kind() != CursorKind.CLASS_TEMPLATE && isUndefined(template);
        if (wanted) {
            add(name, false);
        }
        return wanted;
    }

    private void add(Name name, boolean isClass) {
        undefined
                .computeIfAbsent(name.simple(), _ -> new LinkedHashMap<>())
                .put(name.display(), new Template(name.display(), isClass));
    }

    private static boolean isUndefined(Cursor function) {
        return !function.definition().exists()
                && !function.is(Cursor.Is.PURE)
                && !function.is(Cursor.Is.DEFAULTED)
                && function.availability() != Cursor.Availability.DELETED;
    }

    /** Finds the instances of the templates that were added since the last time. */
    List<Instance> take(Supplier<List<String>> exported) {
        Set<Instance> found = new LinkedHashSet<>();
        if (!undefined.isEmpty()) {
            symbols = symbols == null ? exported.get() : symbols;
            symbols.forEach(symbol -> addInstancesIn(symbol, found));
        }
        undefined.clear();
        return List.copyOf(found);
    }

    /** It scans by hand, since a large library's names run to a hundred megabytes. */
    private void addInstancesIn(String symbol, Set<Instance> found) {
        for (int open = symbol.indexOf('<'); open >= 0; open = symbol.indexOf('<', open + 1)) {
            int nameEnd = open;
            while (nameEnd > 0 && symbol.charAt(nameEnd - 1) == ']' && symbol.lastIndexOf(ABI_TAG, nameEnd - 1) >= 0) {
                nameEnd = symbol.lastIndexOf(ABI_TAG, nameEnd - 1);
            }
            String simple = symbol.substring(startOfName(symbol, nameEnd, false), nameEnd);
            for (Template template : undefined.getOrDefault(simple, Map.of()).values()) {
                int end = closing(symbol, open + 1);
                if (symbol.startsWith(template.isClass() ? "::" : "(", end)
                        && template.isWrittenAs(symbol.substring(startOfName(symbol, nameEnd, true), nameEnd))) {
                    found.add(new Instance(template.name(), symbol.substring(open, end), template.isClass()));
                }
            }
        }
    }

    private static int startOfName(String symbol, int end, boolean qualified) {
        int start = end;
        while (start > 0
                && (Character.isJavaIdentifierPart(symbol.charAt(start - 1))
                        || (qualified && symbol.charAt(start - 1) == ':'))) {
            start--;
        }
        return start;
    }

    /** Returns the index after the bracket that closes a list whose contents begin at {@code from}. */
    private static int closing(String symbol, int from) {
        int at = from;
        for (int depth = 1; depth > 0 && at < symbol.length(); at++) {
            depth += symbol.charAt(at) == '<' ? 1 : symbol.charAt(at) == '>' ? -1 : 0;
        }
        return at;
    }
}
