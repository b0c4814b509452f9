package dev.gatun.model;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CArray;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.CallbackText;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.Compound;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EditableText;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.EnumFlags;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.InOut;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Wrapper;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What the words of a declaration mean to Java, with nothing of the C++ behind them. One Java method can call the thunks
 * of two platforms only if their protocols are equal, and a Java jar fits a native jar only if all of theirs are.
 *
 * <p>For example, {@code f(int)} and {@code f(unsigned)} have one protocol, while a pointer result and a result by value
 * do not: Java must free only the second.
 */
public record Protocol(String text) {
    private static final Protocol INTEGER = protocol("integer");

    public static Protocol of(Declaration declaration) {
        return switch (declaration) {
            case Method method -> ofMethod(method);
            case FunctionType type -> ofMethod(type.call());
            case ClassType type ->
                protocol(
                        "class",
                        Optional.ofNullable(type.base()).map(ClassType.Base::name),
                        type.is(ClassType.Trait.VIRTUAL_BASE));
            case Addition _ -> protocol("java");
            case EnumType type -> protocol("enum", type.open(), type.primitive());
            case Constant constant -> constant.primitive() == null ? protocol("text") : number(constant.primitive());
        };
    }

    private static Protocol ofMethod(Method method) {
        return protocol(
                "method",
                method.kind(),
                method.parameters().stream()
                        .map(parameter -> parameter.takesNullAsDefault()
                                ? protocol("or default", argument(parameter.crossing()))
                                : argument(parameter.crossing()))
                        .toList(),
                result(method.result()),
                method.words(),
                method.hasTwoThunks(),
                method.access() instanceof Access.Field field ? field.bits() : 0);
    }

    private static Protocol argument(Crossing crossing) {
        return switch (crossing) {
            case Wrapper wrapper -> argument(wrapper.inner());
            case Instance object -> protocol("address", object.javaType(), object.isNullable());
            case SmartPointer pointer ->
                switch (pointer.kind()) {
                    case BORROWED -> protocol("address", pointer.javaType(), true);
                    case UNIQUE, CONSUMED -> protocol("taken", pointer.javaType());
                    case MOVED -> protocol("moved", pointer.javaType());
                    case SHARED, OTHER -> protocol("shared", pointer.javaType(), pointer.retainer() != null);
                };
            case Buffer buffer
            when buffer.form() == Buffer.Form.ARRAY ->
                protocol("array", layout(buffer.pointee()), buffer.reference(), buffer.constant());
            case Buffer buffer -> protocol("memory", buffer.reference());
            case InOut cell ->
                protocol(
                        "in and out",
                        argument(cell.in()),
                        Optional.ofNullable(cell.out()).map(Protocol::result));
            case Convertible(Instance target) -> protocol("converted", argument(target));
            case CArray array -> protocol("elements", argument(array.element()));
            case FillIn cell -> protocol("cell", cell.reference());
            case Lambda lambda ->
                protocol("function", lambda.javaType(), lambda.kind() == Lambda.Kind.POINTER, lambda.reference());
            case Maybe maybe -> protocol("optional", maybe.form(), argument(maybe.value()));
            case Elements array
            when array.packed() != null -> protocol("packed", layout(array.packed()), array.isWritable());
            case Elements array -> protocol("elements", argument(array.element()));
            default -> value(crossing);
        };
    }

    private static Protocol result(Crossing crossing) {
        return switch (crossing) {
            case Wrapper wrapper -> result(wrapper.inner());
            case Instance object ->
                switch (object.mode()) {
                    case REFERENCE, POINTER -> protocol("borrowed", object.javaType());
                    case COPY, MOVE, OWNED -> protocol("owned", object.javaType());
                    case ALIAS -> protocol("alias", object.javaType());
                    case ARRAY -> protocol("shared", object.javaType());
                };
            case SmartPointer pointer ->
                switch (pointer.kind()) {
                    case BORROWED -> protocol("borrowed", pointer.javaType());
                    case UNIQUE, CONSUMED -> protocol("owned", pointer.javaType());
                    case SHARED, MOVED, OTHER -> protocol("shared", pointer.javaType());
                };
            case Buffer buffer -> protocol("memory", buffer.pointee().pointerClass());
            case Lambda lambda -> protocol("function", lambda.javaType());
            case Maybe maybe -> protocol("optional", maybe.form(), result(maybe.value()));
            case Elements array when array.packed() != null -> protocol("packed", layout(array.packed()));
            case Elements array -> protocol("elements", array.javaType(), result(array.element()));
            default -> value(crossing);
        };
    }

    /** Returns the protocol of what is copied, in either direction. */
    private static Protocol value(Crossing crossing) {
        return switch (crossing) {
            case Scalar scalar -> number(scalar.primitive());
            case EnumValue value -> protocol("enumerator", value.javaType(), value.open(), number(value.primitive()));
            case EnumFlags(EnumValue flag) -> protocol("flags", value(flag));
            case Text text -> protocol("text", text.binary());
            case CString _ -> protocol("C string");
            case EditableText text -> protocol("editable", text.reference());
            case Coded coded -> protocol("coded", coded.codec());
            case CallbackText text -> protocol("callback text", text.form());
            case Compound compound -> protocol("compound", compound.javaType(), compound.accessors());
            default -> protocol("none", crossing.javaType());
        };
    }

    /** A typedef may be a wider integer on one platform; the word that holds the narrower one serves for both. */
    private static Protocol number(Primitive primitive) {
        return primitive.isInteger() ? INTEGER : protocol(primitive.keyword());
    }

    private static Pointee layout(Pointee pointee) {
        return pointee == Pointee.SIZE ? Pointee.LONG : pointee;
    }

    private static Protocol protocol(String kind, Object... details) {
        return new Protocol(kind + spell(List.of(details)));
    }

    /** The text goes into the digest that jars are checked by, so none of it comes from a record's {@code toString}. */
    private static String spell(Object detail) {
        return switch (detail) {
            case Protocol part -> part.text();
            case JavaType type -> type.spell(ClassName::qualified);
            case List<?> all -> all.stream().map(Protocol::spell).collect(Collectors.joining(",", "(", ")"));
            case Optional<?> maybe -> maybe.map(Protocol::spell).orElse("");
            case Enum<?> constant -> constant.name();
            case String _, Integer _, Boolean _ -> detail.toString();
            default -> throw new IllegalArgumentException("no spelling for " + detail.getClass());
        };
    }
}
