package dev.gatun.emit;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CArray;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.CallbackText;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.Compound;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.EditableText;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.EnumFlags;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.InOut;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.NoValue;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.Several;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Variadic;
import dev.gatun.crossing.Wrapper;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The Java side of each crossing: the expressions that turn a value into a word, and a word into a value. One instance
 * serves one call, and notes which frames its expressions use.
 */
final class JavaWords {
    /** Where the native copies of arguments go. */
    enum Frame {
        FOR_THE_CALL("$frame", "open"),
        LASTING("$lasting", "lasting");

        private final String variable;
        private final String factory;

        Frame(String variable, String factory) {
            this.variable = variable;
            this.factory = factory;
        }
    }

    private final Imports imports;
    private final Set<Frame> frames = EnumSet.noneOf(Frame.class);

    JavaWords(Imports imports) {
        this.imports = imports;
    }

    /** Returns the variable of a frame, which the call must then open. */
    String frame(Frame frame) {
        frames.add(frame);
        return frame.variable;
    }

    boolean usesFrames() {
        return !frames.isEmpty();
    }

    /** Returns the head of a {@code try} that opens the frames used so far. */
    String openFrames() {
        return openFrames(Optional.empty());
    }

    /** Likewise, where a holder's frame may stand in for that of the call. */
    String openFrames(Optional<String> ofHolder) {
        return frames.stream()
                .map(frame -> "var " + frame.variable + " = " + imports.glue("Frame") + "."
                        + ofHolder.filter(_ -> frame == Frame.FOR_THE_CALL).orElse(frame.factory + "()"))
                .collect(Collectors.collectingAndThen(
                        Collectors.joining("; "), all -> frames.isEmpty() ? "try" : "try (" + all + ")"));
    }

    String toWord(Crossing crossing, String value) {
        return toWord(crossing, value, Frame.FOR_THE_CALL);
    }

    /** Returns Java that turns {@code value} into a word, with any copy of it in {@code frame}. */
    String toWord(Crossing crossing, String value, Frame frame) {
        return switch (crossing) {
            case Nothing _ -> value;
            case NoValue _ -> value + ".ordinal()";
            case Scalar scalar -> fromNumber(scalar.primitive(), value);
            case EnumValue type -> fromNumber(type.primitive(), value + (type.open() ? ".value()" : ".value"));
            case EnumFlags(EnumValue flag) -> imports.scope(flag.javaType()) + ".bitsOf(" + value + ")";
            case Several _ -> throw new IllegalArgumentException("only Java has " + crossing);
            case Text text -> frame(frame) + (text.binary() ? ".bytes(" : ".string(") + value + ")";
            case CString _, CallbackText _ -> frame(frame) + ".cString(" + value + ")";
            case EditableText text -> nonNullIf(text.reference(), frame(frame) + ".editable(" + value + ")");
            case Buffer buffer when buffer.form() == Buffer.Form.ARRAY -> frame(frame) + asPointer(buffer, value);
            case Buffer buffer ->
                nonNullIf(
                        buffer.reference(),
                        imports.glue("Pointers")
                                + switch (buffer.form()) {
                                    case NIO -> ".addressOfBuffer(";
                                    case SEGMENT -> ".address(";
                                    default -> ".of(";
                                }
                                + value + ")");
            case FillIn cell ->
                nonNullIf(cell.reference(), imports.glue("Pointers") + ".fillIn(" + frame(frame) + ", " + value + ")");
            case Instance object ->
                imports.descriptor(object.javaType()) + (object.isNullable() ? ".atOrNull(" : ".at(") + value + ")";
            case SmartPointer pointer -> fromSmart(pointer, value, frame);
            case Maybe maybe ->
                switch (maybe.form()) {
                    case OPTIONAL -> "(" + value + ".isEmpty() ? 0 : " + cell(maybe, value + ".get()", frame) + ")";
                    case NULLABLE -> "(" + value + " == null ? 0 : " + cell(maybe, value, frame) + ")";
                    case UNBOXED -> cell(maybe, value, frame);
                };
            case Elements array -> frame(frame) + fromArray(array, value, frame);
            case Lambda lambda ->
                nonNullIf(
                        lambda.reference(),
                        imports.descriptor(lambda.javaType()) + ".pass("
                                + (lambda.kind() == Lambda.Kind.POINTER ? "" : frame(frame) + ", ") + value + ")");
            case Compound compound ->
                compound.accessors().stream()
                        .map(accessor -> value + "." + accessor + "()")
                        .collect(Collectors.joining(", ", frame(frame) + ".words(", ")"));
            case Coded coded ->
                codec(coded) + ".toWord(" + imports.library() + ", " + frame(frame) + ", " + value + ")";
            case Variadic(int reals) ->
                imports.glue("Variadics") + ".pass(" + frame(frame) + ", " + reals + ", " + value + ")";
            case InOut cell -> fromCell(cell, value, frame);
            case Convertible(Instance target)
            when frame == Frame.FOR_THE_CALL ->
                value + "." + ConversionPrinter.passerFor(target.javaType()) + "(" + frame(frame) + ")";
            case Convertible(Instance target) ->
                toWord(
                        target,
                        imports.glue("Conversions") + ".temporary(" + frame(frame) + ", " + value + ", " + value + "."
                                + Convertible.methodFor(target.javaType()) + "())",
                        frame);
            case CArray array ->
                frame(frame) + ".elements(" + value + ", " + lambdaParameter(array) + " -> "
                        + toWord(array.element(), lambdaParameter(array), frame) + ")";
            case Wrapper wrapper -> toWord(wrapper.inner(), value, frame);
        };
    }

