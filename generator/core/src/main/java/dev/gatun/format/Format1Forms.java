package dev.gatun.format;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Spellings;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.ConstReference;
import dev.gatun.crossing.Converted;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EditableText;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.NoValue;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.VectorAsView;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the crossings of format 1. */
final class Format1Forms {
    /** Format 1 puts the {@code const} of an element first even if that is a pointer, and so needs an alias. */
    private static final Pattern CONSTANT_POINTER = Pattern.compile("const gatun::Id<(.*\\*)>");

    private Format1Forms() {}

    static Crossing read(Format1Term term) {
        return switch (term.text()) {
            case "Nothing" -> new Nothing();
            case "NoValue" -> new NoValue();
            case "Scalar" -> new Scalar(term.constant(0, Vocabulary.PRIMITIVE), term.type(1));
            case "EnumValue" ->
                new EnumValue(term.className(0), term.constant(1, Vocabulary.PRIMITIVE), term.type(2), term.flag(3));
            case "Text" -> new Text(term.flag(0), term.flag(1));
            case "CString" -> new CString(term.flag(0));
            case "EditableText" -> new EditableText(term.flag(0), term.flag(1));
            case "Buffer" ->
                new Buffer(
                        term.constant(0, Vocabulary.MEMORY),
                        term.constant(1, Vocabulary.POINTEE),
                        target(term, 2),
                        term.flag(3),
                        term.flag(4));
            case "FillIn" -> new FillIn(term.className(0), target(term, 1), term.flag(2));
            case "Instance" ->
                new Instance(
                        term.className(0),
                        term.type(1),
                        term.constant(2, Vocabulary.MODE),
                        term.flag(3),
                        term.constant(4, Vocabulary.DEPENDENCY),
                        term.flag(5));
            case "SmartPointer" ->
                new SmartPointer(
                        term.className(0),
                        term.constant(1, Vocabulary.SMART),
                        term.type(2),
                        retainer(term),
                        term.flag(4));
            case "Maybe" -> new Maybe(term.constant(0, Vocabulary.OPTIONAL), read(term.part(1)), term.type(2));
            case "Elements" ->
                new Elements(
                        read(term.part(0)),
                        term.optional(1, packed -> Vocabulary.POINTEE.of(packed.keyword())),
                        element(term.string(2)),
                        term.type(3),
                        term.flag(4));
            case "Lambda" ->
                new Lambda(term.className(0), term.constant(1, Vocabulary.LAMBDA), term.type(2), term.flag(3));
            case "Lent" -> new ConstReference(read(term.part(0)));
            case "Converted" -> new Converted(read(term.part(0)), term.type(1));
            case "VectorAsView" -> new VectorAsView(read(term.part(0)), term.type(1));
            default -> throw term.unexpected("a crossing");
        };
    }

    private static CppType target(Format1Term term, int index) {
        if (term.type(index) instanceof CppType.Pointer(CppType target)) {
            return target;
        }
        throw term.part(index).unexpected("a pointer type");
    }

    private static CppType element(String spelling) {
        Matcher pointer = CONSTANT_POINTER.matcher(spelling);
        return Spellings.parse(pointer.matches() ? pointer.group(1) + " const" : spelling);
    }

    /** Format 1 has the whole name of the function: the pointer's type, and then any member's name. */
    private static @Nullable String retainer(Format1Term term) {
        String function = term.string(3);
        if (function.isEmpty()) {
            return null;
        }
        return function.equals(term.string(2)) ? "" : function.replace(term.string(2) + "::", "");
    }
}
