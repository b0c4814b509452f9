package dev.gatun.emit;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Parameter.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The sentences of a method's Javadoc that say what it keeps, takes and lends, and for how long. */
record LifetimeNotes(Method method, HandleFunctions handles) {
    List<String> all() {
        List<String> notes = new ArrayList<>();
        method.parameters().forEach(each -> ofArgument(each).ifPresent(notes::add));
        if (method.is(Method.Flag.REMOVES_ALL)) {
            notes.add(holder(null) + " no longer keeps those that were added.");
        }
        add(
                notes,
                "C++ takes over %s, which Java can no longer use.",
                names(each -> each.crossing() instanceof SmartPointer pointer && pointer.takesObject()));
        add(notes, "%s keeps this object alive.", names(each -> each.is(Effect.PARENT)));
        add(
                notes,
                "The collector leaves %s to this object, which may delete it.",
                names(each -> each.is(Effect.MAY_BE_DELETED)));
        add(notes, "This frees %s, which Java can then no longer use.", names(each -> each.is(Effect.FREED)));
        add(
                notes,
                "C++ may write to %s after the call, so no overload takes a copy, such as an array. Pass a pointer, a direct buffer or a segment.",
                names(each -> each.is(Effect.WRITTEN_LATER) && each.crossing() instanceof Buffer));
        String made = method.parameters().stream().anyMatch(each -> each.is(Effect.FILLED))
                ? "What this fills in"
                : "The result";
        add(notes, made + " keeps %s alive for as long as it lives itself.", lent());
        if (method.is(Method.Flag.GUESSED)) {
            notes.add(
                    "Of a long chain of objects that are made from one another, only the first and the latest are kept.");
        }
        HandleFunctions.madeBy(method)
                .flatMap(type -> handles.closerOf(method, type).stream())
                .map(row -> code(row.declaration().cppName().replaceFirst("\\(.*", "")))
                .distinct()
                .forEach(free -> notes.add("Closing the new handle calls " + free
                        + (method.is(Method.Flag.COLLECTED)
                                ? ", as does the collector."
                                : ". The collector never does.")));
        return notes;
    }

    private Optional<String> ofArgument(Parameter given) {
        String holder = holder(given);
        if (given.crossing() instanceof Lambda lambda) {
            return lambda.kind() != Lambda.Kind.POINTER
                    ? Optional.empty()
                    : Optional.of(code(given.name())
                            + (given.is(Effect.LATEST)
                                    ? " is kept until the next call if it runs during this one, and otherwise"
                                    : " is kept")
                            + " until a <code>Callback</code> for it is closed.");
        }
        if (given.is(Effect.REMOVED)) {
            return Optional.of(holder + " no longer keeps " + code(given.name()) + " for having been given it.");
        }
        String what = given.lendsOnlyPointers()
                ? "what " + code(given.name()) + " points to"
                : given.crossing().makesTemporary()
                                && !given.crossing().exposure().givesAddress()
                        ? "a copy of " + code(given.name())
                        : code(given.name());
        return duration(given, holdersOf(given).isEmpty())
                .map(time -> holder + " keeps " + what + " alive " + time + ".");
    }

    private Optional<String> duration(Parameter given, boolean byLibrary) {
        if (given.is(Effect.SETS_FIELD)) {
            return Optional.of("until it is replaced");
        }
        if (given.isAny(Effect.KEPT, Effect.POINTERS_KEPT) || isKeptByNewObject(given)) {
            return Optional.of(
                    method.isConstructor()
                            ? "for as long as it lives itself"
                            : byLibrary
                                    ? "until it is removed, or for good"
                                    : "until it is removed, or for as long as it lives itself");
        }
        if (given.is(Effect.RECENT)) {
            return Optional.of(
                    "while it is among the last few thousand that this was given, or fewer if they are large");
        }
        List<String> indexes = names(each -> each.is(Effect.INDEX));
        return given.is(Effect.LATEST)
                ? Optional.of("at least until the next call of this method"
                        + (indexes.isEmpty() ? "" : " with the same " + String.join(" and ", indexes)))
                : Optional.empty();
    }

    private boolean isKeptByNewObject(Parameter given) {
        return method.isConstructor()
                && method.result() instanceof Instance made
                && made.dependency() != Dependency.NONE
                && made.dependency() != Dependency.COPY
                && !given.is(Effect.NOT_KEPT)
                && (KeptValues.isHeldByAddress(given)
                        || (given.is(Effect.LASTING) && given.crossing().makesTemporary()));
    }

    private List<String> holdersOf(@Nullable Parameter given) {
        return HolderPrinter.holdersOf(method, given);
    }

    private String holder(@Nullable Parameter given) {
        List<String> holders = holdersOf(given).stream()
                .map(each -> each.equals("this") ? "This object" : code(each))
                .toList();
        if (holders.size() < 2) {
            return holders.isEmpty() ? "The library" : holders.getFirst();
        }
        return "Each of " + String.join(" and ", holders).replace("This object", "this object");
    }

    private List<String> lent() {
        List<String> lent = new ArrayList<>();
        if (method.is(Method.Flag.RESULT_KEEPS_THIS) || method.is(Method.Flag.RESULT_KEEPS_POINTERS)) {
            lent.add(method.is(Method.Flag.RESULT_KEEPS_THIS) ? "this object" : "what this object points to");
        }
        lent.addAll(names(each -> each.is(Effect.RESULT_KEEPS)));
        names(each -> each.is(Effect.RESULT_KEEPS_POINTERS) && !each.is(Effect.RESULT_KEEPS))
                .forEach(name -> lent.add("what " + name + " points to"));
        return lent;
    }

    /** Returns why an overload that takes an array should not be used. Only an API file of an earlier release has such an overload. */
    List<String> warnings() {
        List<String> notes = new ArrayList<>();
        add(
                notes,
                "C++ may keep a copy of %s, and what it writes there later never reaches the array. Pass a pointer or a segment.",
                names(Parameter::losesLaterWrites));
        return notes;
    }

    private List<String> names(Predicate<Parameter> wanted) {
        return method.parameters().stream()
                .filter(wanted)
                .map(each -> code(each.name()))
                .toList();
    }

    private static String code(String name) {
        return "<code>" + Javadoc.escape(name) + "</code>";
    }

    private static void add(List<String> notes, String sentence, List<String> things) {
        if (!things.isEmpty()) {
            notes.add(sentence.formatted(String.join(" and ", things)));
        }
    }
}
