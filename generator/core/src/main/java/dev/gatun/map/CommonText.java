package dev.gatun.map;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.ConstReference;
import dev.gatun.crossing.Converted;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Wrapper;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One crossing for a parameter or a result that is another kind of text on each platform, as a path often is {@code char}
 * on Linux and {@code wchar_t} on Windows. Java has it as UTF-8, and the thunks of the platforms that differ convert it.
 *
 * @param inJava a {@link CString} or a {@link Text}
 */
record CommonText(Crossing inJava) {
    private static final String CHARACTER = "(char|wchar_t|char8_t|char16_t|char32_t)";
    private static final Pattern TEXT =
            Pattern.compile("const " + CHARACTER + "\\*|(::)?std::(basic_)?string(_view)?(<" + CHARACTER + ">)?");

    /** Returns it if the platforms differ. A C string is the only kind that may be null, and may hold no NUL. */
    static Optional<CommonText> ofParameter(List<Crossing> variants) {
        boolean binary = variants.getFirst().javaType() instanceof JavaType.ArrayOf;
        return of(
                        variants,
                        variants.stream().allMatch(CommonText::isPointer)
                                ? new CString(binary)
                                : new Text(false, binary))
                .filter(_ -> variants.stream().map(Wrapper::strip).noneMatch(CommonText::isObject));
    }

    /** Likewise. A platform that alone would return a pointer or a wide string's object then returns the text. */
    static Optional<CommonText> ofResult(List<Crossing> variants) {
        return of(
                        variants,
                        variants.stream().anyMatch(CommonText::isPointer) ? new CString(false) : new Text(false, false))
                .filter(_ -> variants.stream().anyMatch(each -> each.javaType().equals(ClassName.STRING))
                        && variants.stream().noneMatch(each -> each.javaType() instanceof JavaType.ArrayOf));
    }

    private static Optional<CommonText> of(List<Crossing> variants, Crossing inJava) {
        Crossing first = Wrapper.strip(variants.getFirst());
        return variants.stream().allMatch(each -> typeOf(each).isPresent())
                        && !variants.stream().map(Wrapper::strip).allMatch(first::equals)
                ? Optional.of(new CommonText(inJava))
                : Optional.empty();
    }

    /** Returns one platform's crossing as its thunk must have it. */
    Crossing inThunk(Crossing own) {
        return switch (own) {
            case ConstReference(Crossing inner) -> new ConstReference(inThunk(inner));
            case Converted(Crossing inner, CppType type) -> new Converted(inThunk(inner), type);
            default -> own.getClass() == inJava.getClass() ? own : recoded(own);
        };
    }

    /** Only its C++ half is ever printed. */
    private Coded recoded(Crossing own) {
        String tag = inJava instanceof CString ? "gatun::FromCString<" : "gatun::FromBlock<";
        CppType type = new CppType.Spelled(tag + typeOf(own).orElseThrow().spelling() + ">");
        return new Coded(ClassName.STRING, "", type, "recoding", Coded.Way.REFERENCE);
    }

    private static boolean isPointer(Crossing crossing) {
        return typeOf(crossing).orElse(null) instanceof CppType.Pointer;
    }

    private static boolean isObject(Crossing crossing) {
        return crossing instanceof Buffer || crossing instanceof Instance;
    }

    /** Returns the C++ type, if it is text. */
    private static Optional<CppType> typeOf(Crossing crossing) {
        CppType type = switch (Wrapper.strip(crossing)) {
            case CString _ -> new CppType.Pointer(CppType.constant(Builtin.CHAR));
            case Text text -> new CppType.Spelled(text.view() ? "std::string_view" : "std::string");
            case Coded coded -> coded.cppType();
            case Buffer memory when !memory.reference() -> new CppType.Pointer(CppType.constant(memory.target()));
            case Instance object when !object.isNullable() -> object.cppClass();
            default -> Builtin.VOID;
        };
        return Optional.of(type).filter(each -> TEXT.matcher(each.spelling()).matches());
    }
}
