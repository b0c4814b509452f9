package dev.gatun.map.style;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Variable;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.FillIn;
import dev.gatun.map.names.JavaBuiltins;
import dev.gatun.map.types.Types;
import dev.gatun.model.Addition;
import dev.gatun.model.Delegation;
import dev.gatun.model.Delegation.Success;
import dev.gatun.model.Delegation.Use;
import dev.gatun.request.Directive;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A result that says how a call went is checked, and so is a parameter that a failure fills in. */
final class Statuses implements Rule {
    private static final Pattern NAMED_AS_STATUS = Pattern.compile(
            "(?i).*(status|result|error|err|errno|code|(?<![a-z])(ret|retval|rc|res)|return)_?(t|e|type|enum)?");
    private static final Set<String> WORDS_FOR_SUCCESS =
            Set.of("ok", "okay", "success", "succeeded", "succeed", "noerror", "noerr", "good");
    private static final Set<String> QUESTIONS = Set.of(
            "is",
            "has",
            "can",
            "cmp",
            "compare",
            "equal",
            "equals",
            "contains",
            "exists",
            "count",
            "size",
            "length",
            "index",
            "version",
            "get");

    private static final Pattern STARTS_OR_ENDS =
            Pattern.compile("(de|un)?init\\w*|start(up)?|setup|shutdown|cleanup|finalize|stop|reset");

    private final Types types;
    private final Directives directives;
    private final ErrorTexts texts;
    private final Map<String, Long> constants = new HashMap<>();
    private final Map<String, Addition.StatusType> typedefs = new TreeMap<>();
    private final Set<ClassName> enums = new HashSet<>();

    Statuses(Types types) {
        this.types = types;
        directives = types.directives();
        texts = new ErrorTexts(types);
        for (Variable variable : types.declarations().globals().variables()) {
            if (variable.value() instanceof Long value) {
                constants.put(variable.name().simple(), value);
            }
        }
        for (Enumeration type : types.declarations().enums().values()) {
            type.enumerators().forEach(each -> constants.put(each.name(), each.value()));
            if (isStatus(type)) {
                types.names().of(type.type()).ifPresent(enums::add);
            }
        }
    }

    @Override
    public String name() {
        return "status";
    }

    /** Returns what gives each status its {@code Thrown}. */
    Stream<Addition> additions() {
        return Stream.concat(
                typedefs.values().stream(),
                enums.stream()
                        .filter(ClassName::isOwn)
                        .map(type -> new Addition.OfType(type.path(), Addition.Kind.THROWN)));
    }

    @Override
    public void apply(Shape shape, boolean guess) {
        if (!guess) {
            return;
        }
        for (Directive said : directives.matching(Directive.Kind.STATUS, shape.name())) {
            if (shape.check == null) {
                shape.check = asSaid(shape, said).orElse(null);
            }
        }
        if (shape.check == null && !reportsAStatus(shape)) {
            thrownFor(shape)
                    .ifPresent(
                            type -> shape.check = new Shape.Check(Success.LISTED, List.of(0L), null, type, null, null));
        }
        Shape.Check check = shape.check;
        if (check != null) {
            shape.returnsResult = check.success() == Success.LISTED
                    ? check.values().size() > 1
                    : shape.callable.result().bare() != Builtin.BOOL;
        }
        directives.matching(Directive.Kind.ERROR_PARAMETER, shape.name()).stream()
                .filter(said -> !said.values().isEmpty())
                .forEach(said -> shape.find(said.values().getFirst(), said)
                        .filter(shape::isFree)
                        .ifPresent(index -> addError(shape, index, said)));
    }

    /** Comes after the outputs are known, since the text may be asked of one. */
    void addText(Shape shape) {
        Shape.Check check = shape.check;
        if (check != null && check.text() == null) {
            shape.check = new Shape.Check(
                    check.success(),
                    check.values(),
                    check.test(),
                    check.type(),
                    texts.ofCall(shape).orElse(null),
                    check.release());
        }
    }

