package dev.gatun.diff;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.JavaType;
import dev.gatun.format.ApiFile;
import dev.gatun.model.Addition;
import dev.gatun.model.ClassType;
import dev.gatun.model.Constant;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.List;

/** Declarations as a Java programmer reads them: with no packages, and no parameter names. */
final class JavaText {
    private JavaText() {}

    static String of(MergedApi.Row row, Side side) {
        return switch (row.declaration()) {
            case Constant constant when side.isEnum(constant.owner()) -> constant.owner() + "." + constant.name();
            case Method method -> of(method);
            case Constant constant -> typeOf(constant) + " " + constant.name() + (isField(row) ? "" : "()");
            case ClassType type -> "class " + type.name();
            case EnumType type -> (type.open() ? "record " : "enum ") + type.name();
            case FunctionType type -> "interface " + type.name();
            case Addition.CallbackName name ->
                "interface " + name.name() + " extends " + name.type().display();
            case Addition.Conversion type -> "interface " + type.name();
            case Addition.Supertype supertype -> "supertype " + supertype.type().display();
            case Addition.OfType member -> of(member);
            case Addition.Styled _ -> "the Java style";
            case Addition.Description _ -> "String toString()";
            case Addition.Outcome type -> "record " + type.name();
            case Addition.StatusType type -> "class " + type.name();
            case Addition.Forwarder forwarder ->
                forwarder.method().signature().replace(ClassName.POINTER.qualified(), ClassName.POINTER.display());
        };
    }

    private static String of(Addition.OfType member) {
        String owner = member.owner();
        String signature =
                member.kind().signature().replace(ClassName.POINTER.qualified(), ClassName.POINTER.display());
        return switch (member.kind()) {
            case NULL_HANDLE, CAST -> signature.replace("new", "new " + owner);
            case WRAP_FUNCTION -> "static " + owner + " wrap(AnyFunction)";
            case NULL_POINTER, WRAP, ADOPT, OF -> "static " + owner + " " + signature;
            case POSITION, GET_POINTER -> owner + " " + signature;
            case IS_LISTED -> "boolean " + signature;
            case SET_OF -> "static EnumSet " + signature;
            case BITS_OF -> "static bitsOf(Set)";
            case AS_LIST -> "List " + signature;
            case AS_SET -> "Set " + signature;
            case AS_MAP -> "Map " + signature;
            case COMPLETABLE_FUTURE -> "CompletableFuture " + signature;
            case THROWN -> "class " + owner + "." + signature;
            case RAW -> "interface " + owner + "." + signature;
        };
    }

    static String of(Method method) {
        List<String> parameters = new ArrayList<>();
        for (Parameter parameter : method.parameters()) {
            JavaType type = parameter.crossing().javaType();
            boolean varargs = method.is(Method.Flag.VARARGS)
                    && parameters.size() == method.parameters().size() - 1;
            parameters.add(
                    varargs && type instanceof JavaType.ArrayOf(JavaType element)
                            ? element.display() + "..."
                            : type.display());
        }
        return (method.is(Method.Flag.PROTECTED) ? "protected " : "")
                + (method.kind() == Method.Kind.STATIC ? "static " : "")
                + (method.isConstructor()
                        ? "new " + method.owner()
                        : method.returnType().display() + " " + method.name())
                + "(" + String.join(", ", parameters) + ")";
    }

    static String typeOf(Constant constant) {
        return constant.javaType().display();
    }

    static String valueOf(Constant constant) {
        return constant.primitive() == null ? ApiFile.quote(constant.value()) : constant.value();
    }

    /** A constant whose value differs between platforms is a method. */
    static boolean isField(MergedApi.Row row) {
        return row.variants().values().stream()
                        .map(variant -> ((Constant) variant).value())
                        .distinct()
                        .count()
                == 1;
    }
}
