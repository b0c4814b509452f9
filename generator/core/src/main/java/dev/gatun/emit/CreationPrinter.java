package dev.gatun.emit;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.InOut;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Nothing;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Parameter.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints what follows a call that makes an object by itself, or that frees or retains a C handle. */
record CreationPrinter(Printing printing, Method method, int slot, Imports imports, JavaWords words) {
    List<String> beforeCall() {
        return marked(Effect.FREED)
                .map(handle -> "var $freeing = " + creations() + ".freeing(" + handle.name() + ");")
                .toList();
    }

    /** Takes what the new objects may point to. The result, if there is one, is in {@code $word}. */
    List<String> afterCall(List<String> given) {
        List<String> statements = new ArrayList<>();
        // Only the low half of the word of an int is sure to be its value.
        String status = method.result() instanceof Nothing ? "0" : "(int) $word";
        marked(Effect.FREED)
                .forEach(_ -> statements.add("$freeing.done(" + status + ", " + traitsOf(method, false) + ");"));
        marked(Effect.RETAINED)
                .filter(handle -> handle.crossing() instanceof Instance)
                .forEach(handle -> statements.add(creations() + ".counted(" + handle.name()
                        + (method.result() instanceof Instance ? ", $word);" : ");")));
        marked(Effect.FILLED)
                .filter(CreationPrinter::isCell)
                .forEach(out -> call(
                                out.crossing().javaType(), method.parameters().indexOf(out), given)
                        .ifPresent(call -> statements.add(call + ".filled(" + words.frame(JavaWords.Frame.FOR_THE_CALL)
                                + ", " + out.name() + JavaWords.trailing(given) + ");")));
        return statements;
    }

    private static boolean isCell(Parameter out) {
        return switch (out.crossing()) {
            case FillIn _ -> true;
            case Buffer cell -> cell.form() == Buffer.Form.POINTER;
            case InOut cell -> cell.out() != null;
            default -> false;
        };
    }

    /** Returns whether the result is made here, so that {@link #returned} is what makes it keep its sources. */
    boolean returnsNew() {
        return method.is(Method.Flag.CREATES) && HandleFunctions.isReturnedPointer(method.result());
    }

    /** Returns whether a result at an argument's address is a further reference. A function with two may fill in the first. */
    boolean returnsAShare() {
        return method.kind() == Method.Kind.STATIC
                && HandleFunctions.isReturnedPointer(method.result())
                && printing.handles().isShared(method.returnType())
                && method.parameters().stream()
                                .filter(each -> each.crossing().javaType().equals(method.returnType()))
                                .count()
                        == 1;
    }

    String returned(String result, List<String> given) {
        // An argument that comes back is nothing new, whether or not the result was thought to keep it.
        List<String> all = Stream.concat(
                        given.stream(),
                        method.parameters().stream()
                                .filter(each -> each.crossing() instanceof Instance
                                        && each.crossing().javaType().equals(method.returnType()))
                                .map(Parameter::name)
                                .filter(name -> !given.contains(name))
                                .map(name -> creations() + ".unless(" + name + ")"))
                .toList();
        return call(method.returnType(), method.parameters().size(), given)
                .map(call -> call + ".returned(" + result + JavaWords.trailing(all) + ")")
                .orElse(result);
    }

    /** There is nothing to record for an object that keeps nothing, and that no function frees. */
    private Optional<String> call(JavaType made, int parameter, List<String> given) {
        String start = creations() + ".at(" + imports.library() + ".site(" + slot + ", " + parameter + ")";
        return printing.handles()
                .closerOf(method, made)
                .map(row -> start + ", " + imports.library() + ", "
                        + printing.table().slot(row) + ", "
                        + traitsOf((Method) row.declaration(), method.is(Method.Flag.COLLECTED)) + ")")
                .or(() -> given.isEmpty() ? Optional.empty() : Optional.of(start + ")"));
    }

    private String traitsOf(Method free, boolean collected) {
        List<String> traits = new ArrayList<>();
        if (!(free.parameters().getFirst().crossing() instanceof Instance)) {
            traits.add("BY_ADDRESS");
        }
        if (printing.handles().onlyReleases(free)) {
            traits.add("COUNTED");
        }
        if (printing.handles().freesAShare(free)) {
            traits.add("SHARED");
        }
        if (collected) {
            traits.add("COLLECTED");
        }
        return traits.isEmpty()
                ? "0"
                : traits.stream().map(trait -> creations() + "." + trait).collect(Collectors.joining(" | "));
    }

    private Stream<Parameter> marked(Effect effect) {
        return method.parameters().stream()
                .filter(each -> each.is(effect)
                        && !(each.crossing() instanceof Buffer memory && memory.form() != Buffer.Form.POINTER));
    }

    private String creations() {
        return imports.glue("Creations");
    }
}