    /** Likewise for a lambda that a method of its descriptor passes, with these arguments between the frame and itself. */
    String passedBy(Lambda lambda, String method, String arguments, String value) {
        return nonNullIf(
                lambda.reference(),
                imports.descriptor(lambda.javaType()) + "." + method + "(" + frame(Frame.FOR_THE_CALL) + ", "
                        + arguments + ", " + value + ")");
    }

    /** Likewise for an array that {@code $arrays} passes in place, as the word at {@code index}. */
    String lent(Crossing crossing, String value, int index) {
        String frame = frame(Frame.FOR_THE_CALL) + ", ";
        return switch (Wrapper.strip(crossing)) {
            case Buffer buffer -> "$arrays" + asPointer(buffer, frame + index + ", " + value);
            case Elements array
            when array.packed() != null -> "$arrays" + asElements(array.packed(), array.isWritable(), frame + value);
            default -> throw new IllegalArgumentException("no array of numbers: " + crossing);
        };
    }

    /** Returns Java that turns {@code word}, evaluated once, into a value that may point into {@code sources}. */
    String toValue(Crossing crossing, String word, ResultSources sources) {
        return switch (crossing) {
            case Nothing _ -> word;
            case NoValue none -> imports.scope(none.javaType()) + ".values()[(int) " + word + "]";
            case Scalar scalar -> toNumber(scalar.primitive(), word);
            case EnumValue type -> imports.scope(type.javaType()) + ".$of(" + toNumber(type.primitive(), word) + ")";
            case EnumFlags(EnumValue flag) -> imports.scope(flag.javaType()) + ".setOf(" + word + ")";
            case Text text -> results(text.binary() ? "bytes" : "string", word);
            case CString _ -> results("cString", word);
            case EditableText text ->
                imports.glue("Upcalls") + (text.binary() ? ".editableBytes(" : ".editable(") + frame(Frame.FOR_THE_CALL)
                        + ", " + word + ")";
            case Buffer buffer ->
                imports.glue("Pointers") + ".borrow(" + word + ", "
                        + imports.type(buffer.pointee().pointerClass()) + "::new" + trailing(sources.all()) + ")";
            case FillIn _, Variadic _, Several _, InOut _, Convertible _, CArray _ ->
                throw new IllegalArgumentException("only Java passes " + crossing);
            case Coded coded ->
                codec(coded) + ".fromWord(" + imports.library() + ", " + word + trailing(sources.all()) + ")";
            case CallbackText text ->
                text.form() == CallbackText.Form.FORMATTED
                        ? results("cString", word)
                        : imports.glue("LentText") + ".read(" + word + ", -1)";
            case Instance object -> toObject(object, word, sources);
            case SmartPointer pointer -> toPointee(pointer, word, sources);
            case Maybe maybe -> {
                String nullable = results("optional", word + ", " + reader(maybe, maybe.value(), sources));
                yield maybe.form() == Maybe.Form.OPTIONAL
                        ? imports.scope(ClassName.OPTIONAL) + ".ofNullable(" + nullable + ")"
                        : nullable;
            }
            case Elements array -> toArray(array, word, sources);
            case Lambda lambda -> imports.descriptor(lambda.javaType()) + ".take(" + word + ")";
            case Compound compound ->
                results(
                        "compound",
                        word + ", $parts -> " + imports.scope(compound.javaType()) + "." + compound.factory()
                                + IntStream.range(0, compound.accessors().size())
                                        .mapToObj(i -> "$parts[" + i + "]")
                                        .collect(Collectors.joining(", ", "(", ")")));
            case Wrapper wrapper -> toValue(wrapper.inner(), word, sources);
        };
    }

