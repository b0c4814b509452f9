package dev.gatun.map.style;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Primitive;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.JavaBuiltins;
import dev.gatun.map.types.Types;
import dev.gatun.model.Delegation;
import dev.gatun.model.Delegation.Use;
import dev.gatun.model.Parameter;
import dev.gatun.request.Directive;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a function only writes to is its result. A parameter that it may read, or that may be an array, stays one. */
record Outputs(Types types) implements Rule {
    private static final Set<String> MARKS = Set.of("out", "output", "result", "ret", "retval", "return", "res");
    private static final Set<String> READ_TOO = Set.of(
            "in",
            "inout",
            "io",
            "cursor",
            "iter",
            "iterator",
            "it",
            "state",
            "seed",
            "index",
            "idx",
            "offset",
            "cookie",
            "head",
            "ptr");
    private static final Pattern MANY = Pattern.compile(
            "(matrix|mat|vec|vector|array|arr|buf|buffer|list|data|rgb|rgba|xy|xyz|color|colour|pos|position|point|quat|quaternion|key|hash|digest|table|row|range|box|rect|normal|transform|histogram|palette|dash|shape)\\d*");
    private static final Set<String> CHANGES = Set.of(
            "next", "pop", "advance", "step", "update", "move", "realloc", "resize", "grow", "reverse", "sort", "merge",
            "swap", "concat", "join", "iterate", "freep", "reserve", "shift", "ensure", "take", "steal");

    @Override
    public String name() {
        return "outputs";
    }

    @Override
    public void apply(Shape shape, boolean guess) {
        for (Directive said : types.directives().matching(Directive.Kind.OUTPUT, shape.name())) {
            for (String parameter : said.values()) {
                shape.find(parameter, said).filter(shape::isFree).ifPresent(index -> {
                    if (!add(shape, index) && !said.cppName().contains("*")) {
                        throw shape.refusal(
                                parameter + " points to no number, enum, plain struct, handle or constant text");
                    }
                });
            }
        }
        if (!guess || !shape.hasRoomForOutputs() || shape.function.is(Function.Trait.VARIADIC)) {
            return;
        }
        shape.free().boxed().toList().stream()
                .filter(index -> isHandle(shape, index))
                .forEach(index -> add(shape, index));
        // All of a run at either end must be outputs, or else one of them is likely to be read.
        addRun(shape, IntStream.range(0, shape.size()).boxed().toList().reversed());
        addRun(shape, IntStream.range(0, shape.size()).boxed().toList());
    }

    private void addRun(Shape shape, List<Integer> inwards) {
        inwards.stream()
                .filter(index -> shape.use(index) == Use.GIVEN)
                .takeWhile(index -> shape.isFree(index) && isValue(shape, index))
                .toList()
                .forEach(index -> add(shape, index));
    }

    static boolean isKept(Shape shape, int index) {
        return shape.input(index).is(Parameter.Effect.KEPT)
                || shape.input(index).is(Parameter.Effect.WRITTEN_LATER);
    }

    private static boolean isMarked(Shape shape, int index) {
        List<String> words = shape.wordsAt(index);
        return (!words.isEmpty()
                        && (MARKS.contains(words.getFirst())
                                || words.getLast().equals("out")
                                || words.getLast().equals("return")))
                || direction(shape, index).equals("out");
    }

    /** Returns what Doxygen's {@code @param[in,out]} says of it. */
    private static String direction(Shape shape, int index) {
        Matcher said = Pattern.compile(
                        "[@\\\\]param\\s*\\[([a-z, /]+)]\\s*" + Pattern.quote(shape.nameAt(index)) + "\\b")
                .matcher(shape.function.origin().comment());
        return !shape.nameAt(index).isEmpty() && said.find() ? said.group(1).strip() : "";
    }

    /** Returns whether its name says what the one value is, as {@code out_sum} does and {@code out} does not. */
    static boolean isNamedAsOne(Shape shape, int index) {
        List<String> own = shape.wordsAt(index).stream()
                .filter(word -> !MARKS.contains(word))
                .toList();
        return !own.isEmpty() && isMarked(shape, index) && !isMany(own.getLast());
    }

