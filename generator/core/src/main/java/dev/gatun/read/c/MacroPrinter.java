package dev.gatun.read.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Token;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.read.macros.MacroTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Prints the bound macros, and those that they use.
 *
 * <p>Plain arithmetic means the same in both languages, and keeps its text. Any other value is C's to work out: a number
 * or a string now, and the rest in the unit of C. A macro with parameters keeps its text too, and the readers report it
 * if C++ rejects that.
 */
final class MacroPrinter {
    private static final Set<CursorKind> ARITHMETIC = Set.of(
            CursorKind.INTEGER,
            CursorKind.REAL,
            CursorKind.CHARACTER,
            CursorKind.STRING,
            CursorKind.PARENTHESES,
            CursorKind.UNARY,
            CursorKind.BINARY,
            CursorKind.CONDITIONAL,
            CursorKind.C_CAST,
            CursorKind.TYPE_REFERENCE,
            CursorKind.DECLARATION_REFERENCE);

    private static final Map<String, String> KEYWORDS_OF_C = Map.of(
            "_Bool", "bool",
            "_Alignof", "alignof",
            "restrict", "__restrict",
            "typeof", "__typeof__");

    /** Before the name of the text of a macro that C works out. Other macros expand that, as they would in C. */
    private static final String TEXT = "gatun_text_";

    private final DeclaratorPrinter types;
    private final CHeaders headers;
    private final MacroTable macros;
    private final Prelude prelude;
    private final UnitOfC unit;
    private final BiConsumer<Cursor, String> report;
    private final Map<String, String> worked = new HashMap<>();
    private final Set<String> wanted = new HashSet<>();
    private final Deque<String> pending = new ArrayDeque<>();
    private final Set<String> atomics = new HashSet<>();
    private final StringBuilder getters = new StringBuilder(Places.NOWHERE);
    private final StringBuilder definitions = new StringBuilder();

    MacroPrinter(DeclaratorPrinter types, Prelude prelude, UnitOfC unit, BiConsumer<Cursor, String> report) {
        this.types = types;
        this.headers = types.headers();
        this.macros = headers.macros();
        this.prelude = prelude;
        this.unit = unit;
        this.report = report;
    }

    /** Prints them. {@code guard} runs the work for one. */
    String printAll(BiConsumer<Cursor, Runnable> guard) {
        findAtomics();
        List<String> bound = headers.values().keySet().stream()
                .filter(name -> !macros.definition(name).tokens().getFirst().isKeyword())
                .toList();
        for (String name : bound) {
            guard.accept(
                    macros.definition(name),
                    () -> workOut(name).ifPresent(value -> {
                        worked.put(name, value);
                        define(Places.at(macros.definition(name).location()), CppNames.local(name), " " + value);
                    }));
        }
        bound.stream().filter(name -> !worked.containsKey(name)).forEach(this::want);
        while (!pending.isEmpty()) {
            String name = pending.remove();
            guard.accept(macros.definition(name), () -> printText(name));
        }
        // The readers take them in the order of their first definitions.
        StringBuilder order = new StringBuilder(Places.NOWHERE);
        bound.forEach(name -> order.append("#undef %1$s\n#define %1$s\n#undef %1$s\n".formatted(CppNames.local(name))));
        return getters.toString() + order + definitions;
    }

    private void findAtomics() {
        for (DeclarationGroup declaration : headers.declarations()) {
            List<Cursor> holders = new ArrayList<>(declaration.declarators());
            if (declaration.tag() != null) {
                CHeaders.within(declaration.tag()).forEach(type -> holders.addAll(type.children(CursorKind.FIELD)));
            }
            holders.stream()
                    .filter(holder -> holder.kind() != CursorKind.FUNCTION
                            && holder.type().canonical().spelling().contains("_Atomic"))
                    .forEach(holder -> atomics.add(holder.name()));
        }
    }

    private Optional<String> workOut(String name) {
        Cursor variable = headers.values().getOrDefault(name, Optional.empty()).orElse(null);
        if (variable == null || !headers.named(name).isEmpty()) {
            return Optional.empty();
        }
        Cursor value = variable.initializer();
        Cursor inner = CLiterals.unwrapped(value);
        boolean plain = inner.kind() == CursorKind.DECLARATION_REFERENCE || isArithmetic(value);
        if (plain
                && inner.kind() != CursorKind.STRING
                && value.find(part -> atomics.contains(part.name())).isEmpty()) {
            return Optional.empty();
        }
        Type type = value.type().unqualified();
        return CLiterals.string(variable)
                .or(() ->
                        CLiterals.number(variable).map(number -> "((" + types.declare(type, "") + ") " + number + ")"))
                .or(() -> outlivesItsFunction(inner) ? Optional.of(getter(name, type)) : Optional.empty());
    }

