package dev.gatun.clang;

import java.util.List;
import java.util.stream.IntStream;

/** A {@code CXType}: a type as it was written, with its typedefs. */
public final class Type {
    private final long[] data;

    Type(long[] data) {
        this.data = data;
    }

    public TypeKind kind() {
        return TypeKind.of((int) data[0]);
    }

    public String spelling() {
        return Function.string("getTypeSpelling", (Object) data);
    }

    /** Returns the name of the outermost typedef, looking through any other sugar, or nothing. */
    public String typedefName() {
        return Function.string("getTypedefName", (Object) data);
    }

    public Type canonical() {
        return type("getCanonicalType");
    }

    public Type unqualified() {
        // libclang crashes on an invalid type here.
        return kind() == TypeKind.INVALID ? this : type("getUnqualifiedType");
    }

    public Type pointee() {
        return type("getPointeeType");
    }

    public Type element() {
        return type("getArrayElementType");
    }

    /** Returns what an elaborated type names. */
    public Type named() {
        return type("Type_getNamedType");
    }

    public Type result() {
        return type("getResultType");
    }

    public List<Type> parameters() {
        return types("getNumArgTypes", "getArgType");
    }

    /** Returns the arguments as written, or else all of them. One that is not a type is invalid. */
    public List<Type> templateArguments() {
        return types("Type_getNumTemplateArguments", "Type_getTemplateArgumentAsType");
    }

    public Cursor declaration() {
        return new Cursor(Function.struct(4, "getTypeDeclaration", (Object) data));
    }

    public List<Cursor> fields() {
        return Visitors.visit("Type_visitFields", data, Visitors.PARTS);
    }

    public List<Cursor> bases() {
        return Visitors.visit("visitCXXBaseClasses", data, Visitors.PARTS);
    }

    public long arraySize() {
        return Function.word("getArraySize", (Object) data);
    }

    /** Returns a negative number for a type that is incomplete or invalid. */
    public long size() {
        return Function.word("Type_getSizeOf", (Object) data);
    }

    public boolean isConst() {
        return Function.test("isConstQualifiedType", (Object) data);
    }

    public boolean isVolatile() {
        return Function.test("isVolatileQualifiedType", (Object) data);
    }

    public boolean isVariadic() {
        return Function.test("isFunctionTypeVariadic", (Object) data);
    }

    /** Returns {@code &}, {@code &&} or nothing. */
    public String referenceQualifier() {
        return "&".repeat(Function.integer("Type_getCXXRefQualifier", (Object) data));
    }

    /** Returns whether a function promises not to throw. One that does so under a condition may not count. */
    public boolean isNoexcept() {
        int specification = Function.integer("getExceptionSpecificationType", (Object) data);
        return specification == 1 || specification == 4 || specification == 9;
    }

    public boolean isSameAs(Type other) {
        return Function.test("equalTypes", canonical().data, other.canonical().data);
    }

    private Type type(String function) {
        return new Type(Function.struct(3, function, (Object) data));
    }

    private List<Type> types(String count, String element) {
        return IntStream.range(0, Function.integer(count, (Object) data))
                .mapToObj(i -> new Type(Function.struct(3, element, data, i)))
                .toList();
    }
}
