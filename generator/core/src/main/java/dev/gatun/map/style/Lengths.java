package dev.gatun.map.style;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CArray;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.JavaBuiltins;
import dev.gatun.map.overloads.Overloads;
import dev.gatun.map.style.Counts.Fit;
import dev.gatun.map.types.Types;
import dev.gatun.model.Delegation;
import dev.gatun.model.Delegation.Use;
import dev.gatun.request.Directive;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A pointer and its count are one array, buffer or string. A count that could be of anything else is left alone, since the function
 * might then go past the end of what Java gave it.
 */
record Lengths(Types types, Overloads overloads) implements Rule {
    /** Such a function is about the address, which a copy does not have. */
    private static final Pattern ABOUT_ADDRESSES = Pattern.compile(
            ".*(alloc|free|release|mmap|unmap|mlock|munlock|protect|madvise|nocopy|static|owned|adopt)|(dis)?own|take|(un)?pin");

    private static final Set<String> ADDRESSES = Set.of(
            "addr",
            "address",
            "base",
            "mem",
            "user",
            "userdata",
            "udata",
            "ctx",
            "context",
            "opaque",
            "cookie",
            "arg",
            "payload",
            "closure",
            "handle",
            "state");
    private static final Set<String> TUPLES = Set.of(
            "points",
            "pts",
            "vertices",
            "verts",
            "coords",
            "vectors",
            "pixels",
            "colors",
            "frames",
            "matrices",
            "matrix",
            "xy",
            "xyz",
            "rgb",
            "rgba",
            "pairs",
            "triples",
            "pcm");
    /** A pointer of such a name is to one thing, whatever number stands beside it. */
    private static final Pattern SINGLE = Pattern.compile(
            "opts|options|settings|params|attrs|flags|stats|offset|pos|position|index|cursor|seed|end|last|limit");

    private static final Set<String> NAMES = Set.of(
            "path",
            "file",
            "filename",
            "fname",
            "dir",
            "font",
            "family",
            "face",
            "format",
            "fmt",
            "mode",
            "type",
            "label",
            "title",
            "tag",
            "url",
            "uri");
    private static final Set<String> CONTENTS = Set.of(
            "buf",
            "buffer",
            "data",
            "bytes",
            "src",
            "source",
            "in",
            "input",
            "text",
            "str",
            "string",
            "s",
            "content",
            "contents",
            "json",
            "xml",
            "ptr",
            "p",
            "array",
            "list",
            "msg",
            "message",
            "value");

    @Override
    public String name() {
        return "lengths";
    }

    @Override
    public void apply(Shape shape, boolean guess) {
        for (Directive said : types.directives().matching(Directive.Kind.LENGTH, shape.name())) {
            if (said.values().isEmpty() || said.values().size() % 2 != 0) {
                throw shape.refusal("a length needs a pointer and then its count");
            }
            for (int i = 0; i < said.values().size(); i += 2) {
                Optional<Integer> count =
                        shape.find(said.values().get(i + 1), said).filter(shape::isFree);
                shape.find(said.values().get(i), said)
                        .filter(shape::isFree)
                        .filter(_ -> count.isPresent())
                        .ifPresent(pointer -> {
                            if (isData(shape, pointer) && isNumber(shape, count.get())) {
                                pair(shape, pointer, count.get());
                            } else if (!said.cppName().contains("*")) {
                                throw shape.refusal("Java has no array for that pointer, or cannot supply that count");
                            }
                        });
            }
        }
        if (guess && shape.words().stream().noneMatch(ABOUT_ADDRESSES.asMatchPredicate())) {
            guess(shape, Fit.SPECIFIC);
            guess(shape, Fit.GENERIC);
        }
    }

    private void guess(Shape shape, Fit wanted) {
        for (int count = 0; count < shape.size(); count++) {
            if (!shape.isFree(count) || !isNumber(shape, count)) {
                continue;
            }
            int number = count;
            int[] pointers = shape.free()
                    .filter(i -> i != number
                            && isData(shape, i)
                            && fit(shape, i, number) == wanted
                            && isPlausible(shape, i, number, wanted))
                    .toArray();
            if (pointers.length == 1 && (wanted == Fit.SPECIFIC || isAlone(shape, pointers[0], count))) {
                pair(shape, pointers[0], count);
            }
        }
    }