    /** Returns Java that records how {@code object} depends on {@code sources}, and yields it. */
    String depending(Dependency dependency, String object, List<String> sources) {
        if (dependency == Dependency.NONE || sources.isEmpty()) {
            return object;
        }
        String method = dependency == Dependency.VIEW ? "view" : dependency == Dependency.COPY ? "copy" : "refer";
        return imports.glue("Lifetimes") + "." + method + "(" + object + trailing(sources) + ")";
    }

    /** Returns the text that passes {@code values} as the trailing varargs of a call. */
    static String trailing(List<String> values) {
        return values.isEmpty() ? "" : ", " + String.join(", ", values);
    }

    private String toObject(Instance object, String word, ResultSources sources) {
        String type = imports.descriptor(object.javaType());
        return switch (object.mode()) {
            // What is not const cannot have come from an argument that is.
            case REFERENCE, POINTER ->
                type + ".borrow(" + word + ", " + sources.receiverOrNull()
                        + trailing(object.constant() ? sources.arguments() : sources.mutable())
                        + trailing(sources.frames()) + ")";
            case COPY, MOVE, OWNED -> depending(object.dependency(), type + ".own(" + word + ")", sources.all());
            case ALIAS -> type + ".alias(" + word + ", " + sources.all().getFirst() + ")";
            case ARRAY -> type + ".share(" + word + ")";
        };
    }

    private String toPointee(SmartPointer pointer, String word, ResultSources sources) {
        String type = imports.descriptor(pointer.javaType());
        return switch (pointer.kind()) {
            case SHARED, MOVED, OTHER -> type + ".share(" + word + ")";
            case UNIQUE, CONSUMED -> type + ".own(" + word + ")";
            case BORROWED ->
                imports.glue("Lifetimes") + ".replaceable(" + type + ".borrow(" + word + ", " + sources.receiverOrNull()
                        + trailing(sources.arguments()) + "))";
        };
    }

    private String fromSmart(SmartPointer pointer, String value, Frame frame) {
        String type = imports.descriptor(pointer.javaType());
        if (pointer.kind() == SmartPointer.Kind.BORROWED) {
            return type + ".atOrNull(" + value + ")";
        }
        String transfer = pointer.kind() == SmartPointer.Kind.MOVED
                ? "moved"
                : pointer.takesObject() ? "unique" : pointer.retainer() == null ? "shared" : "counted";
        return imports.glue("Transfers") + "." + transfer + "(" + frame(frame) + ", " + type + ", " + value + ")";
    }

    private String codec(Coded coded) {
        String glueClass = coded.codec().replaceFirst("\\..*", "");
        return imports.glue(glueClass) + coded.codec().substring(glueClass.length());
    }

    /** Returns Java that lends an override the value at {@code word} as an array, and assigns its element when it is closed. */
    String lentCell(InOut cell, String word) {
        String each = lambdaParameter(cell);
        return "new " + imports.type(Imports.glueClass("LentCell")) + "<"
                + imports.type(cell.in().javaType()) + ">(" + imports.library() + ", "
                + word + ", " + imports.type(cell.javaType()) + "::new, "
                + reader(cell, Objects.requireNonNull(cell.out()), ResultSources.NONE) + ", " + each + " -> "
                + toWord(cell.in(), each) + ")";
    }

    /** Likewise for {@code count} numbers. */
    String lentArray(Buffer array, String word, String count, List<String> earlier) {
        return "new " + imports.type(Imports.glueClass("LentArray")) + "(" + word + ", " + count + ", "
                + element(array.pointee()) + ", " + !array.constant() + trailing(earlier) + ")";
    }