    private static boolean isMany(String word) {
        return Shape.isPlural(word) || MANY.matcher(word).matches();
    }

    private static boolean mayBeRead(Shape shape, int index) {
        return direction(shape, index).contains("in")
                || shape.isWrittenAsArray(index)
                || isKept(shape, index)
                || shape.input(index).excluded().contains(Forms.Style.ARRAY)
                || shape.wordsAt(index).stream()
                        .anyMatch(word -> word.equals("in")
                                || word.equals("inout")
                                || (!isMarked(shape, index) && READ_TOO.contains(word)));
    }

    /** Returns whether a count that no rule has paired could be that of this pointer. */
    private static boolean mayBeCounted(Shape shape, int index) {
        return shape.free()
                .filter(i -> i != index)
                .anyMatch(i -> shape.target(i).orElse(shape.type(i)) instanceof Builtin number
                        && number.isInteger()
                        && (Counts.fit(shape, index, i) == Counts.Fit.SPECIFIC
                                || (shape.target(i).isEmpty()
                                        && Math.abs(i - index) == 1
                                        && Counts.fit(shape, index, i) == Counts.Fit.GENERIC
                                        && !isNamedAsOne(shape, index)
                                        && shape.target(index)
                                                .filter(Builtin.class::isInstance)
                                                .isPresent())));
    }

    private boolean isHandle(Shape shape, int index) {
        if (!(shape.target(index).orElse(null) instanceof CppType.Pointer(CppType made))
                || types.asClass(made).isEmpty()) {
            return false;
        }
        Intent intent = Intent.of(shape.function);
        boolean isList =
                (shape.isPlural(index) || shape.wordsAt(index).stream().anyMatch(Set.of("list", "array")::contains))
                        && !Intent.wordsOf(types.names().style().nameInC((Named) made.unqualified()))
                                .contains(shape.wordsAt(index).getLast());
        boolean besideACount = shape.free()
                .anyMatch(i -> i != index
                        && Math.abs(i - index) == 1
                        && shape.target(i).orElse(shape.type(i)) instanceof Builtin number
                        && number.isInteger()
                        && Counts.fit(shape, index, i) != Counts.Fit.NONE
                        && (Counts.isOfThings(shape.nameAt(i)) || Counts.fit(shape, index, i) == Counts.Fit.SPECIFIC));
        boolean isGiven = shape.words().contains("set") && !intent.creates() && !isMarked(shape, index);
        if (isList
                || isGiven
                || besideACount
                || direction(shape, index).contains("in")
                || shape.isWrittenAsArray(index)
                || isKept(shape, index)
                || intent.freeing() >= 0
                || shape.input(index).is(Parameter.Effect.FREED)) {
            return false;
        }
        // The first parameter is what a function works on, unless that makes it or finds it in something else.
        boolean changes = shape.words().stream().anyMatch(CHANGES::contains)
                || (index == 0 && !intent.creates() && (intent.stores() || intent.removes()));
        return isMarked(shape, index)
                || (!mayBeRead(shape, index)
                        && (intent.creates()
                                ? !(changes && index == 0)
                                : index == 0
                                        ? !changes
                                                && shape.words().stream()
                                                        .anyMatch(
                                                                Set.of("lookup", "get", "find", "from", "read")
                                                                        ::contains)
                                        : !changes || types.isOpaque((Named) made.unqualified())));
    }

