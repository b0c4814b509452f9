package dev.gatun.thunk;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.model.Access;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import dev.gatun.model.Overriding;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The thunks that methods call. The words are the receiver, the arguments, and the list of a lasting frame. */
public final class MethodThunks {
    private MethodThunks() {}

    /** Returns the thunk of an ordinary call; {@code peer} is needed for its constructors. */
    public static Optional<Thunk> call(Method method, Optional<Peer> peer) {
        return call(method, peer, method.is(Method.Flag.WATCHED));
    }

    private static Optional<Thunk> call(Method method, Optional<Peer> peer, boolean watched) {
        boolean makesPeer = method.kind() == Method.Kind.PEER_CONSTRUCTOR;
        if (!(method.access() instanceof Access.Evaluate(Expression expression)) || (makesPeer && peer.isEmpty())) {
            return Optional.empty();
        }
        Crossing receiver = method.receiver();
        ExpressionPrinter printer = new ExpressionPrinter(
                receiver == null
                        ? word(method, 0)
                        : CppWords.toValue(receiver, word(method, 0), CppWords.Temporaries.FOR_THE_CALL),
                arguments(method),
                makesPeer ? peer.get().name() : "");
        String body = body(
                method,
                watched && expression instanceof Expression.New made
                        ? printer.print(watched(made))
                        : printer.print(expression));
        List<String> needs = Stream.of(
                        printer.includes().stream(),
                        CppWords.includes(method.crossings()),
                        makesPeer ? peer.get().definitions() : Stream.<String>empty())
                .flatMap(lines -> lines)
                .distinct()
                .toList();
        return Optional.of(new Thunk(body, isWide(method), needs));
    }

    /** Returns the thunk that makes a watched constructor's own class. Releasing the handle first tells Java so. */
    public static Optional<Thunk> unwatched(Method constructor) {
        return call(constructor, Optional.empty(), false)
                .map(plain -> new Thunk(
                        "gatun::release_handle(" + word(constructor, 0) + "); " + plain.body(),
                        plain.wide(),
                        plain.needs()));
    }

    private static Expression watched(Expression.New made) {
        CppType subclass = new CppType.Spelled("gatun::Watched<" + made.type().spelling() + ">");
        return new Expression.New(
                subclass,
                made.global(),
                Stream.concat(Stream.of(Expression.self()), made.arguments().stream())
                        .toList());
    }

    /** Returns the thunk of {@code super.method()}, which is a member of a subclass so that it may be protected. */
    public static Optional<Thunk> superCall(Method method, CppType cppClass) {
        Overriding overriding = method.overriding();
        if (overriding == null || overriding.implementer() == null) {
            return Optional.empty();
        }
        String call = "gatun::ref<" + (overriding.constant() ? "const " : "") + "gatun_sub>(" + word(method, 0) + ")."
                + overriding.implementer().spelling() + "::" + overriding.cppName() + "("
                + String.join(", ", arguments(method)) + ")";
        boolean wide = isWide(method);
        return Optional.of(new Thunk(
                "struct gatun_sub : " + cppClass.spelling() + " { static gatun::word run "
                        + (wide ? "GATUN_WIDE" : "GATUN_NARROW") + " { " + body(method, call)
                        + " } }; return gatun_sub::run(thread, a0, a1, a2" + (wide ? ", a3, a4, a5, a6, a7);" : ");"),
                wide,
                CppWords.includes(method.crossings()).toList()));
    }

    /**
     * Returns the call that a method makes, with arguments of the given types, for asking the compiler which function it
     * picks. There is none if the call needs a peer, or a receiver that is no object.
     */
    public static Optional<String> callWith(Method method, List<CppType> argumentTypes) {
        if (!(method.access() instanceof Access.Evaluate(Expression expression))
                || method.kind() == Method.Kind.PEER_CONSTRUCTOR
                || (method.receiver() != null && !(method.receiver() instanceof Instance))) {
            return Optional.empty();
        }
        String receiver = method.receiver() instanceof Instance object
                ? given(new CppType.Reference(object.qualified(), false))
                : "";
        List<String> arguments = argumentTypes.stream().map(MethodThunks::given).toList();
        return Optional.of(new ExpressionPrinter(receiver, arguments, "").print(expression));
    }

    private static String given(CppType type) {
        return "gatun::given<" + type.spelling() + ">()";
    }

    /** Returns the C++ for the offset of a field. Unlike the macro, the built-in takes a type with commas in it. */
    public static String offset(Access.Field field) {
        return "__builtin_offsetof(" + field.cppClass().spelling() + ", " + field.path() + ")";
    }

    /** Returns the lines that let the table ask for the offset of a private field, under a number that is its own. */
    public static List<String> reveal(Access.Field field, int number) {
        String member = "&" + field.cppClass().spelling() + "::" + field.path();
        return List.of(
                "#undef " + field.path(),
                "template struct gatun::Reveal<" + number + ", decltype(" + member + "), " + member + ">;");
    }

    public static String revealedOffset(int number) {
        return "offset_of(gatun::Revealed<" + number + ">())";
    }

    private static List<String> arguments(Method method) {
        List<String> arguments = new ArrayList<>();
        for (Parameter parameter : method.parameters()) {
            String word = word(method, method.firstArgumentWord() + arguments.size());
            String value = CppWords.toValue(
                    parameter.crossing(),
                    word,
                    parameter.is(Parameter.Effect.LASTING)
                            ? CppWords.Temporaries.HELD
                            : CppWords.Temporaries.FOR_THE_CALL);
            arguments.add(
                    parameter.takesNullAsDefault()
                            ? "(" + word + " ? " + value + " : " + parameter.byDefault() + ")"
                            : value);
        }
        return arguments;
    }

    private static String body(Method method, String expression) {
        String result = method.access() instanceof Access.Evaluate(Expression.Receiver _)
                        && method.receiver() instanceof Instance
                ? CppWords.receiverToWord(method.result(), expression)
                : CppWords.toWord(method.result(), expression);
        return (method.is(Method.Flag.NOEXCEPT) ? "GATUN_NO_UNWIND " : "")
                + (method.hasLastingArguments()
                        ? "const gatun::Held gatun_held(" + word(method, method.words() - 1) + "); "
                        : "")
                + (method.is(Method.Flag.SETS_ERRNO)
                        ? "gatun::clear_errno(); const gatun::word gatun_r = "
                                + result
                                + "; return gatun::with_errno(thread, gatun_r);"
                        : "return " + result + ";");
    }

    private static String word(Method method, int index) {
        return method.words() > Thunk.WIDE ? "gatun::payload(a0)[" + index + "]" : "a" + index;
    }

    private static boolean isWide(Method method) {
        return method.words() > Thunk.NARROW && method.words() <= Thunk.WIDE;
    }
}
