package dev.gatun.clang;

import dev.gatun.clang.CStruct.CXType;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A {@code CXType}: a type as it was written, with its typedefs. */
public final class Type {
    private static final int THROWS_NOTHING = 1;
    private static final int BASIC_NOEXCEPT = 4;
    private static final int NOTHROW_ATTRIBUTE = 9;
    private static final int C_CONVENTION = 1;
    private static final int VECTOR = 113;

    private final CXType data;

    Type(CXType data) {
        this.data = data;
    }

    public TypeKind kind() {
        return TypeKind.of(data.kind());
    }

    public String spelling() {
        return ClangApi.getTypeSpelling.call(data).take();
    }

    /** Returns the name of the outermost typedef, looking through any other sugar, or nothing. */
    public String typedefName() {
        return ClangApi.getTypedefName.call(data).take();
    }

    public Type canonical() {
        return new Type(ClangApi.getCanonicalType.call(data));
    }

    public Type unqualified() {
        // libclang crashes on an invalid type here.
        return kind() == TypeKind.INVALID ? this : new Type(ClangApi.getUnqualifiedType.call(data));
    }

    public Type pointee() {
        return new Type(ClangApi.getPointeeType.call(data));
    }

    public Type element() {
        return new Type(ClangApi.getArrayElementType.call(data));
    }

    /** Returns the type of one number, if this is a vector of the processor's. */
    public Optional<Type> lane() {
        return data.kind() == VECTOR ? Optional.of(new Type(ClangApi.getElementType.call(data))) : Optional.empty();
    }

    /** Returns the {@code T} of {@code _Atomic(T)}. */
    public Type atomicValue() {
        return new Type(ClangApi.Type_getValueType.call(data));
    }

    /** Returns what an elaborated type names. */
    public Type named() {
        return new Type(ClangApi.Type_getNamedType.call(data));
    }

    public Type result() {
        return new Type(ClangApi.getResultType.call(data));
    }

    public List<Type> parameters() {
        return types(ClangApi.getNumArgTypes, ClangApi.getArgType);
    }

    /** Returns the arguments as written, or else all of them. One that is not a type is invalid. */
    public List<Type> templateArguments() {
        return types(ClangApi.Type_getNumTemplateArguments, ClangApi.Type_getTemplateArgumentAsType);
    }

    public Cursor declaration() {
        return new Cursor(ClangApi.getTypeDeclaration.call(data));
    }

    public List<Cursor> fields() {
        return Visitors.visit(ClangApi.Type_visitFields, data, Visitors.PARTS);
    }

    public List<Cursor> bases() {
        return Visitors.visit(ClangApi.visitCXXBaseClasses, data, Visitors.PARTS);
    }

    public long arraySize() {
        return ClangApi.getArraySize.call(data);
    }

    /** Returns a negative number for a type that is incomplete or invalid. */
    public long size() {
        return ClangApi.Type_getSizeOf.call(data);
    }

    /** Returns a negative number for a type that is incomplete or invalid. */
    public long alignment() {
        return ClangApi.Type_getAlignOf.call(data);
    }

    /** Returns whether a function has the target's usual calling convention. */
    public boolean isCalledAsUsual() {
        return ClangApi.getFunctionTypeCallingConv.call(data) == C_CONVENTION;
    }

    public boolean isConst() {
        return ClangApi.isConstQualifiedType.call(data);
    }

    public boolean isVolatile() {
        return ClangApi.isVolatileQualifiedType.call(data);
    }

    public boolean isVariadic() {
        return ClangApi.isFunctionTypeVariadic.call(data);
    }

    /** Returns {@code &}, {@code &&} or nothing. */
    public String referenceQualifier() {
        return "&".repeat(ClangApi.Type_getCXXRefQualifier.call(data));
    }

    /** Returns whether a function promises not to throw. One that does so under a condition may not count. */
    public boolean isNoexcept() {
        int specification = ClangApi.getExceptionSpecificationType.call(data);
        return specification == THROWS_NOTHING || specification == BASIC_NOEXCEPT || specification == NOTHROW_ATTRIBUTE;
    }

    public boolean isSameAs(Type other) {
        return ClangApi.equalTypes.call(canonical().data, other.canonical().data);
    }

    private List<Type> types(CFunction.Of1<CXType, Integer> count, CFunction.Of2<CXType, Integer, CXType> element) {
        return IntStream.range(0, count.call(data))
                .mapToObj(i -> new Type(element.call(data, i)))
                .toList();
    }
}
