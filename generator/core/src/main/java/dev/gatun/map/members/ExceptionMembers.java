package dev.gatun.map.members;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.Dependency;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Classes;
import dev.gatun.map.types.Types;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The members by which the runtime knows an exception of a class, and gets its text. */
record ExceptionMembers(Types types, DerivedMembers members) {
    /** The names that a message has, from the likeliest, with no {@code get} or {@code error} before them. */
    private static final List<String> NAMES_OF_TEXT = List.of(
            "what",
            "message",
            "msg",
            "errmsg",
            "description",
            "text",
            "reason",
            "info",
            "",
            "string",
            "tostring",
            "str",
            "cstr");

    private record Text(String name, Expression value) {
        int rank() {
            return NAMES_OF_TEXT.indexOf(
                    name.toLowerCase(Locale.ROOT).replace("_", "").replaceFirst("^(get)?(error)?", ""));
        }
    }

    List<Callable.Builder> of(Named type) throws Unmappable {
        if (!isException(type)) {
            return List.of();
        }
        List<Callable.Builder> all = new ArrayList<>(List.of(catcher(type)));
        Optional<Text> text = hasWhat(type) ? Optional.empty() : textOf(type);
        if (text.isPresent()) {
            all.add(members.method(type, Method.MESSAGE)
                    .giving(
                            StandardTypes.STRING,
                            Expression.supportIn("exceptions", "message")
                                    .call(text.get().value())));
        }
        return all;
    }

    /** C++ can throw anything, so a class with no such base counts by its name. */
    private boolean isException(Named type) {
        Classes classes = types.classes();
        return family(type)
                        .anyMatch(each -> StandardTypes.is(each, "exception")
                                || each.name().simple().matches("(?i)\\w*(exception|error)"))
                && classes.get(type).is(CppClass.Trait.COMPLETE)
                && !(classes.isTrivial(type)
                        && types.declarations().membersOf(type).functions().stream()
                                .allMatch(function -> function.is(Function.Trait.IMPLICIT)));
    }

    private Stream<Named> family(Named type) {
        return Stream.concat(Stream.of(type), types.classes().ancestors(type).stream());
    }

    private Callable.Builder catcher(Named type) throws Unmappable {
        Callable.Builder catcher = members.start(type, "$caught", Method.Kind.STATIC)
                .taking("exception", Builtin.INT64)
                .with(Method.Flag.CATCHES);
        return types.classes().isCopyable(type)
                        && types.classes().whyIndestructible(type).isEmpty()
                ? catcher.giving(
                        types.made(type, Dependency.NONE),
                        Expression.supportIn("exceptions", "copy_if_caught", type)
                                .call(Expression.argument(0)))
                : catcher.giving(
                        Named.standard("shared_ptr", type),
                        Expression.supportIn("exceptions", "share_if_caught", type)
                                .call(Expression.argument(0)));
    }

    /** Returns whether the shim finds a message by itself. That of a bare {@code std::exception} says nothing. */
    private boolean hasWhat(Named type) {
        return family(type).anyMatch(each -> StandardTypes.is(each, "exception"))
                && family(type)
                        .filter(each -> !StandardTypes.is(each, "exception"))
                        .anyMatch(each -> each.name().isStandard()
                                || types.declarations().membersOf(each).functions().stream()
                                        .anyMatch(function ->
                                                function.name().simple().equals("what")));
    }

    private Optional<Text> textOf(Named type) {
        return family(type)
                .filter(each -> !each.name().isStandard())
                .map(types.declarations()::membersOf)
                .flatMap(own -> Stream.concat(
                        own.functions().stream()
                                .filter(each -> each.kind() == Function.Kind.METHOD
                                        && each.isPublic()
                                        && each.required() == 0
                                        && isText(each.result()))
                                .map(each -> each.name().simple())
                                .map(name -> new Text(
                                        name, Expression.self().member(name).call())),
                        own.variables().stream()
                                .filter(each -> each.isField() && isText(each.type()))
                                .map(each -> each.name().simple())
                                .map(name -> new Text(name, Expression.self().member(name)))))
                .filter(text -> text.rank() >= 0)
                .min(Comparator.comparingInt(Text::rank));
    }

    private static boolean isText(CppType type) {
        CppType bare = type.bare();
        return StandardTypes.isString(bare)
                || StandardTypes.isStringView(bare)
                || (bare instanceof CppType.Pointer(CppType unit) && unit.unqualified() == Builtin.CHAR)
                || (bare instanceof CppType.Array array && array.element().unqualified() == Builtin.CHAR);
    }
}
