package dev.gatun.thunk;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CArray;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.CallbackText;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.Compound;
import dev.gatun.crossing.ConstReference;
import dev.gatun.crossing.Converted;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Crossing;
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
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.Several;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Variadic;
import dev.gatun.crossing.VectorAsView;
import dev.gatun.crossing.Wrapper;
import java.util.stream.Stream;

/** The C++ side of each crossing: the expressions that turn a word into a value, and a value into a word. */
final class CppWords {
    /** How long the C++ objects that are made for a call last. */
    enum Temporaries {
        FOR_THE_CALL,
        /** As long as the call's lasting frame, whose list the thunk has as {@code gatun_held}. */
        HELD;

        String keep(String value) {
            return this == HELD ? "gatun_held(" + value + ")" : value;
        }
    }

    private CppWords() {}

    /** Returns C++ that turns {@code word}, a variable, into a value. */
    static String toValue(Crossing crossing, String word, Temporaries temporaries) {
        return switch (crossing) {
            case Nothing _ -> "static_cast<void>(" + word + ")";
            case NoValue _ -> "(static_cast<void>(" + word + "), std::nullopt)";
            case Scalar scalar -> toNumber(scalar.primitive(), scalar.cppType(), word);
            case EnumValue value -> toNumber(value.primitive(), value.cppType(), word);
            case EnumFlags(EnumValue flag) -> toValue(flag, word, temporaries);
            case Several _ -> throw new IllegalArgumentException("only Java has " + crossing);
            case Text text -> "gatun::string<std::string" + (text.view() ? "_view>(" : ">(") + word + ")";
            case CString _ -> "gatun::pointer<const char*>(" + word + ")";
            case EditableText text ->
                star(text.reference()) + "gatun::Editable(" + word + ").get("
                        + (temporaries == Temporaries.HELD ? "gatun_held)" : ")");
            case Buffer buffer -> star(buffer.reference()) + pointerTo(buffer.target(), word);
            case FillIn cell -> star(cell.reference()) + pointerTo(cell.target(), word);
            case Instance object ->
                switch (object.mode()) {
                    case REFERENCE -> call("ref", object.qualified(), word);
                    case COPY -> "gatun::copy(" + call("ref", object.cppClass(), word) + ")";
                    case MOVE -> "std::move(" + call("ref", object.cppClass(), word) + ")";
                    default -> pointerTo(object.qualified(), word);
                };
            case SmartPointer pointer ->
                pointer.byReference() ? "gatun::lend(" + toSmart(pointer, word) + ")" : toSmart(pointer, word);
            case Maybe maybe -> {
                String optional = maybe.cppType().spelling();
                String value = toValue(maybe.value(), "*gatun::payload(" + word + ")", temporaries);
                yield "(" + word + " ? " + optional + "(std::in_place, " + value + ") : " + optional + "())";
            }
            case Elements array -> toContainer(array, word, temporaries);
            case Lambda lambda ->
                star(lambda.reference())
                        + call(
                                lambda.kind() == Lambda.Kind.FUNCTION ? "to_function" : "pointer",
                                lambda.cppType(),
                                word);
            case Compound compound ->
                "gatun::Compound<" + compound.cppType().spelling() + ">::join(gatun::payload(" + word + "))";
            case Coded coded
            when coded.way() == Coded.Way.REFERENCE -> "*" + temporaries.keep(codec(coded) + "in(" + word + ")");
            case Coded coded -> codec(coded) + "in(" + word + ")";
            case Variadic _ -> "GATUN_VARIADIC(" + word + ")";
            case InOut cell -> toCell(cell, word);
            case Convertible(Instance target) -> toValue(target, word, temporaries);
            case CallbackText _ -> "gatun::pointer<const char*>(" + word + ")";
            case CArray array ->
                call(
                        "many_of",
                        array.cppPointer(),
                        temporaries.keep(collect(
                                "std::vector<" + bare(array.cppElement()) + ">",
                                bare(array.cppElement()),
                                array.element(),
                                word,
                                temporaries)));
            case ConstReference(Crossing inner) ->
                "gatun::lend(" + temporaries.keep(toValue(inner, word, temporaries)) + ")";
            case Converted(Crossing inner, CppType type) ->
                "static_cast<" + type.spelling() + ">(" + toValue(inner, word, temporaries) + ")";
            case VectorAsView(Crossing inner, CppType view) -> call("view_of", view, toValue(inner, word, temporaries));
        };
    }

