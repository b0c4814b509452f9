package dev.gatun.diff;

import dev.gatun.crossing.JavaTypes;
import dev.gatun.emit.Table;
import dev.gatun.model.ApiFile;
import dev.gatun.model.ClassType;
import dev.gatun.model.Constant;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import java.util.regex.Matcher;
import java.util.stream.Collectors;

/** Declarations as a Java programmer reads them: with no packages, and no parameter names. */
final class JavaText {
    private JavaText() {}

    static String of(Table.Row row, Side side) {
        return switch (row.declaration()) {
            case Constant constant when side.isEnum(constant.owner()) -> constant.owner() + "." + constant.name();
            case Method method -> of(method);
            case Constant constant -> typeOf(constant) + " " + constant.name() + (isField(row) ? "" : "()");
            case ClassType type -> "class " + type.name();
            case EnumType type -> (type.open() ? "record " : "enum ") + type.name();
            case FunctionType type -> "interface " + type.name();
        };
    }

    static String of(Method method) {
        String parameters = method.parameters().stream()
                .map(parameter -> type(parameter.crossing().javaType()))
                .collect(Collectors.joining(", "));
        return (method.is(Method.Flag.PROTECTED) ? "protected " : "")
                + (method.kind() == Method.Kind.STATIC ? "static " : "")
                + (method.isConstructor() ? "new " + method.owner() : type(method.returnType()) + " " + method.name())
                + "(" + (method.is(Method.Flag.VARARGS) ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")";
    }

    static String type(String marked) {
        return JavaTypes.MARKER
                .matcher(marked)
                .replaceAll(type -> Matcher.quoteReplacement(
                        type.group(2).substring(type.group(2).indexOf(':') + 1)));
    }

    static String typeOf(Constant constant) {
        return constant.primitive() == null ? "String" : constant.primitive().keyword();
    }

    static String valueOf(Constant constant) {
        return constant.primitive() == null ? ApiFile.quote(constant.value()) : constant.value();
    }

    /** A constant whose value differs between platforms is a method. */
    private static boolean isField(Table.Row row) {
        return row.variants().values().stream()
                        .map(variant -> ((Constant) variant).value())
                        .distinct()
                        .count()
                == 1;
    }
}
