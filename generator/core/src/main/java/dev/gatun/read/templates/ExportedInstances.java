package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Name;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The instances that a linked library exports of templates that its headers do not wholly define. They are the only ones
 * that a program can use. What it exports of other templates is an accident of how it was compiled.
 */
final class ExportedInstances {
    /** A qualified name that opens a list of template arguments. */
    private static final Pattern TEMPLATE = Pattern.compile("(?<![\\w:])((?:\\w+::)*+(\\w++))(?:\\[abi:\\w+])*<");

    /** By simple name. */
    private final Map<String, Set<Template>> undefined = new HashMap<>();

    private record Template(String name, boolean isClass) {
        /** A symbol also names the inline namespaces, which users leave out. */
        boolean isWrittenAs(String qualified) {
            return qualified.matches(Pattern.quote(name).replace("::", "\\E::(?:\\w+::)*\\Q"));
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

    void addFunction(Name name, Cursor template) {
        if (template.parent().kind() != CursorKind.CLASS_TEMPLATE && isUndefined(template)) {
            add(name, false);
        }
    }

    private void add(Name name, boolean isClass) {
        undefined.computeIfAbsent(name.simple(), _ -> new LinkedHashSet<>()).add(new Template(name.display(), isClass));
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
        for (String symbol : undefined.isEmpty() ? List.<String>of() : exported.get()) {
            for (Matcher name = TEMPLATE.matcher(symbol); name.find(); ) {
                int end = closing(symbol, name.end());
                for (Template template : undefined.getOrDefault(name.group(2), Set.of())) {
                    if (template.isWrittenAs(name.group(1))
                            && symbol.startsWith(template.isClass() ? "::" : "(", end)) {
                        found.add(new Instance(
                                template.name(), symbol.substring(name.end() - 1, end), template.isClass()));
                    }
                }
            }
        }
        undefined.clear();
        return List.copyOf(found);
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
