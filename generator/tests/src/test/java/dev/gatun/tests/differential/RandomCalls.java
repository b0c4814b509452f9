package dev.gatun.tests.differential;

import static dev.gatun.tests.differential.Choice.any;
import static dev.gatun.tests.differential.Choice.percent;

import dev.gatun.tests.differential.OverloadSet.Inheritance;
import dev.gatun.tests.differential.OverloadSet.Kind;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws calls. Each aims at one overload, but C++ may choose another or reject it. */
final class RandomCalls {
    /** No class can take these calls from {@code Object}, where they are final. The manual gives them a leading underscore. */
    private static final Pattern FINAL_IN_OBJECT =
            Pattern.compile("(notify|notifyAll|getClass|wait)\\(\\)|wait\\(\\d+L(, -?\\d+)?\\)");

    private static final int TRIES_PER_CALL = 10;

    private RandomCalls() {}

    /** Takes the sets in turn, so that any first part of the result is spread over them all. No two are the same. */
    static List<Call> draw(List<OverloadSet> sets, int count, Random random) {
        List<OverloadSet> called =
                sets.stream().filter(set -> set.kind() != Kind.OVERRIDDEN).toList();
        return IntStream.range(0, count * TRIES_PER_CALL)
                .mapToObj(i -> call(called.get(i % called.size()), random))
                .distinct()
                .limit(count)
                .toList();
    }

    private static Call call(OverloadSet set, Random random) {
        // What stands in for a method of Pointer or Object goes by the class of the object, as that method does.
        boolean throughBase = set.kind().hasReceiver()
                && (set.inheritance() == Inheritance.SECOND
                        || (set.inheritance() != Inheritance.NONE && !RandomSets.TAKEN_NAMES.contains(set.name())))
                && percent(25, random);
        boolean atInherited = throughBase
                || set.own().isEmpty()
                || (!set.inherited().isEmpty() && percent(set.hidesInherited() ? 25 : 50, random));
        Overload aim = any(atInherited ? set.inherited() : set.own(), random);
        int arity = random.nextInt(aim.required(), aim.parameters().size() + 1);
        // C++ has no null for a default, and so could not say which of several overloads one means.
        boolean alone = set.inherited().size() + set.own().size() == 1;
        List<Argument> arguments = IntStream.range(0, arity)
                .mapToObj(i -> alone
                                && i >= aim.required()
                                && aim.parameters().get(i).takesNullAsDefault()
                                && percent(30, random)
                        ? Argument.NULL.draw(random)
                        : aim.parameters().get(i).arguments().draw(random).draw(random))
                .toList();
        String java = arguments.stream().map(Argument::java).collect(Collectors.joining(", ", "(", ")"));
        Spellings spellings = new Spellings(set, arguments);
        return new Call(
                set,
                inJava(set, throughBase, java) + ";",
                Stream.concat(
                                spellings.all().map(cpp -> cppCallee(set, throughBase, "") + "(" + cpp + ")"),
                                spellings.onConst().map(cpp -> cppCallee(set, throughBase, "const ") + "(" + cpp + ")"))
                        .distinct()
                        .toList());
    }

    /** Each call gets a new object, since one that goes astray may close or overwrite it. */
    private static String inJava(OverloadSet set, boolean throughBase, String arguments) {
        String call = set.name() + arguments;
        call = FINAL_IN_OBJECT.matcher(call).matches() ? "_" + call : call;
        String object = "new " + set.type() + "()";
        return switch (set.kind()) {
            // The methods of Object would hide a static import.
            case FREE -> (RandomSets.TAKEN_NAMES.contains(set.name()) ? "demo.global.demo." : "") + call;
            case STATIC -> set.type() + "." + call;
            case CONSTRUCTOR -> "new " + set.type() + arguments;
            case METHOD, VIRTUAL, OVERRIDDEN ->
                (!throughBase
                                ? object
                                : set.inheritance() == Inheritance.SECOND
                                        ? object + ".as" + set.base() + "()"
                                        : "((" + set.base() + ") " + object + ")")
                        + "." + call;
        };
    }

    private static String cppCallee(OverloadSet set, boolean throughBase, String qualifier) {
        String object = set.type() + "()";
        return switch (set.kind()) {
            case FREE -> "::" + set.name();
            case STATIC -> set.type() + "::" + set.name();
            case CONSTRUCTOR -> "new " + set.type();
            case METHOD, VIRTUAL, OVERRIDDEN ->
                "static_cast<" + qualifier + (throughBase ? set.base() : set.type()) + "&&>(" + object + ")."
                        + set.name();
        };
    }
}