    private static boolean isArithmetic(Cursor expression) {
        List<Cursor> parts = expression.children();
        TypeKind type = expression.type().canonical().kind();
        boolean implicit = expression.kind() == CursorKind.UNEXPOSED_EXPRESSION
                && parts.size() == 1
                && parts.getFirst().kind() != CursorKind.TYPE_REFERENCE;
        // C converts a number to an enum, and a string to char*, where C++ may not.
        boolean chosen = expression.kind() != CursorKind.BINARY && expression.kind() != CursorKind.UNARY;
        boolean isText = expression.kind() != CursorKind.C_CAST
                && expression.type().spelling().matches("char ?(\\*|\\[\\d+])");
        return (implicit || ARITHMETIC.contains(expression.kind()))
                && (type.isBuiltin() || (chosen && (type == TypeKind.ENUM || isText)))
                && parts.stream().allMatch(MacroPrinter::isArithmetic);
    }

    /** A compound literal dies with the function that holds it, so no pointer to it may be in the value. */
    private static boolean outlivesItsFunction(Cursor value) {
        return value.find(part -> part.kind() == CursorKind.COMPOUND_LITERAL
                        && !(part.equals(value) && part.type().canonical().kind() == TypeKind.RECORD))
                .isEmpty();
    }

    private String getter(String name, Type type) {
        String getter = "gatun_get_" + name;
        String declared = types.declare(type, getter + "()").toString();
        getters.append("""
                extern "C" void %1$s(void*);
                static inline %2$s { return gatun::fetch<decltype(%3$s())>(%1$s); }
                """.formatted(unit.exportMacro(name), declared, getter));
        return getter + "()";
    }

    private void want(String name) {
        if (wanted.add(name)) {
            pending.add(name);
        }
    }

    private void printText(String name) {
        Cursor macro = macros.definition(name);
        List<String> body = macros.body(name);
        List<String> parameters =
                macro.is(Cursor.Is.FUNCTION_LIKE_MACRO) ? body.subList(0, body.indexOf(")")) : List.of();
        if (body.stream().anyMatch(word -> atomics.contains(word) && !parameters.contains(word))) {
            if (!worked.containsKey(name)) {
                report.accept(macro, "it uses an atomic, which only C would change in one step");
            }
            return;
        }
        StringBuilder text = new StringBuilder();
        List<String> words = new ArrayList<>();
        String before = "";
        int end = -1;
        for (Token token : macro.tokens()) {
            if (token.isComment()) {
                continue;
            }
            String word = token.text().replaceAll("\\\\\r?\n", "");
            int start = token.location().offset();
            if (end >= 0) {
                // A character constant is an int in C, which matters only to sizeof.
                String promoted = word.startsWith("'") && body.contains("sizeof") ? "(+" + word + ")" : word;
                words.add(parameters.contains(word) ? CppNames.local(word) : inCpp(promoted, before));
                text.append(start == end ? "" : " ").append(words.getLast());
            }
            before = word;
            end = start + token.text().getBytes(UTF_8).length;
        }
        String inCpp = worked.containsKey(name) ? TEXT + name : CppNames.local(name);
        unit.expands(inCpp, words);
        define(worked.containsKey(name) ? Places.NOWHERE : Places.at(macro.location()), inCpp, text.toString());
    }

    private void define(String place, String name, String text) {
        definitions.append("#undef " + name + place + "#define " + name + text + "\n");
    }

    private String inCpp(String word, String before) {
        CppNames names = types.names();
        if (macros.has(word) && !Set.of("const", "inline", "volatile", "signed").contains(word)) {
            Cursor macro = macros.definition(word);
            if (headers.values().containsKey(word)) {
                want(word);
                if (headers.named(word).isEmpty()) {
                    return worked.containsKey(word) ? TEXT + word : CppNames.local(word);
                }
            } else if (CppNames.isKeyword(word) && !headers.isBound(macro)) {
                // A system header makes it mean what it does in C++, as stdbool.h does.
                return word;
            } else if (!prelude.hasMacro(word)
                    && !headers.isBound(macro)
                    && !macro.location().file().isEmpty()) {
                want(word);
            }
        }
        if (Set.of("struct", "union", "enum").contains(before)
                && !headers.tagged(word).isEmpty()) {
            return types.use(headers.tagged(word).getFirst());
        }
        if (before.equals(".") || before.equals("->") || headers.named(word).isEmpty()) {
            return KEYWORDS_OF_C.getOrDefault(word, CppNames.local(word));
        }
        Cursor declaration = names.chosen(word);
        names.want(declaration);
        headers.parentOf(declaration).ifPresent(types.nesting()::use);
        return names.ordinary(declaration);
    }
}
