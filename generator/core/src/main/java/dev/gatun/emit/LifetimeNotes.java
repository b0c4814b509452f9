package dev.gatun.emit;

import dev.gatun.crossing.Instance;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The sentences of a method's Javadoc that say what it keeps, takes and lends. */
final class LifetimeNotes {
    private LifetimeNotes() {}

    static List<String> of(Method method) {
        List<String> notes = new ArrayList<>();
        String holder = method.receiver() instanceof Instance || method.isConstructor() ? "This object" : "The library";
        add(notes, holder + " keeps %s alive.", kept(method, Parameter.Effect.KEPT, Parameter.Effect.POINTERS_KEPT));
        add(
                notes,
                holder + " keeps %s alive until it is replaced.",
                names(method, each -> each.is(Parameter.Effect.SETS_FIELD)));
        add(
                notes,
                "C++ takes over %s, which Java can no longer use.",
                names(method, each -> each.crossing() instanceof SmartPointer pointer && pointer.takesObject()));
        add(
                notes,
                "The first argument keeps %s alive.",
                names(method, each -> each.is(Parameter.Effect.KEPT_BY_FIRST)));
        add(notes, "%s keeps this object alive.", names(method, each -> each.is(Parameter.Effect.PARENT)));
        List<String> lent = new ArrayList<>();
        if (method.is(Method.Flag.RESULT_KEEPS_THIS) || method.is(Method.Flag.RESULT_KEEPS_POINTERS)) {
            lent.add(method.is(Method.Flag.RESULT_KEEPS_THIS) ? "this object" : "what this object points to");
        }
        lent.addAll(kept(method, Parameter.Effect.RESULT_KEEPS, Parameter.Effect.RESULT_KEEPS_POINTERS));
        add(notes, "The result keeps %s alive.", lent);
        return notes;
    }

    /** Returns why an overload that takes an array should not be used, if that is so. */
    static List<String> warnings(Method method) {
        List<String> notes = new ArrayList<>();
        add(
                notes,
                "C++ may keep a copy of %s, and what it writes there later never reaches the array. Pass a pointer or a segment.",
                names(method, Parameter::losesLaterWrites));
        return notes;
    }

    private static List<String> kept(Method method, Parameter.Effect itself, Parameter.Effect pointers) {
        return Stream.concat(
                        names(method, each -> each.is(itself)).stream(),
                        names(method, each -> each.is(pointers) && !each.is(itself)).stream()
                                .map(name -> "what " + name + " points to"))
                .toList();
    }

    private static List<String> names(Method method, Predicate<Parameter> wanted) {
        return method.parameters().stream()
                .filter(wanted)
                .map(each -> "<code>" + Javadoc.escape(each.name()) + "</code>")
                .toList();
    }

    private static void add(List<String> notes, String sentence, List<String> things) {
        if (!things.isEmpty()) {
            notes.add(sentence.formatted(String.join(" and ", things)));
        }
    }
}
