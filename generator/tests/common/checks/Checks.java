package checks;

import java.lang.reflect.Executable;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** What the programs of several cases need. It is compiled with each of them, so it is written in Java 17. */
public final class Checks {
    private Checks() {}

    /** Prints what the action returns, or the class of what it throws. */
    public static void show(String label, Callable<?> action) {
        Object outcome;
        try {
            outcome = action.call();
        } catch (Exception e) {
            outcome = e.getClass().getSimpleName();
        }
        System.out.println(label + ": " + outcome);
    }

    /** The same for an action with no result. */
    public static void attempt(String label, Runnable action) {
        show(label, () -> {
            action.run();
            return "done";
        });
    }

    /** Formats a number as {@code printf("%.3f")} does in an oracle. */
    public static String fixed(double value) {
        return String.format(Locale.ROOT, "%.3f", value);
    }

    /** Collects garbage until the condition holds, for ten seconds at most, and returns whether it does. */
    public static boolean collectUntil(BooleanSupplier done) throws InterruptedException {
        for (int i = 0; i < 400 && !done.getAsBoolean(); i++) {
            System.gc();
            Thread.sleep(25);
        }
        return done.getAsBoolean();
    }

    /** Lists the parameter types of each public method of that name. */
    public static List<String> overloads(Class<?> type, String name) {
        return signatures(
                Stream.of(type.getMethods()).filter(method -> method.getName().equals(name) && !method.isBridge()));
    }

    /** Lists the parameter types of each public constructor. */
    public static List<String> constructors(Class<?> type) {
        return signatures(Stream.of(type.getConstructors()));
    }

    private static List<String> signatures(Stream<? extends Executable> members) {
        return members.map(member -> Stream.of(member.getParameterTypes()).map(Class::getSimpleName).toList())
                .map(types -> "(" + String.join(" ", types) + ")")
                .sorted()
                .toList();
    }
}
