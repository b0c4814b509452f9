package dev.gatun.read.scopes;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Selection;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.templates.TemplateReader;
import dev.gatun.read.types.NameReader;
import dev.gatun.read.types.Origins;
import dev.gatun.read.types.TypeReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the declarations that the {@link Selection} has, and the functions that belong with the types that those reach: a
 * selected class's operators, and whatever frees or retains a handle, without which Java could not own it.
 */
public final class SelectedDeclarations {
    private record Companion(Cursor cursor, boolean isOperator, List<Named> types) {}

    private final ReadContext context;
    private final TypeReader types;
    private final DeclarationReader reader;
    private final List<Companion> companions = new ArrayList<>();

    public SelectedDeclarations(ReadContext context, TypeReader types, TemplateReader templates) {
        this.context = context;
        this.types = types;
        reader = new DeclarationReader(context, types, templates);
    }

    public void add(Cursor cursor) {
        Selection selection = context.selection();
        if (selection.isEverything()) {
            reader.add(cursor);
            return;
        }
        new NameReader(types).nameOf(cursor).ifPresent(name -> {
            if (leadsToSelected(cursor, name, selection)) {
                reader.add(cursor);
                // The class behind an alias is what was meant.
                Named type = cursor.kind().isAlias() ? classOf(types.alias(cursor)) : null;
                if (type != null && !type.name().isStandard()) {
                    context.worklist().reach(type, InstantiationChain.START, true);
                }
            } else if (cursor.kind().isAlias()) {
                keepAsName(cursor, name);
            } else if (cursor.kind() == CursorKind.FUNCTION) {
                keepIfCompanion(cursor, name);
            }
        });
    }

    static boolean leadsToSelected(Cursor cursor, Name name, Selection selection) {
        if (cursor.kind() == CursorKind.ENUM
                && cursor.children(CursorKind.ENUMERATOR).stream()
                                .filter(each ->
                                        selection.includes(new Name(name.namespaces(), name.outer(), each.name())))
                                .count()
                        > 0) {
            return true;
        }
        return selection.includes(name) || selection.looksInside(name);
    }

    /** A class has the same Java name as in a bind of everything. */
    private void keepAsName(Cursor alias, Name name) {
        CppType type = types.alias(alias);
        Named named = classOf(type);
        if (named != null
                && !StandardTypes.is(named, "function")
                && context.directives().internalNamespaceOf(name).isEmpty()) {
            context.builder()
                    .aliases()
                    .putIfAbsent(name.spelling(), new Declarations.Alias(name, type, Origins.of(alias)));
        }
    }

    private void keepIfCompanion(Cursor function, Name name) {
        Intent intent = Intent.of(name.simple());
        boolean isOperator = name.simple().matches("operator\\W.*");
        if (isOperator || intent.freeing() >= 0 || intent.retains()) {
            companions.add(new Companion(
                    function,
                    isOperator,
                    function.parameters().stream()
                            .flatMap(parameter -> Stream.ofNullable(classOf(types.readParameter(parameter.type()))))
                            .toList()));
        }
    }

    private static @Nullable Named classOf(CppType type) {
        return switch (type.bare()) {
            case Named named -> named;
            case CppType.Pointer(CppType target) -> classOf(target);
            default -> null;
        };
    }

    /** Adds the functions that belong with the types found so far, and returns whether there were any. */
    public boolean advance() {
        List<Companion> due = companions.stream().filter(this::isDue).toList();
        companions.removeAll(new HashSet<>(due));
        due.forEach(each -> context.guard().declaration(each.cursor(), () -> reader.add(each.cursor())));
        return !due.isEmpty();
    }

    /** It may need no further class, or one operator would bring in the whole library. */
    private boolean isDue(Companion companion) {
        List<Named> own = companion.types().stream()
                .filter(type -> !type.name().isStandard())
                .toList();
        return !own.isEmpty()
                && own.stream().allMatch(context.worklist()::has)
                && (!companion.isOperator()
                        || own.stream().anyMatch(type -> context.selection().includes(type.name())));
    }
}
