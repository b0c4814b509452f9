package dev.gatun.format;

import static dev.gatun.format.Tokens.term;
import static dev.gatun.format.Tokens.token;
import static dev.gatun.format.Tokens.when;
import static dev.gatun.format.Vocabulary.DEPENDENCY;
import static dev.gatun.format.Vocabulary.LAMBDA;
import static dev.gatun.format.Vocabulary.MEMORY;
import static dev.gatun.format.Vocabulary.MODE;
import static dev.gatun.format.Vocabulary.OPTIONAL;
import static dev.gatun.format.Vocabulary.POINTEE;
import static dev.gatun.format.Vocabulary.PRIMITIVE;
import static dev.gatun.format.Vocabulary.SMART;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CArray;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.CallbackText;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.Compound;
import dev.gatun.crossing.ConstReference;
import dev.gatun.crossing.Converted;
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
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.Several;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Variadic;
import dev.gatun.crossing.VectorAsView;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The definition of a form in the file, which is a {@link Crossing} of the model. */
final class FormSyntax {
    private FormSyntax() {}

    static String write(Crossing form, Function<CppType, String> type) {
        return switch (form) {
            case Nothing _ -> term("void");
            case NoValue _ -> term("nullopt");
            case Scalar scalar -> term("number", PRIMITIVE.word(scalar.primitive()), type.apply(scalar.cppType()));
            case EnumValue value ->
                term(
                        "enum",
                        java(value.javaType()),
                        PRIMITIVE.word(value.primitive()),
                        type.apply(value.cppType()),
                        when(value.open(), "open"));
            case EnumFlags(EnumValue flag) -> term("flags", write(flag, type));
            case Several several ->
                term(
                        "record",
                        java(several.javaType()),
                        term(
                                "",
                                several.components().stream()
                                        .map(each -> token(each.name()) + " " + write(each.value(), type))
                                        .toArray(String[]::new)));
            case Text text -> term("string", when(text.view(), "view"), when(text.binary(), "bytes"));
            case CString text -> term("c-string", when(text.binary(), "bytes"));
            case EditableText text ->
                term("editable", when(text.reference(), "reference"), when(text.binary(), "bytes"));
            case Buffer buffer ->
                term(
                        "memory",
                        MEMORY.word(buffer.form()),
                        POINTEE.word(buffer.pointee()),
                        type.apply(buffer.target()),
                        when(buffer.constant(), "const"),
                        when(buffer.reference(), "reference"));
            case FillIn cell ->
                term("fill-in", java(cell.javaType()), type.apply(cell.target()), when(cell.reference(), "reference"));
            case Instance object ->
                term(
                        "object",
                        java(object.javaType()),
                        type.apply(object.cppClass()),
                        MODE.word(object.mode()),
                        when(object.constant(), "const"),
                        when(object.dependency() != Dependency.NONE, "depends " + DEPENDENCY.word(object.dependency())),
                        when(object.globalNew(), "global-new"));
            case SmartPointer pointer ->
                term(
                        "smart",
                        java(pointer.javaType()),
                        SMART.word(pointer.kind()),
                        type.apply(pointer.cppType()),
                        pointer.retainer() == null ? "" : "counted " + token(pointer.retainer()),
                        when(pointer.byReference(), "reference"));
            case Maybe maybe ->
                term("optional", OPTIONAL.word(maybe.form()), write(maybe.value(), type), type.apply(maybe.cppType()));
            case Elements array ->
                term(
                        "elements",
                        write(array.element(), type),
                        array.packed() == null ? "unpacked" : POINTEE.word(array.packed()),
                        type.apply(array.cppElement()),
                        type.apply(array.cppType()),
                        when(array.view(), "view"));
            case Lambda lambda ->
                term(
                        "lambda",
                        java(lambda.javaType()),
                        LAMBDA.word(lambda.kind()),
                        type.apply(lambda.cppType()),
                        when(lambda.reference(), "reference"));
            case Compound compound ->
                term(
                        "compound",
                        java(compound.javaType()),
                        term(
                                "",
                                compound.accessors().stream().map(Tokens::token).toArray(String[]::new)),
                        token(compound.factory()),
                        type.apply(compound.cppType()),
                        token(compound.header()));
            case Coded coded ->
                term(
                        "coded",
                        java(coded.javaType()),
                        token(coded.codec()),
                        type.apply(coded.cppType()),
                        token(coded.header()),
                        Vocabulary.WAY.word(coded.way()));
            case Variadic(int reals) -> term("variadic", Integer.toString(reals));
            case InOut cell ->
                term(
                        "in-out",
                        write(cell.in(), type),
                        cell.out() == null ? "" : "-> " + write(cell.out(), type),
                        type.apply(cell.cppType()),
                        when(cell.reference(), "reference"));
            case Convertible(Instance target) -> term("convertible", write(target, type));
            case CallbackText text -> term("callback-text", Vocabulary.TEXT.word(text.form()));
            case CArray array ->
                term(
                        "c-array",
                        write(array.element(), type),
                        type.apply(array.cppElement()),
                        type.apply(array.cppPointer()));
            case ConstReference(Crossing inner) -> term("const-reference", write(inner, type));
            case Converted(Crossing inner, CppType made) -> term("converted", write(inner, type), type.apply(made));
            case VectorAsView(Crossing inner, CppType view) ->
                term("vector-view", write(inner, type), type.apply(view));
        };
    }