    private String fromCell(InOut cell, String value, Frame frame) {
        if (cell.out() == null) {
            return frame(frame) + ".words(" + toWord(cell.in(), value, frame) + ")";
        }
        String each = lambdaParameter(cell);
        String given = cell.in() instanceof SmartPointer pointer && pointer.kind() == SmartPointer.Kind.UNIQUE
                ? imports.glue("Transfers") + ".ifSole(" + each + ")"
                : each;
        return nonNullIf(
                cell.reference(),
                imports.glue("Cells") + ".inOut(" + frame(frame) + ", " + value + ", " + each + " -> "
                        + toWord(cell.in(), given, frame) + ", " + reader(cell, cell.out(), ResultSources.NONE) + ")");
    }

    /** Returns the call that passes an array, which is the last of {@code arguments}, to a frame or in place. */
    private String asPointer(Buffer buffer, String arguments) {
        String all = arguments + ", " + element(buffer.pointee());
        return buffer.reference() ? ".reference(" + all + ")" : ".pointer(" + all + ", " + !buffer.constant() + ")";
    }

    /** Likewise for a container or a view. */
    private String asElements(Pointee packed, boolean writable, String arguments) {
        return ".elements(" + arguments + ", " + element(packed) + ", " + writable + ")";
    }

    private String fromArray(Elements array, String value, Frame frame) {
        if (array.packed() != null) {
            return asElements(array.packed(), array.isWritable(), value);
        }
        String each = lambdaParameter(array);
        return array.element() instanceof Scalar
                ? ".numbers(" + value + ")"
                : ".elements(" + value + ", " + each + " -> " + toWord(array.element(), each, frame) + ")";
    }

    private String toArray(Elements array, String word, ResultSources sources) {
        String type = imports.type(array.javaType().erased());
        if (array.packed() != null) {
            return "(" + type + ") " + results("primitives", word + ", " + element(array.packed()));
        }
        return array.element() instanceof Scalar scalar
                ? "(" + type + ") "
                        + results("numbers", word + ", " + scalar.primitive().keyword() + ".class")
                : results("elements", word + ", " + type + "::new, " + reader(array, array.element(), sources));
    }

    private String fromNumber(Primitive primitive, String value) {
        return switch (primitive) {
            case BOOLEAN -> "(" + value + " ? 1 : 0)";
            case FLOAT -> imports.scope(primitive.boxed()) + ".floatToRawIntBits(" + value + ")";
            case DOUBLE -> imports.scope(primitive.boxed()) + ".doubleToRawLongBits(" + value + ")";
            default -> value;
        };
    }

    private String toNumber(Primitive primitive, String word) {
        return switch (primitive) {
            case BOOLEAN -> word + " != 0";
            case FLOAT -> imports.scope(primitive.boxed()) + ".intBitsToFloat((int) " + word + ")";
            case DOUBLE -> imports.scope(primitive.boxed()) + ".longBitsToDouble(" + word + ")";
            case LONG -> word;
            default -> "(" + primitive.keyword() + ") " + word;
        };
    }

    private String cell(Maybe maybe, String present, Frame frame) {
        return frame(frame) + ".words(" + toWord(maybe.value(), present, frame) + ")";
    }

    private String reader(Crossing whole, Crossing part, ResultSources sources) {
        return lambdaParameter(whole) + " -> " + toValue(part, lambdaParameter(whole), sources);
    }

    /** Returns a name for the parameter of a lambda that no crossing inside this one uses. */
    private static String lambdaParameter(Crossing crossing) {
        return "$" + crossing.parts().count();
    }

    private String results(String method, String arguments) {
        return imports.glue("Results") + "." + method + "(" + arguments + ")";
    }

    private String nonNullIf(boolean reference, String word) {
        return reference ? imports.glue("Pointers") + ".nonNull(" + word + ")" : word;
    }

    /** Returns the runtime's description of an array's elements. C's {@code long} is narrower than Java's on Windows. */
    String element(Pointee pointee) {
        return imports.glue("Element") + "."
                + switch (pointee) {
                    case C_LONG -> "C_LONG";
                    case C_UNSIGNED_LONG -> "C_UNSIGNED_LONG";
                    default -> pointee.element().keyword().toUpperCase(Locale.ROOT);
                };
    }
}