    private boolean isStatus(Enumeration type) {
        String name = types.names().style().nameInC(type.type());
        return NAMED_AS_STATUS.matcher(name).matches()
                && !types.isFlags(type)
                && !types.isOpen(type)
                && type.enumerators().stream().anyMatch(each -> each.value() == 0 && meansSuccess(each.name(), name));
    }

    private static boolean meansSuccess(String constant, String type) {
        List<String> words = Intent.wordsOf(constant);
        return words.stream().anyMatch(WORDS_FOR_SUCCESS::contains)
                || String.join(" ", words).matches(".*\\b(no err(or)?|err(or)? none)")
                || (words.contains("none") && type.matches("(?i).*err.*"));
    }

    /** As {@code last_error()} and {@code surface_status(surface)} do, whose callers want the value. */
    private static boolean reportsAStatus(Shape shape) {
        List<String> words = shape.words();
        boolean converts = IntStream.range(0, shape.size())
                        .anyMatch(i ->
                                shape.type(i).equals(shape.callable.result().bare()) && shape.type(i) instanceof Named)
                || (words.contains("from")
                        && NAMED_AS_STATUS
                                .matcher(words.get(Math.max(0, words.indexOf("from") - 1)))
                                .matches());
        return converts
                || (shape.size() <= 1
                        && words.getLast().matches("status|error|err|errno|errcode|code|result")
                        && words.stream().noneMatch(Set.of("clear", "reset", "set", "check")::contains));
    }

    /** Returns the type of the result, if that is named as a status and zero is its success. */
    private Optional<ClassName> thrownFor(Shape shape) {
        CppType result = shape.callable.result().bare();
        if (result instanceof Named named) {
            return types.names().of(named).filter(enums::contains);
        }
        String typedef = types.declarations().writtenOf(shape.function).result().replaceFirst("^(const )?(::)?", "");
        if (!(result instanceof Builtin number && number.isInteger())
                || !typedef.matches("\\w+")
                || !NAMED_AS_STATUS.matcher(typedef).matches()
                || types.names()
                        .pins()
                        .ofStatus(typedef)
                        .or(() -> constants.entrySet().stream()
                                .filter(each -> each.getValue() == 0 && meansSuccess(each.getKey(), ""))
                                .map(Map.Entry::getKey)
                                .findAny())
                        .isEmpty()
                // A code may as well be that of a key or a character.
                || typedef.matches(
                        "(?i).*(?<!err|error|ret|return|status|result|err_|error_|ret_|return_|status_|result_)code(_t)?")) {
            return Optional.empty();
        }
        return Optional.of(ClassName.own(typedefs.computeIfAbsent(
                        typedef,
                        _ -> new Addition.StatusType(nameFor(typedef), typedef, JavaBuiltins.primitive(number)))
                .name()));
    }

    private String nameFor(String typedef) {
        return types.names()
                .claim(Stream.concat(
                                types.names().pins().ofStatus(typedef).stream(),
                                types.names().style().typeNames(typedef, true).stream())
                        .toList());
    }

