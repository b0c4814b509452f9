package dev.gatun.format;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Crossing;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.model.Declaration;
import dev.gatun.model.Method;
import dev.gatun.model.Omission;
import dev.gatun.model.Placement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads format 3, and format 2, which it only adds to, a line at a time. Indentation and empty lines mean nothing. */
final class LineReader implements Consumer<String> {
    private record OpenBlock(MemberSyntax.Head head, SortedSet<String> platforms) {}

    private final ApiCollector api;
    private final Map<String, CppType> types = new HashMap<>();
    private final Map<String, Crossing> forms = new HashMap<>();
    private Scope scope = Scope.GLOBAL;
    private @Nullable OpenBlock block;
    private @Nullable Method above;
    private Placement.@Nullable Home part;

    LineReader(ApiCollector api) {
        this.api = api;
    }

    @Override
    public void accept(String line) {
        Tokens in = new Tokens(line);
        Supplier<CppType> type = () -> type(in.text());
        MemberSyntax.Reader members = new MemberSyntax.Reader(scope, in, type, this::form);
        if (!api.hasLibrary()) {
            api.library(
                    in.require("library").text(),
                    in.require("package").text(),
                    in.require("global").text());
        } else if (isSignature(line)) {
            OpenBlock open = block;
            if (open == null) {
                throw new IllegalArgumentException("this Java method follows no C++ function");
            }
            List<Method> methods = members.overloads(open.head(), above);
            methods.forEach(method -> api.add(method, open.platforms()));
            above = methods.getFirst();
        } else {
            block = null;
            above = null;
            read(in, members, type);
        }
        in.requireEnd();
    }

    /** Any word can name a Java method, so its line is known by the parenthesis that comes next. */
    private static boolean isSignature(String line) {
        Tokens in = new Tokens(line);
        in.text();
        return in.sees('(');
    }

    private void read(Tokens in, MemberSyntax.Reader members, Supplier<CppType> type) {
        if (in.accept("platform")) {
            api.add(new Api.Reading(
                    in.text(),
                    in.require("headers").text(),
                    in.require("rules").smallNumber(),
                    Vocabulary.DIALECT.read(in.require("dialect")),
                    in.accept("one-unit"),
                    in.accept("clashes") ? in.list(in::text) : List.of()));
        } else if (in.accept("type")) {
            define(types, in.text(), new CppType.Spelled(in.require("=").text()));
        } else if (in.accept("form")) {
            define(forms, in.text(), FormSyntax.read(in.require("="), type));
        } else if (in.accept("globals")) {
            scope = Scope.GLOBAL;
        } else if (in.accept("members")) {
            scope = new Scope(in.text(), null);
        } else if (in.accept("part")) {
            part = new Placement.Home(in.text(), in.require("global").text());
        } else if (in.accept("has")) {
            if (part == null) {
                throw new IllegalArgumentException("this line follows no part");
            }
            boolean isType = in.accept("type");
            api.place(new Placement.Item(isType, (isType ? in : in.require("global")).text()), part);
        } else if (in.accept("unbound")) {
            api.add(new Omission(in.text(), in.text()), platforms(in));
        } else if (TypeLineSyntax.KEYWORDS.contains(in.nextWord())) {
            Declaration.Type declared = TypeLineSyntax.read(in, this::type, () -> form(in.text()));
            api.add(declared, platforms(in));
            scope = new Scope(declared.name(), declared);
        } else if (AdditionSyntax.KEYWORDS.contains(in.nextWord())) {
            List<Addition> additions = AdditionSyntax.read(in, scope.owner());
            SortedSet<String> platforms = platforms(in);
            additions.forEach(addition -> api.add(addition, platforms));
        } else if (in.nextWord().equals("constant")) {
            api.add(members.constant(), platforms(in));
        } else {
            block = new OpenBlock(members.head(), platforms(in));
        }
    }

    private static <T> void define(Map<String, T> table, String label, T definition) {
        if (table.putIfAbsent(label, definition) != null) {
            throw new IllegalArgumentException(label + " is defined twice, as when a merge keeps both sides");
        }
    }

    private SortedSet<String> platforms(Tokens in) {
        return in.accept("on") ? api.only(in.list(in::text)) : api.all();
    }

    private CppType type(String word) {
        return TypeSyntax.read(word, types);
    }

    private Crossing form(String label) {
        return forms.computeIfAbsent(
                label,
                _ -> FormSyntax.implied(label, types)
                        .orElseThrow(() -> new IllegalArgumentException("no form line defines '" + label + "'")));
    }
}
