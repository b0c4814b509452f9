package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.Overload;
import dev.gatun.rewrite.api.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;
import org.openrewrite.java.tree.Space;

/** The overload of Gatun's that means what a call meant, and how each argument gets there. */
record Choice(Overload overload, List<Fit> fits) {
    static Optional<Choice> of(Call call, Move move, Map<String, Retyped> retyped) {
        Fits fits = new Fits(move, call.library(), retyped);
        List<Choice> choices = call.overloads().stream()
                .flatMap(overload -> positional(call, overload, fits).stream())
                .sorted(Comparator.comparingInt(Choice::cost))
                .toList();
        if (!OldTypes.spreads(call.old(), call.arguments())) {
            return choices.stream().findFirst().map(best -> best.pinned(call, choices, fits));
        }
        // javac tries varargs last, so new Mat(3, 4, 0, 5) would go to any overload that has four numbers.
        boolean strays = choices.stream().anyMatch(choice -> !choice.overload.varargs() && choice.cost() < Fit.CHANGED);
        Optional<Choice> spread =
                choices.stream().filter(choice -> choice.overload.varargs()).findFirst();
        if (spread.isPresent() && !strays) {
            return spread;
        }
        boolean isEmpty =
                call.arguments().size() < call.old().getParameterTypes().size();
        return call.overloads().stream()
                .flatMap(overload -> packed(call, overload, fits).stream())
                .min(Comparator.comparingInt(Choice::cost))
                .or(() -> isEmpty ? choices.stream().findFirst() : Optional.empty());
    }

    /** The new arguments, each where the old one stood. */
    List<Expression> arguments(Call call, UnaryOperator<Expression> mover) {
        List<Expression> arguments = new ArrayList<>();
        for (int i = 0; i < fits.size(); i++) {
            Space prefix = i < call.arguments().size()
                    ? call.arguments().get(i).getPrefix()
                    : i == 0 ? Space.EMPTY : Space.SINGLE_SPACE;
            arguments.add(fits.get(i).code().apply(mover).withPrefix(prefix));
        }
        return arguments;
    }

    private int cost() {
        return fits.stream().mapToInt(Fit::cost).sum() + (overload.yields() || overload.varargs() ? 1 : 0);
    }

    private static Optional<Choice> positional(Call call, Overload overload, Fits fits) {
        List<Parameter> parameters = new ArrayList<>(overload.parameters());
        int count = call.arguments().size();
        Optional<Choice> fixed = count == parameters.size() ? fit(call, overload, parameters, fits) : Optional.empty();
        if (fixed.isPresent() || !overload.varargs() || count < parameters.size() - 1) {
            return fixed;
        }
        String element = parameters.remove(parameters.size() - 1).type().replaceFirst("\\[]$", "");
        while (parameters.size() < count) {
            parameters.add(new Parameter(element, Parameter.Kind.PLAIN));
        }
        return fit(call, overload, parameters, fits);
    }

    private static Optional<Choice> packed(Call call, Overload overload, Fits fits) {
        List<JavaType> declared = call.old().getParameterTypes();
        int last = declared.size() - 1;
        if (overload.parameters().size() != declared.size()
                || !overload.type(last).equals(fits.move().counterparts().nameOf(declared.get(last)))) {
            return Optional.empty();
        }
        return fit(call, overload, overload.parameters().subList(0, last), fits).map(head -> {
            List<Fit> all = new ArrayList<>(head.fits);
            all.add(fits.array(call.arguments().subList(last, call.arguments().size()), overload.type(last)));
            return new Choice(overload, all);
        });
    }

    private static Optional<Choice> fit(Call call, Overload overload, List<Parameter> parameters, Fits fits) {
        List<JavaType> declared = call.old().getParameterTypes();
        List<Fit> all = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            JavaType type = i < declared.size() ? declared.get(i) : null;
            Optional<Fit> fit = fits.of(call.arguments().get(i), type, parameters.get(i));
            if (fit.isEmpty()) {
                return Optional.empty();
            }
            all.add(fit.get());
        }
        return Optional.of(new Choice(overload, all));
    }

    /** Adds the casts without which javac would take another of Gatun's overloads, or find the call ambiguous. */
    private Choice pinned(Call call, List<Choice> choices, Fits all) {
        if (overload.parameters().size() != fits.size()) {
            return this;
        }
        List<Fit> pinned = new ArrayList<>(fits);
        for (int i = 0; i < fits.size(); i++) {
            int at = i;
            String type = overload.type(at);
            Expression argument = call.arguments().get(at);
            List<String> rivals = choices.stream()
                    .filter(other -> !other.overload.yields() && !other.overload.varargs() && takesTheSame(other, call))
                    .map(other -> other.overload.type(at))
                    .filter(rival -> !rival.equals(type))
                    .toList();
            if (Fits.isNull(argument) && !type.endsWith("Array")) {
                if (rivals.isEmpty() && fits.get(at).changes()) {
                    pinned.set(at, new Fit(Fit.CHANGED, mover -> Snippet.of("null")));
                } else if (!rivals.isEmpty() && !(argument instanceof J.TypeCast)) {
                    pinned.set(at, all.typedNull(Fit.CHANGED, type));
                }
            } else if (!fits.get(at).changes()
                    && Primitives.isNumber(type)
                    && all.move()
                            .counterparts()
                            .nameOf(call.old().getParameterTypes().get(at))
                            .equals(type)
                    && rivals.stream().anyMatch(rival -> Primitives.widens(rival, type))) {
                pinned.set(
                        at,
                        new Fit(
                                Fit.CHANGED,
                                mover -> Snippet.of("(" + type + ") $0", Snippet.bare(mover.apply(argument)))));
            }
        }
        return new Choice(overload, pinned);
    }

    /** Whether the other overload could take the arguments as this choice writes them. */
    private boolean takesTheSame(Choice other, Call call) {
        return IntStream.range(0, fits.size())
                .allMatch(i -> Fits.isNull(call.arguments().get(i))
                        || other.overload.type(i).equals(overload.type(i))
                        || !(fits.get(i).changes() || other.fits.get(i).changes()));
    }
}