    private Optional<Shape.Check> asSaid(Shape shape, Directive said) {
        CppType result = shape.callable.result().bare();
        boolean pattern = said.cppName().contains("*");
        boolean isEnum = result instanceof Named named
                && types.declarations().enums().containsKey(named)
                && !types.isFlags(types.declarations().enums().get(named));
        boolean isNumber = isEnum || (result instanceof Builtin number && number.isInteger());
        boolean isTruth = result == Builtin.BOOL || result instanceof CppType.Pointer;
        String first = said.values().isEmpty() ? "" : said.values().getFirst();
        Optional<Function> test = texts.function(first);
        // A pattern for numbers leaves pointers alone, since null may be an answer.
        boolean fits = first.equals("nonzero")
                ? isNumber || isTruth
                : first.equals("nonnull")
                        ? result instanceof CppType.Pointer
                        : test.isPresent()
                                ? test.get().parameterTypes().equals(List.of(result))
                                        && !test.get().equals(shape.function)
                                : pattern
                                        ? isNumber
                                                && (isSigned(result)
                                                        || thrownFor(shape).isPresent())
                                                && (!isQuestion(shape) || first.equals("nonnegative"))
                                        : isNumber || (isTruth && first.isEmpty());
        if (!fits) {
            if (pattern) {
                return Optional.empty();
            }
            throw shape.refusal("its result cannot be such a status");
        }
        ClassName type = isEnum
                        && !types.isOpen(Objects.requireNonNull(
                                types.declarations().enums().get((Named) result)))
                ? types.names()
                        .of((Named) result)
                        .filter(name -> name.isOwn() || enums.contains(name))
                        .orElse(null)
                : thrownFor(shape).orElse(null);
        if (isEnum && type != null) {
            enums.add(type);
        }
        Success success = test.isPresent()
                ? Success.TESTED
                : first.equals("nonnegative")
                        ? Success.NON_NEGATIVE
                        : isTruth || first.equals("nonzero") ? Success.NON_ZERO : Success.LISTED;
        List<Long> values = success != Success.LISTED
                ? List.of()
                : first.isEmpty()
                        ? List.of(0L)
                        : said.values().stream()
                                .map(value -> valueOf(value, shape))
                                .distinct()
                                .toList();
        return Optional.of(new Shape.Check(success, values, test.orElse(null), type, null, null));
    }

    /** An unsigned result is a size or a count, unless its type is named as a status. */
    private static boolean isSigned(CppType result) {
        return result instanceof Builtin number && !number.isUnsigned();
    }

    /** Its result is the answer, since it has nowhere else to put one. */
    private static boolean isQuestion(Shape shape) {
        if (shape.size() == 0) {
            return shape.words().stream().noneMatch(STARTS_OR_ENDS.asMatchPredicate());
        }
        return shape.words().stream().anyMatch(QUESTIONS::contains)
                && !shape.words().contains("set")
                && IntStream.range(0, shape.size())
                        .noneMatch(i -> shape.target(i)
                                        .filter(target -> !(target instanceof CppType.Const)
                                                && (i > 0 || !(target instanceof Named)))
                                        .isPresent()
                                || shape.wordsAt(i).contains("out"));
    }

    private long valueOf(String value, Shape shape) {
        Long number = value.matches("-?\\d{1,18}") ? Long.valueOf(value) : constants.get(value);
        if (number == null) {
            throw shape.refusal(value + " is no number, constant or function of the headers");
        }
        return number;
    }

    private void addError(Shape shape, int index, Directive said) {
        CppType target = shape.target(index).orElse(Builtin.VOID);
        CppType error = target instanceof CppType.Pointer(CppType inner) ? inner.unqualified() : target;
        Shape.Check check = Objects.requireNonNullElse(
                shape.check, new Shape.Check(Success.ANY, List.of(), null, null, null, null));
        Optional<ClassName> javaClass = error == Builtin.CHAR
                ? Optional.of(ClassName.POINTER)
                : types.asClass(error).flatMap(types.names()::of);
        boolean isCell = target instanceof CppType.Pointer;
        if (javaClass.isEmpty()
                || (!isCell
                        && (shape.check == null
                                || !(error instanceof Named struct)
                                || !types.classes().isTrivial(struct)))) {
            throw shape.refusal("an error is a char**, a T**, or beside a status a pointer to a plain struct");
        }
        Function release = target instanceof CppType.Pointer(CppType inner) && !(inner instanceof CppType.Const)
                ? texts.freeing(error, said.values().stream().skip(1).findFirst())
                        .orElseThrow(() -> shape.refusal("name the function that frees its error, after the parameter"))
                : null;
        if (isCell) {
            shape.forms.put(index, new FillIn(javaClass.get(), target, false));
        }
        shape.arguments.set(index, new Delegation.Argument(Use.ERROR));
        shape.check = new Shape.Check(
                check.success(),
                check.values(),
                check.test(),
                check.type(),
                texts.ofError(error, index).orElse(null),
                release);
    }
}