    /** Returns C++ that turns the word into the result of an override, which must outlast the call into Java. */
    static String toResult(Crossing crossing, String word, boolean byReference, int site) {
        return switch (crossing) {
            case Text text
            when text.view() || byReference -> "gatun::intern(" + site + ", gatun::string<std::string>(" + word + "))";
            case CString _ -> "gatun::intern(" + site + ", " + toValue(crossing, word, Temporaries.FOR_THE_CALL) + ")";
            default -> toValue(crossing, word, Temporaries.FOR_THE_CALL);
        };
    }

    /** Returns C++ that turns {@code value}, evaluated once, into a word. */
    static String toWord(Crossing crossing, String value) {
        return switch (crossing) {
            case Nothing _, NoValue _ -> "(static_cast<void>(" + value + "), 0)";
            case Scalar scalar -> fromNumber(scalar.primitive(), value);
            case EnumValue enumerator -> fromNumber(enumerator.primitive(), value);
            case EnumFlags(EnumValue flag) -> toWord(flag, value);
            case Text _ -> "gatun::text(" + value + ")";
            case CString _ -> "gatun::c_text(" + value + ")";
            case EditableText text -> "gatun::editable(" + (text.reference() ? "&" : "") + value + ")";
            case Buffer buffer -> (buffer.reference() ? "gatun::address_of(" : "gatun::address(") + value + ")";
            case InOut cell ->
                "gatun::lend_cell<" + cell.cppType().spelling() + ">("
                        + (cell.reference() ? "std::addressof(" + value + ")" : value) + ", "
                        + converters(cell, isMoveOnly(cell)) + ")";
            case FillIn _, Variadic _, Several _, Convertible _, CArray _ ->
                throw new IllegalArgumentException("only Java passes " + crossing);
            case Coded coded -> codec(coded) + "out(" + value + ")";
            case CallbackText _ -> "gatun::address(" + value + ")";
            case Instance object ->
                switch (object.mode()) {
                    case REFERENCE -> call("address_of", CppType.constant(object.cppClass()), value);
                    case COPY, MOVE ->
                        "gatun::address(" + allocation(object.cppClass(), object.globalNew()) + "(" + value + "))";
                    case ARRAY -> value;
                    default -> call("address", CppType.constant(object.cppClass()), value);
                };
            case SmartPointer pointer ->
                switch (pointer.kind()) {
                    case SHARED -> "gatun::from_shared(" + value + ")";
                    case UNIQUE -> "gatun::address((" + value + ").release())";
                    case CONSUMED -> "gatun::address(" + value + ")";
                    case BORROWED -> "gatun::address((" + value + ").get())";
                    case MOVED, OTHER -> "gatun::from_smart(" + value + ")";
                };
            case Maybe maybe ->
                "gatun::from_optional(" + value + ", [](auto&& gatun_e) -> gatun::word { return "
                        + toWord(maybe.value(), "static_cast<decltype(gatun_e)>(gatun_e)") + "; })";
            case Elements array
            when array.packed() != null -> "gatun::pack<" + bare(array.cppElement()) + ">(" + value + ")";
            case Elements array when array.element() instanceof Text -> "gatun::texts(" + value + ")";
            case Elements array ->
                "gatun::spread(" + value + ", [](" + array.cppElement().spelling()
                        + "& gatun_e) -> gatun::word { return " + toWord(array.element(), "gatun_e") + "; })";
            case Lambda lambda ->
                (lambda.kind() == Lambda.Kind.FUNCTION ? "gatun::from_function(" : "gatun::address(+") + value + ")";
            case Compound compound -> "gatun::Compound<" + compound.cppType().spelling() + ">::split(" + value + ")";
            case Wrapper wrapper -> toWord(wrapper.inner(), value);
        };
    }

    /** Likewise for the receiver of a call, which Java keeps until it has read the word. */
    static String receiverToWord(Crossing crossing, String receiver) {
        return crossing instanceof Elements array && array.packed() != null
                ? "gatun::lend_elements<" + bare(array.cppElement()) + ">(" + receiver + ", 0)"
                : toWord(crossing, receiver);
    }

    /** Returns the lines that include the support headers which these crossings need, beyond those of every shim. */
    static Stream<String> includes(Stream<Crossing> crossings) {
        return crossings
                .flatMap(crossing -> switch (crossing) {
                    case Compound compound -> Stream.of(compound.header());
                    case Coded coded -> Stream.of(coded.header());
                    case Variadic _ -> Stream.of("variadic");
                    case InOut _ -> Stream.of("cells");
                    case CallbackText text when text.form() == CallbackText.Form.FORMATTED -> Stream.of("variadic");
                    default -> Stream.<String>empty();
                })
                .map(SupportHeaders::include);
    }

    private static String codec(Coded coded) {
        return "gatun::Codec<" + coded.cppType().spelling() + ">::";
    }

    private static String toCell(InOut cell, String word) {
        return star(cell.reference()) + "gatun::InOut<" + cell.cppType().spelling() + ">(" + word + ", "
                + converters(cell, true) + ").get()";
    }

