package dev.gatun.map.style;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Variable;
import dev.gatun.map.types.Types;
import dev.gatun.model.Delegation;
import dev.gatun.model.Delegation.Message;
import dev.gatun.model.Parameter;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where a library has its own words for a failure. */
final class ErrorTexts {
    private static final Pattern DESCRIBES = Pattern.compile("(?i).*(str|msg|message|text|desc|explain|name).*");
    private static final Pattern DESCRIBES_A_NUMBER =
            Pattern.compile("(?i).*(strerror|errstr|err(or)?_?(to_?)?(string|str|message|msg|text|name))");
    private static final List<String> FIELDS =
            List.of("message", "msg", "text", "description", "what", "str", "reason");

    private final Types types;
    private final List<Function> functions;
    private final List<Function> said;
    private final List<Function> guessed;

    ErrorTexts(Types types) {
        this.types = types;
        functions = types.declarations().globals().functions();
        said = types.directives().all(Directive.Kind.ERROR_TEXT).stream()
                .map(
                        each -> function(each.cppName())
                                .filter(found -> found.parameters().size() <= 1
                                        && (isText(found.result())
                                                || fieldOf(found.result()).isPresent()))
                                .orElseThrow(
                                        () -> new InputException(
                                                each.cppName()
                                                        + " cannot describe a failure: that takes a function of at most one parameter, which returns text or a struct with a message")))
                .toList();
        // A message says more than a name does. Text that is not const may be the caller's to free.
        guessed = functions.stream()
                .filter(each -> each.parameters().size() == 1
                        && each.result().equals(new CppType.Pointer(CppType.constant(Builtin.CHAR)))
                        && DESCRIBES.matcher(each.name().simple()).matches())
                .sorted(Comparator.comparing(
                        each -> Intent.wordsOf(each.name().simple()).contains("name")))
                .toList();
    }

    Optional<Function> function(String name) {
        return functions.stream()
                .filter(each -> each.name().simple().equals(name))
                .findFirst();
    }

    Optional<Shape.Text> ofCall(Shape shape) {
        CppType result = shape.callable.result().bare();
        String written = types.declarations().writtenOf(shape.function).result();
        Stream<Function> ofStatus = guessed.stream()
                .filter(each -> result instanceof Named
                        || DESCRIBES_A_NUMBER.matcher(each.name().simple()).matches()
                        || (!written.equals(result.display())
                                && each.parameters().getFirst().written().equals(written)))
                .filter(each -> each.parameterTypes().equals(List.of(result)) && !(result instanceof CppType.Pointer));
        return Stream.concat(said.stream(), ofStatus)
                .flatMap(each -> argumentFor(each, shape).stream()
                        .map(index -> new Shape.Text(
                                each, index, fieldOf(each.result()).orElse(null))))
                .findFirst();
    }

    private static Optional<Integer> argumentFor(Function text, Shape shape) {
        if (text.parameters().isEmpty()) {
            return Optional.of(Message.NOTHING);
        }
        if (!(text.parameterTypes().getFirst().bare() instanceof CppType.Pointer(CppType handle))) {
            return Optional.of(Message.STATUS)
                    .filter(_ -> !(shape.callable.result().bare() instanceof CppType.Pointer)
                            && shape.callable.result().bare() != Builtin.BOOL);
        }
        return IntStream.range(0, shape.size())
                .filter(i -> !shape.input(i).is(Parameter.Effect.FREED)
                        && !shape.isCounted(i)
                        && shape.target(i)
                                .map(target -> shape.use(i) == Delegation.Use.OUTPUT
                                                && target instanceof CppType.Pointer(CppType made)
                                        ? made
                                        : target)
                                .filter(target -> target.unqualified().equals(handle.unqualified()))
                                .isPresent())
                .boxed()
                .findFirst();
    }

    /** Takes what an error parameter points to. */
    Optional<Shape.Text> ofError(CppType error, int index) {
        if (error == Builtin.CHAR) {
            return Optional.of(new Shape.Text(null, index, null));
        }
        return fieldOf(new CppType.Pointer(error))
                .map(field -> new Shape.Text(null, index, field))
                .or(() -> Stream.concat(said.stream(), guessed.stream())
                        .filter(each -> takesOnly(each, error))
                        .findFirst()
                        .map(each -> new Shape.Text(each, index, null)));
    }

    Optional<Function> freeing(CppType error, Optional<String> named) {
        return functions.stream()
                .filter(each -> takesOnly(each, error) || (error == Builtin.CHAR && takesOnly(each, Builtin.VOID)))
                .filter(each -> named.map(each.name().simple()::equals)
                        .orElse(Intent.of(each).freeing() >= 0))
                .min(Comparator.comparingInt(each -> each.name().simple().length()));
    }

    private static boolean takesOnly(Function function, CppType pointee) {
        return function.parameters().size() == 1
                && function.parameterTypes().getFirst().bare() instanceof CppType.Pointer(CppType target)
                && target.unqualified().equals(pointee);
    }

    private static boolean isText(CppType type) {
        return (type.bare() instanceof CppType.Pointer(CppType target) && target.unqualified() == Builtin.CHAR)
                || (type instanceof CppType.Array array && array.element().unqualified() == Builtin.CHAR);
    }

    private Optional<Variable> fieldOf(CppType pointer) {
        return pointer.bare() instanceof CppType.Pointer(CppType target) && target.unqualified() instanceof Named struct
                ? FIELDS.stream()
                        .flatMap(name -> types.declarations().membersOf(struct).variables().stream()
                                .filter(each -> each.name().simple().equalsIgnoreCase(name) && isText(each.type())))
                        .findFirst()
                : Optional.empty();
    }
}
