package dev.gatun.thunk;

import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Crossing.Temporaries;
import dev.gatun.model.Access;
import dev.gatun.model.Method;
import dev.gatun.model.Overriding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The thunks that methods call. The words are the receiver, the arguments, and the list of a lasting frame. */
public final class MethodThunks {
    private static final Pattern PLACEHOLDER = Pattern.compile("@(this|peer|\\d+)");

    private MethodThunks() {}

    /** Returns the thunk of an ordinary call; {@code peer} is needed for its constructors. */
    public static Optional<Thunk> call(Method method, Optional<Peer> peer) {
        if (!(method.access() instanceof Access.Expression(String cpp))) {
            return Optional.empty();
        }
        List<String> needs = new ArrayList<>();
        if (cpp.contains("gatun::printed")) {
            needs.add(SupportHeaders.PRINTING);
        }
        if (method.kind() != Method.Kind.PEER_CONSTRUCTOR) {
            return Optional.of(new Thunk(body(method, cpp), isWide(method), needs));
        }
        return peer.map(made ->
                new Thunk(body(method, cpp.replace("@peer", made.name())), isWide(method), List.of(made.definition())));
    }

    /** Returns the thunk of {@code super.method()}, which is a member of a subclass so that it may be protected. */
    public static Optional<Thunk> superCall(Method method, String cppClass) {
        Overriding overriding = method.overriding();
        if (overriding == null || overriding.implementer().isEmpty()) {
            return Optional.empty();
        }
        String call = "gatun::ref<" + (overriding.qualifiers().contains("const") ? "const " : "") + "gatun_sub>("
                + word(method, 0) + ")." + overriding.implementer() + "::" + overriding.cppName()
                + Access.Expression.arguments(method.parameters().size());
        boolean wide = isWide(method);
        return Optional.of(new Thunk(
                "struct gatun_sub : " + cppClass + " { static gatun::word run " + (wide ? "GATUN_WIDE" : "GATUN_NARROW")
                        + " { "
                        + body(method, call) + " } }; return gatun_sub::run(thread, a0, a1, a2"
                        + (wide ? ", a3, a4, a5, a6, a7);" : ");"),
                wide,
                List.of()));
    }

    /** Returns the C++ for the offset of a field. Unlike the macro, the built-in takes a type with commas in it. */
    public static String offset(Access.Field field) {
        return "__builtin_offsetof(" + field.cppClass() + ", " + field.path() + ")";
    }

    /** Returns the lines that let the table ask for the offset of a private field, under a number that is its own. */
    public static List<String> reveal(Access.Field field, int number) {
        String member = "&" + field.cppClass() + "::" + field.path();
        return List.of(
                "#undef " + field.path(),
                "template struct gatun::Reveal<" + number + ", decltype(" + member + "), " + member + ">;");
    }

    public static String revealedOffset(int number) {
        return "offset_of(gatun::Revealed<" + number + ">())";
    }

    /** Returns how many words a call passes. */
    public static int words(Method method) {
        return firstArgument(method) + method.parameters().size() + (method.is(Method.Flag.LASTING) ? 1 : 0);
    }

    private static String body(Method method, String cpp) {
        boolean lasting = method.is(Method.Flag.LASTING);
        Temporaries temporaries = lasting ? Temporaries.HELD : Temporaries.FOR_THE_CALL;
        String expression = PLACEHOLDER.matcher(cpp).replaceAll(match -> {
            if (match.group(1).equals("this")) {
                Crossing receiver = method.receiver();
                return Matcher.quoteReplacement(
                        receiver == null ? word(method, 0) : receiver.toCpp(word(method, 0), temporaries));
            }
            int index = Integer.parseInt(match.group(1));
            return Matcher.quoteReplacement(method.parameters()
                    .get(index)
                    .crossing()
                    .toCpp(word(method, firstArgument(method) + index), temporaries));
        });
        return (method.is(Method.Flag.NOEXCEPT) ? "GATUN_NO_UNWIND " : "")
                + (lasting ? "const gatun::Held gatun_held(" + word(method, words(method) - 1) + "); " : "")
                + "return " + method.result().fromCpp(expression) + ";";
    }

    private static int firstArgument(Method method) {
        return method.kind() == Method.Kind.STATIC || method.kind() == Method.Kind.CONSTRUCTOR ? 0 : 1;
    }

    private static String word(Method method, int index) {
        return words(method) > Thunk.WIDE ? "gatun::payload(a0)[" + index + "]" : "a" + index;
    }

    private static boolean isWide(Method method) {
        return words(method) > Thunk.NARROW && words(method) <= Thunk.WIDE;
    }
}