    static Crossing read(Tokens in, Supplier<CppType> type) {
        String head = in.text();
        return in.inParentheses(() -> switch (head) {
            case "void" -> new Nothing();
            case "nullopt" -> new NoValue();
            case "number" -> new Scalar(PRIMITIVE.read(in), type.get());
            case "enum" -> new EnumValue(java(in), PRIMITIVE.read(in), type.get(), in.accept("open"));
            case "flags" -> {
                if (read(in, type) instanceof EnumValue flag) {
                    yield new EnumFlags(flag);
                }
                throw in.expected("an enum");
            }
            case "record" -> new Several(java(in), in.list(() -> new Several.Component(in.text(), read(in, type))));
            case "string" -> new Text(in.accept("view"), in.accept("bytes"));
            case "c-string" -> new CString(in.accept("bytes"));
            case "editable" -> new EditableText(in.accept("reference"), in.accept("bytes"));
            case "memory" ->
                new Buffer(MEMORY.read(in), POINTEE.read(in), type.get(), in.accept("const"), in.accept("reference"));
            case "fill-in" -> new FillIn(java(in), type.get(), in.accept("reference"));
            case "object" ->
                new Instance(
                        java(in),
                        type.get(),
                        MODE.read(in),
                        in.accept("const"),
                        in.accept("depends") ? DEPENDENCY.read(in) : Dependency.NONE,
                        in.accept("global-new"));
            case "smart" ->
                new SmartPointer(
                        java(in),
                        SMART.read(in),
                        type.get(),
                        in.accept("counted") ? in.text() : null,
                        in.accept("reference"));
            case "optional" -> new Maybe(OPTIONAL.read(in), read(in, type), type.get());
            case "elements" ->
                new Elements(
                        read(in, type),
                        in.accept("unpacked") ? null : POINTEE.read(in),
                        type.get(),
                        type.get(),
                        in.accept("view"));
            case "lambda" -> new Lambda(java(in), LAMBDA.read(in), type.get(), in.accept("reference"));
            case "compound" -> new Compound(java(in), in.list(in::text), in.text(), type.get(), in.text());
            case "coded" -> new Coded(java(in), in.text(), type.get(), in.text(), Vocabulary.WAY.read(in));
            case "variadic" -> new Variadic(in.smallNumber());
            case "in-out" ->
                new InOut(read(in, type), in.accept("->") ? read(in, type) : null, type.get(), in.accept("reference"));
            case "convertible" -> {
                if (read(in, type) instanceof Instance target) {
                    yield new Convertible(target);
                }
                throw in.expected("an object");
            }
            case "callback-text" -> new CallbackText(Vocabulary.TEXT.read(in));
            case "c-array" -> new CArray(read(in, type), type.get(), type.get());
            case "const-reference" -> new ConstReference(read(in, type));
            case "converted" -> new Converted(read(in, type), type.get());
            case "vector-view" -> new VectorAsView(read(in, type), type.get());
            default -> throw new IllegalArgumentException("expected a form, not '" + head + "'");
        });
    }

    /**
     * Returns the form of a label that needs no {@code form} line: a class whose C++ type has the same label, and then one of a few ways to pass it.
     */
    static Optional<Crossing> implied(String label, Map<String, CppType> types) {
        int colon = label.indexOf(':');
        ClassName name = ClassName.own(colon < 0 ? label : label.substring(0, colon));
        String way = colon < 0 ? "" : label.substring(colon + 1);
        return Optional.ofNullable(types.get(name.path())).map(type -> switch (way) {
            case "" -> new Instance(name, type, Instance.Mode.COPY, false, Dependency.NONE, false);
            case "&", "const&" ->
                new Instance(name, type, Instance.Mode.REFERENCE, way.equals("const&"), Dependency.NONE, false);
            case "*", "const*" ->
                new Instance(name, type, Instance.Mode.POINTER, way.equals("const*"), Dependency.NONE, false);
            case "&&" -> new Instance(name, type, Instance.Mode.MOVE, false, Dependency.NONE, false);
            case "alias", "array" -> new Instance(name, type, MODE.of(way), false, Dependency.NONE, false);
            case "new" -> new Instance(name, type, Instance.Mode.OWNED, false, Dependency.NONE, false);
            case "new-refers" -> new Instance(name, type, Instance.Mode.OWNED, false, Dependency.REFERS, false);
            case "new-copy" -> new Instance(name, type, Instance.Mode.OWNED, false, Dependency.COPY, false);
            default -> null;
        });
    }

    private static String java(ClassName name) {
        return token(Vocabulary.of(name));
    }

    private static ClassName java(Tokens in) {
        return Vocabulary.className(in.text());
    }
}