    private static Fit fit(Shape shape, int pointer, int count) {
        boolean unnamed = shape.nameAt(count).isEmpty()
                && shape.type(count) == Builtin.SIZE
                && count == pointer + 1
                && shape.target(pointer)
                        .filter(target -> target instanceof CppType.Const(CppType element) && element != Builtin.CHAR)
                        .isPresent();
        return unnamed ? Fit.GENERIC : Counts.fit(shape, pointer, count);
    }

    private boolean isPlausible(Shape shape, int pointer, int count, Fit fit) {
        CppType target = shape.target(pointer).orElseThrow();
        CppType element = target.unqualified();
        List<String> words = shape.wordsAt(pointer);
        String name = shape.nameAt(count);
        // What a function writes beside its input is an answer, such as the length of what it has parsed.
        if (fit == Fit.GENERIC
                && target instanceof CppType.Const
                && shape.target(count).isPresent()) {
            return false;
        }
        boolean isList = shape.isPlural(pointer) || shape.isWrittenAsArray(pointer);
        boolean isContents = words.stream().anyMatch(CONTENTS::contains);
        if (shape.input(count).declared().written().matches("(?i).*(frame|off).*")
                || shape.free().anyMatch(i -> shape.type(i) instanceof Builtin && Counts.isStride(shape.nameAt(i)))
                || (fit == Fit.GENERIC
                        && (Math.abs(pointer - count) != 1
                                || (count < pointer && !isList && !isContents)
                                || (!words.isEmpty()
                                        && SINGLE.matcher(words.getLast()).matches())
                                || (element instanceof Builtin
                                        && Counts.isOfThings(name)
                                        && shape.words().stream().anyMatch(TUPLES::contains))))) {
            return false;
        }
        if (!(element instanceof Builtin number)) {
            return !Counts.isOfBytes(name) && (isList || (fit == Fit.SPECIFIC && Counts.isOfThings(name)));
        }
        if (number == Builtin.VOID) {
            // A typedef that hides the pointer is how a library names a handle.
            boolean isHandle =
                    shape.input(pointer).declared().written().matches("\\w+") && !isContents && fit == Fit.GENERIC;
            return !isHandle
                    && words.stream().noneMatch(ADDRESSES::contains)
                    && (target instanceof CppType.Const
                            || !words.equals(List.of("ptr"))
                            || shape.words().contains("read"))
                    && (!Counts.isOfThings(name)
                            || name.isEmpty()
                            || (fit == Fit.GENERIC
                                    && shape.type(count) == Builtin.SIZE
                                    && words.stream().anyMatch(Set.of("buf", "buffer")::contains)));
        }
        if (JavaBuiltins.primitive(number) != Primitive.BYTE) {
            return !Counts.isOfBytes(name) && words.stream().noneMatch(TUPLES::contains);
        }
        if (fit == Fit.GENERIC && target.equals(CppType.constant(Builtin.CHAR))) {
            // The number after a name is often about the thing that it names.
            return words.stream().noneMatch(NAMES::contains)
                    && count > pointer
                    && (name.matches("(?i)len|length|n_?bytes?")
                            || (isContents && name.matches("(?i)n|.*(len|length|size|sz)")));
        }
        return words.stream().noneMatch(TUPLES::contains) || !Counts.isOfThings(name);
    }

