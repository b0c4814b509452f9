package dev.gatun.map;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.ClassName;
import dev.gatun.map.types.Types;
import dev.gatun.model.Declaration;
import dev.gatun.model.Method;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Java has no typedefs, and a library's manual speaks in them. So the Javadoc says which of them a type or a parameter has. */
final class Typedefs {
    private static final Pattern BETWEEN_NAMES = Pattern.compile("\\W+");

    private final Types types;
    private final Set<String> names;

    Typedefs(Types types) {
        this.types = types;
        names = types.declarations().aliases().stream()
                .map(alias -> alias.name().simple())
                .collect(Collectors.toSet());
    }

    /** Adds a note to the {@code comments} for each type and each method that is concerned. */
    void addNotes(Map<Method, Function> called, Map<String, String> comments) {
        types.declarations().aliases().stream()
                .filter(alias -> alias.name().outer() == null)
                .forEach(alias -> addNote(alias, comments));
        called.forEach((method, function) -> {
            String written = function.parameters().stream()
                    .limit(method.parameters().size())
                    .filter(this::hasTypedef)
                    .map(each -> (each.written() + " " + each.name()).strip())
                    .collect(Collectors.joining(", "));
            if (!written.isEmpty()) {
                comments.put(Declaration.keyOfTypedefs(method.key()), written);
            }
        });
    }

    private void addNote(Declarations.Alias alias, Map<String, String> comments) {
        CppType type = alias.type().unqualified();
        if (!((type instanceof CppType.Pointer(CppType target) ? target.unqualified() : type) instanceof Named named)) {
            return;
        }
        types.names().of(named).filter(ClassName::isOwn).map(ClassName::path).ifPresent(key -> {
            // C often documents a struct at its typedef.
            comments.merge(
                    key,
                    alias.origin().comment(),
                    (own, other) -> own.isEmpty() && !named.isTemplateId() ? other : own);
            if (!alias.name().display().equals(type.display())) {
                comments.merge(
                        Declaration.keyOfTypedefs(key),
                        alias.name().display() + (type.equals(named) ? "" : " (a pointer)"),
                        (earlier, next) -> earlier + ", " + next);
            }
        });
    }

    private boolean hasTypedef(Function.Parameter parameter) {
        Set<String> shown =
                BETWEEN_NAMES.splitAsStream(parameter.type().display()).collect(Collectors.toSet());
        return BETWEEN_NAMES
                .splitAsStream(parameter.written())
                .anyMatch(name -> names.contains(name) && !shown.contains(name));
    }
}