    private boolean isValue(Shape shape, int index) {
        CppType target = shape.target(index).orElse(null);
        if (target == null
                || target instanceof CppType.Const
                || mayBeRead(shape, index)
                || mayBeCounted(shape, index)) {
            return false;
        }
        List<String> own = shape.wordsAt(index).stream()
                .filter(word -> !MARKS.contains(word))
                .toList();
        String what = own.isEmpty() ? shape.words().getLast() : own.getLast();
        boolean sameAsAnArray = IntStream.range(0, shape.size())
                .anyMatch(i -> i != index
                        && (shape.isCounted(i)
                                || shape.isWrittenAsArray(i)
                                || shape.isPlural(i)
                                || (target instanceof Builtin
                                        && shape.target(i)
                                                .filter(CppType.Const.class::isInstance)
                                                .isPresent()))
                        && shape.target(i)
                                .filter(other -> other.unqualified().equals(target))
                                .isPresent());
        if (target instanceof CppType.Pointer(CppType text)) {
            return text.equals(CppType.constant(Builtin.CHAR))
                    && isMarked(shape, index)
                    && !isMany(what)
                    && shape.free().noneMatch(i -> i != index && Counts.isExtent(shape.nameAt(i)));
        }
        if (types.asClass(target).isPresent()) {
            return isMarked(shape, index)
                    && Structs.isOfValues(types, target)
                    && !Structs.needsSetUp(types, (Named) target)
                    && !sameAsAnArray
                    && (!Shape.isPlural(what)
                            || types.names()
                                    .style()
                                    .nameInC((Named) target)
                                    .toLowerCase(Locale.ROOT)
                                    .contains(what));
        }
        boolean gets = shape.words().stream().anyMatch(Set.of("get", "query")::contains) && !own.isEmpty() && index > 0;
        boolean isSize = Counts.isExtent(String.join("", own)) && !own.isEmpty();
        // The size of memory that Java does not measure is usually read as its capacity first.
        boolean sizesMemory = isSize
                && shape.free()
                        .anyMatch(i -> shape.target(i)
                                .filter(other -> !(other instanceof CppType.Const)
                                        && i != index
                                        && (other instanceof Builtin bytes
                                                ? bytes == Builtin.VOID
                                                        || JavaBuiltins.primitive(bytes) == Primitive.BYTE
                                                        || shape.isPlural(i)
                                                : i > 0))
                                .isPresent());
        boolean hasMeasures = own.isEmpty()
                && shape.free()
                        .anyMatch(i -> shape.type(i) instanceof Builtin number
                                && number.isInteger()
                                && Counts.isExtent(shape.nameAt(i)));
        boolean manyByName = own.size() == 1
                && what.matches("v|val|value|x|m|a|dst|dest|params?")
                && isMany(shape.words().getLast())
                && shape.free()
                                .filter(i -> shape.type(i).equals(shape.type(index)))
                                .count()
                        == 1;
        return (isMarked(shape, index) || gets)
                && !(target instanceof Builtin number
                        && (number == Builtin.VOID || JavaBuiltins.primitive(number) == Primitive.BYTE))
                && (!isMany(what) || (what.equals("bytes") && target != Builtin.FLOAT))
                && !sizesMemory
                && !hasMeasures
                && !manyByName
                && (!sameAsAnArray || isNamedAsOne(shape, index));
    }

    /** Returns false for a type that cannot be an output. */
    private boolean add(Shape shape, int index) {
        CppType target = shape.target(index).orElse(Builtin.VOID);
        try {
            if (target instanceof CppType.Pointer(CppType made)
                    && types.asClass(made).isPresent()) {
                Instance handle = types.instance(made, Instance.Mode.POINTER);
                return add(shape, index, new FillIn(handle.javaType(), target, false), handle);
            }
            if (target.equals(new CppType.Pointer(CppType.constant(Builtin.CHAR)))) {
                return add(shape, index, new FillIn(ClassName.POINTER, target, false), new CString(false));
            }
            if (target instanceof Named struct
                    && types.declarations().classes().containsKey(struct)
                    && types.classes().isTrivial(struct)) {
                return add(
                        shape,
                        index,
                        types.instance(target, Instance.Mode.POINTER),
                        types.instance(target, Instance.Mode.COPY));
            }
            Optional<Crossing> value = types.scalar(target);
            return value.isPresent()
                    && types.buffer(target, false).pointee().hasArray()
                    && add(shape, index, types.buffer(target, false), value.get());
        } catch (Unmappable reportedWithItsOverloads) {
            return false;
        }
    }

    private static boolean add(Shape shape, int index, Crossing form, Crossing value) {
        shape.arguments.set(index, new Delegation.Argument(Use.OUTPUT));
        shape.forms.put(index, form);
        shape.outputs.put(index, value);
        return true;
    }
}