    /** A count that names nothing may be shared with another array, or be one factor of a size. */
    private boolean isAlone(Shape shape, int pointer, int count) {
        CppType element = shape.target(pointer).orElseThrow().unqualified();
        return shape.free().filter(i -> i != pointer && i != count).noneMatch(i -> switch (shape.type(i)) {
            case Builtin number ->
                number.isInteger()
                        && (Counts.isExtent(shape.nameAt(i))
                                || (number == Builtin.SIZE && shape.nameAt(i).isEmpty()));
            case CppType.Pointer(CppType other)
            when other.equals(CppType.constant(Builtin.CHAR)) ->
                element == Builtin.CHAR
                        && Math.abs(i - pointer) == 1
                        && !shape.wordsAt(i).stream().anyMatch(NAMES::contains);
            case CppType.Pointer(CppType other)
            when other.unqualified() == Builtin.VOID ->
                element == Builtin.VOID && shape.wordsAt(i).stream().noneMatch(ADDRESSES::contains);
            case CppType.Pointer(CppType other)
            when other.unqualified() instanceof Builtin number ->
                other instanceof CppType.Const
                        || shape.isPlural(i)
                        || JavaBuiltins.primitive(number) == Primitive.BYTE
                        || (number == element && !Outputs.isNamedAsOne(shape, i));
            default ->
                (shape.target(i).orElse(null) instanceof CppType.Pointer && shape.isPlural(i))
                        || (isData(shape, i)
                                && (shape.isPlural(i)
                                        || shape.target(i)
                                                .orElseThrow()
                                                .unqualified()
                                                .equals(element)));
        });
    }

    /** A count that the function also writes needs the result to come back in. */
    private static boolean isNumber(Shape shape, int index) {
        return shape.target(index).filter(_ -> shape.hasRoomForOutputs()).orElse(shape.type(index))
                        instanceof Builtin number
                && number.isInteger()
                && number != Builtin.CHAR
                && (shape.target(index).isEmpty()
                        || (JavaBuiltins.primitive(number) != Primitive.BYTE
                                && !shape.isPlural(index)
                                && !shape.isWrittenAsArray(index)
                                && !Outputs.isKept(shape, index)));
    }

    private boolean isData(Shape shape, int index) {
        return formOf(shape, index).isPresent();
    }

    private Optional<Crossing> formOf(Shape shape, int index) {
        CppType target = shape.target(index).orElse(null);
        if (target == null || shape.input(index).excluded().contains(Forms.Style.ARRAY)) {
            return Optional.empty();
        }
        boolean constant = target instanceof CppType.Const;
        if (target.equals(CppType.constant(Builtin.CHAR))) {
            return Optional.of(new CString(true));
        }
        if (target.unqualified() instanceof Builtin number) {
            Pointee pointee = number == Builtin.VOID ? Pointee.BYTE : JavaBuiltins.pointee(number);
            return pointee.hasArray()
                    ? Optional.of(new Buffer(Buffer.Form.ARRAY, pointee, target, constant, false))
                    : Optional.empty();
        }
        try {
            if (Structs.isOfValues(types, target) && (constant || !Outputs.isKept(shape, index))) {
                return Optional.of(types.instance(target, Instance.Mode.POINTER));
            }
            return Optional.ofNullable(overloads
                            .formsOf(shape.callable, shape.input(index))
                            .others()
                            .get(Forms.Style.JAVA_VALUE))
                    .filter(CArray.class::isInstance);
        } catch (Unmappable reportedWithItsOverloads) {
            return Optional.empty();
        }
    }

    private void pair(Shape shape, int pointer, int count) {
        Crossing form = formOf(shape, pointer).orElseThrow();
        shape.forms.put(pointer, form);
        if (form instanceof Instance) {
            shape.arguments.set(pointer, new Delegation.Argument(Use.STRUCTS));
        } else if (form instanceof CString
                || (form instanceof Buffer bytes
                        && bytes.constant()
                        && bytes.pointee() == Pointee.BYTE
                        && shape.wordsAt(pointer).stream()
                                .anyMatch(Set.of("str", "string", "text", "name")::contains))) {
            shape.texts.add(pointer);
        }
        shape.arguments.set(
                count,
                new Delegation.Argument(shape.target(count).isPresent() ? Use.LENGTH_CELL : Use.LENGTH, pointer));
        if (shape.target(count).orElse(null) instanceof Builtin number) {
            shape.forms.put(count, new Buffer(Buffer.Form.POINTER, JavaBuiltins.pointee(number), number, false, false));
            shape.outputs.put(count, new Scalar(JavaBuiltins.primitive(number), number));
        }
    }
}