    /** Returns the functions that turn a word into a cell's value, and the value into a word. The second may empty it. */
    private static String converters(InOut cell, boolean empties) {
        String type = cell.cppType().spelling();
        String in = "[](gatun::word gatun_e) -> " + type + " { return "
                + toValue(cell.in(), "gatun_e", Temporaries.FOR_THE_CALL) + "; }";
        String out = cell.out() == null
                ? "nullptr"
                : "[](" + type + "& gatun_o) -> gatun::word { return "
                        + toWord(cell.out(), empties ? "std::move(gatun_o)" : "gatun_o") + "; }";
        return in + ", " + out;
    }

    private static boolean isMoveOnly(InOut cell) {
        return cell.parts()
                .anyMatch(part -> (part instanceof Instance object && object.mode() == Instance.Mode.MOVE)
                        || (part instanceof SmartPointer pointer
                                && (pointer.takesObject() || pointer.kind() == SmartPointer.Kind.MOVED)));
    }

    private static String collect(
            String container, String element, Crossing crossing, String word, Temporaries temporaries) {
        return "gatun::collect<" + container + ">(" + word + ", [&](gatun::word gatun_e) -> " + element + " { return "
                + toValue(crossing, "gatun_e", temporaries) + "; })";
    }

    static String allocation(CppType type, boolean global) {
        return (global ? "::new " : "new ") + type.spelling();
    }

    private static String toNumber(Primitive primitive, CppType type, String word) {
        String value = switch (primitive) {
            case BOOLEAN -> word + " != 0";
            case FLOAT -> "gatun::bits<float>(static_cast<std::int32_t>(" + word + "))";
            case DOUBLE -> "gatun::bits<double>(" + word + ")";
            default -> word;
        };
        boolean mayBeNarrower = type == Builtin.LONG || type == Builtin.UNSIGNED_LONG;
        return (mayBeNarrower ? "gatun::narrow<" : "static_cast<") + type.spelling() + ">(" + value + ")";
    }

    private static String fromNumber(Primitive primitive, String value) {
        return switch (primitive) {
            case BOOLEAN -> "static_cast<gatun::word>(static_cast<bool>(" + value + "))";
            case FLOAT -> "gatun::bits<std::int32_t, float>(" + value + ")";
            case DOUBLE -> "gatun::bits<gatun::word, double>(" + value + ")";
            default -> "static_cast<gatun::word>(" + value + ")";
        };
    }

    private static String toSmart(SmartPointer pointer, String word) {
        String type = pointer.cppType().spelling();
        String retainer = pointer.retainer();
        return switch (pointer.kind()) {
            case SHARED -> call("to_shared", pointer.cppType(), word);
            case UNIQUE -> call("to_unique", pointer.cppType(), word);
            case CONSUMED -> call("to_unique", pointer.cppType(), word) + ".release()";
            case MOVED -> call("take_smart", pointer.cppType(), word);
            case BORROWED -> "gatun::lend(gatun::Lent<" + type + ">(" + word + ").value)";
            case OTHER ->
                retainer == null
                        ? call("to_smart", pointer.cppType(), word)
                        : "gatun::to_counted<" + type + ">(" + word + ", [](gatun::Target<" + type
                                + ">* gatun_o) { return " + type + (retainer.isEmpty() ? "" : "::" + retainer)
                                + "(gatun_o); })";
        };
    }

    private static String toContainer(Elements array, String word, Temporaries temporaries) {
        String type = array.cppType().spelling();
        if (array.packed() != null) {
            return array.view()
                    ? "gatun::view_block<" + type + ", " + array.cppElement().spelling() + ">(" + word + ")"
                    : call("packed", array.cppType(), word);
        }
        String element = bare(array.cppElement());
        String container = array.view() ? "std::vector<" + element + ">" : type;
        // A lambda would have every thunk instantiate the loop anew.
        String collected = array.element() instanceof Instance object && object.mode() == Instance.Mode.COPY
                ? "gatun::copies<" + container + ", " + object.cppClass().spelling() + ">(" + word + ")"
                : collect(container, element, array.element(), word, temporaries);
        return array.view() ? call("view_of", array.cppType(), temporaries.keep(collected)) : collected;
    }

    private static String call(String function, CppType type, String argument) {
        return "gatun::" + function + "<" + type.spelling() + ">(" + argument + ")";
    }

    private static String pointerTo(CppType target, String word) {
        return call("pointer", new CppType.Pointer(target), word);
    }

    private static String bare(CppType type) {
        return "gatun::Bare<" + type.spelling() + ">";
    }

    private static String star(boolean reference) {
        return reference ? "*" : "";
    }
}
