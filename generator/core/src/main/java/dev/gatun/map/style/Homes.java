package dev.gatun.map.style;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.ClassName;
import dev.gatun.map.names.Casing;
import dev.gatun.map.names.JavaNames;
import dev.gatun.map.names.JavaStyle;
import dev.gatun.map.types.Types;
import dev.gatun.model.Delegation;
import dev.gatun.model.Delegation.Use;
import dev.gatun.model.Method;
import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A function is a method of what it works on, or a static method of what it makes and is named after. */
record Homes(Types types) implements Rule {
    @Override
    public String name() {
        return "method";
    }

    @Override
    public void apply(Shape shape, boolean guess) {
        if (!guess) {
            return;
        }
        int first = IntStream.range(0, shape.size())
                .filter(i -> !shape.use(i).isOutput())
                .findFirst()
                .orElse(-1);
        Optional<Named> receiver = first >= 0 && shape.isFree(first) && !shape.isWrittenAsArray(first)
                ? ownClass(shape.target(first).orElse(shape.type(first)))
                : Optional.empty();
        List<String> words = lowered(types.names().style().prefixes().after(shape.name()));
        Optional<Named> made = made(shape)
                .filter(type -> !receiver.equals(Optional.of(type)))
                .filter(type -> isNamedAfter(words, type, shape, receiver.isPresent()))
                .filter(type -> receiver.filter(other -> !wordsOf(other).isEmpty()
                                && Collections.indexOfSubList(words, wordsOf(other)) == 0
                                && (Collections.indexOfSubList(words, wordsOf(type)) != 0
                                        || wordsOf(other).size()
                                                >= wordsOf(type).size()))
                        .isEmpty())
                .findFirst();
        shape.home = made.or(() -> receiver).orElse(null);
        if (made.isEmpty() && receiver.isPresent()) {
            shape.arguments.set(first, new Delegation.Argument(Use.RECEIVER));
        }
    }

    private Stream<Named> made(Shape shape) {
        CppType result = shape.callable.result().bare();
        return Stream.concat(
                        Stream.of(result),
                        shape.outputs.keySet().stream()
                                .sorted()
                                .map(i -> shape.target(i).orElseThrow()))
                .flatMap(type -> ownClass(type instanceof CppType.Pointer(CppType target) ? target : type).stream());
    }

    private boolean isNamedAfter(List<String> words, Named type, Shape shape, boolean hasReceiver) {
        Intent intent = Intent.of(shape.function);
        boolean creates = intent.creates() || shape.callable.flags().contains(Method.Flag.CREATES);
        int place = Collections.indexOfSubList(words, wordsOf(type));
        if (wordsOf(type).isEmpty()) {
            return creates && (!hasReceiver || words.size() == 1);
        }
        return place >= 0 && (place == 0 ? creates || !hasReceiver : intent.creates());
    }

    private Optional<Named> ownClass(CppType type) {
        return types.asClass(type)
                .filter(types.declarations().classes()::containsKey)
                .filter(named ->
                        types.names().of(named).filter(ClassName::isOwn).isPresent()
                                && types.names().style().renames(named))
                .filter(named -> types.isOpaque(named)
                        || types.declarations().membersOf(named).functions().stream()
                                .allMatch(each -> each.is(Function.Trait.IMPLICIT)));
    }

    private List<String> wordsOf(Named type) {
        JavaStyle style = types.names().style();
        return lowered(style.wordsOfType(style.nameInC(type)));
    }

    private static List<String> lowered(List<String> words) {
        return words.stream().map(word -> word.toLowerCase(Locale.ROOT)).toList();
    }

    /** Returns the names that a function would have, from the most wanted. */
    List<String> wishes(Shape shape) {
        if (types.directives().say(Directive.Kind.RENAME, shape.function)) {
            return List.of(shape.name());
        }
        List<String> words = types.names().style().prefixes().without(shape.name());
        List<String> rest = new ArrayList<>(words);
        List<String> ofClass = shape.home == null ? List.of() : wordsOf(shape.home);
        int place = Collections.indexOfSubList(lowered(words), ofClass);
        if (place >= 0) {
            rest.subList(place, place + ofClass.size()).clear();
        }
        return Stream.concat(
                        Stream.of(rest, words, Intent.partsOf(shape.name()))
                                .filter(Casing::canStart)
                                .map(Casing::lowerCamel),
                        Stream.of(shape.name()))
                .map(name -> name.equals("new") ? "create" : JavaNames.variable(name))
                .distinct()
                .toList();
    }
}
