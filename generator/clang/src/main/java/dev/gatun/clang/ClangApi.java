package dev.gatun.clang;

import static dev.gatun.clang.CFunction.declare;
import static dev.gatun.clang.CType.DOUBLE;
import static dev.gatun.clang.CType.FLAG;
import static dev.gatun.clang.CType.INT;
import static dev.gatun.clang.CType.LONG_LONG;
import static dev.gatun.clang.CType.POINTER;
import static dev.gatun.clang.CType.VOID;

import dev.gatun.clang.CFunction.Of1;
import dev.gatun.clang.CFunction.Of2;
import dev.gatun.clang.CFunction.Of3;
import dev.gatun.clang.CFunction.Of4;
import dev.gatun.clang.CFunction.Of5;
import dev.gatun.clang.CFunction.Of8;
import dev.gatun.clang.CStruct.CXCursor;
import dev.gatun.clang.CStruct.CXSourceLocation;
import dev.gatun.clang.CStruct.CXSourceRange;
import dev.gatun.clang.CStruct.CXString;
import dev.gatun.clang.CStruct.CXTUResourceUsage;
import dev.gatun.clang.CStruct.CXToken;
import dev.gatun.clang.CStruct.CXType;
import dev.gatun.clang.CType.NoResult;
import java.lang.foreign.MemorySegment;

/**
 * The functions of libclang that Gatun calls, as the headers in {@code clang-c} declare them. Each lists the types of
 * its parameters, and then that of its result.
 */
final class ClangApi {
    private static final CType<CXCursor> CURSOR = CXCursor.TYPE;
    private static final CType<CXType> TYPE = CXType.TYPE;
    private static final CType<CXString> STRING = CXString.TYPE;
    private static final CType<CXSourceLocation> LOCATION = CXSourceLocation.TYPE;
    private static final CType<CXSourceRange> RANGE = CXSourceRange.TYPE;
    private static final CType<CXToken> TOKEN = CXToken.TYPE;
    private static final CType<CXTUResourceUsage> USAGE = CXTUResourceUsage.TYPE;

    // Translation units
    static final Of2<Boolean, Boolean, MemorySegment> createIndex = declare("clang_createIndex", FLAG, FLAG, POINTER);
    static final Of1<MemorySegment, NoResult> disposeIndex = declare("clang_disposeIndex", POINTER, VOID);
    static final Of8<
                    MemorySegment,
                    MemorySegment,
                    MemorySegment,
                    Integer,
                    MemorySegment,
                    Integer,
                    Integer,
                    MemorySegment,
                    Integer>
            parseTranslationUnit2 = declare(
                    "clang_parseTranslationUnit2", POINTER, POINTER, POINTER, INT, POINTER, INT, INT, POINTER, INT);
    static final Of3<MemorySegment, MemorySegment, Integer, Integer> saveTranslationUnit =
            declare("clang_saveTranslationUnit", POINTER, POINTER, INT, INT);
    static final Of1<MemorySegment, NoResult> disposeTranslationUnit =
            declare("clang_disposeTranslationUnit", POINTER, VOID);
    static final Of1<MemorySegment, CXTUResourceUsage> getCXTUResourceUsage =
            declare("clang_getCXTUResourceUsage", POINTER, USAGE);
    static final Of1<CXTUResourceUsage, NoResult> disposeCXTUResourceUsage =
            declare("clang_disposeCXTUResourceUsage", USAGE, VOID);
    static final Of1<MemorySegment, CXCursor> getTranslationUnitCursor =
            declare("clang_getTranslationUnitCursor", POINTER, CURSOR);

    // Strings
    static final Of1<CXString, MemorySegment> getCString = declare("clang_getCString", STRING, POINTER);
    static final Of1<CXString, NoResult> disposeString = declare("clang_disposeString", STRING, VOID);
    static final Of1<MemorySegment, NoResult> disposeStringSet = declare("clang_disposeStringSet", POINTER, VOID);

    // Files and places in them
    static final Of1<MemorySegment, CXString> getFileName = declare("clang_getFileName", POINTER, STRING);
    static final Of2<CXSourceLocation, CXSourceLocation, CXSourceRange> getRange =
            declare("clang_getRange", LOCATION, LOCATION, RANGE);
    static final Of5<CXSourceLocation, MemorySegment, MemorySegment, MemorySegment, MemorySegment, NoResult>
            getExpansionLocation =
                    declare("clang_getExpansionLocation", LOCATION, POINTER, POINTER, POINTER, POINTER, VOID);
    static final Of4<CXSourceLocation, MemorySegment, MemorySegment, MemorySegment, NoResult> getPresumedLocation =
            declare("clang_getPresumedLocation", LOCATION, POINTER, POINTER, POINTER, VOID);
    static final Of1<CXSourceRange, CXSourceLocation> getRangeStart = declare("clang_getRangeStart", RANGE, LOCATION);
    static final Of1<CXSourceRange, CXSourceLocation> getRangeEnd = declare("clang_getRangeEnd", RANGE, LOCATION);
    static final Of1<MemorySegment, NoResult> disposeSourceRangeList =
            declare("clang_disposeSourceRangeList", POINTER, VOID);
    static final Of2<MemorySegment, MemorySegment, MemorySegment> getFile =
            declare("clang_getFile", POINTER, POINTER, POINTER);
    static final Of3<MemorySegment, MemorySegment, MemorySegment, MemorySegment> getFileContents =
            declare("clang_getFileContents", POINTER, POINTER, POINTER, POINTER);
    static final Of3<MemorySegment, MemorySegment, Integer, CXSourceLocation> getLocationForOffset =
            declare("clang_getLocationForOffset", POINTER, POINTER, INT, LOCATION);
    static final Of2<MemorySegment, MemorySegment, MemorySegment> getSkippedRanges =
            declare("clang_getSkippedRanges", POINTER, POINTER, POINTER);
    static final Of2<MemorySegment, CXSourceLocation, CXCursor> getCursor =
            declare("clang_getCursor", POINTER, LOCATION, CURSOR);

    // Diagnostics
    static final Of1<MemorySegment, Integer> getNumDiagnosticsInSet =
            declare("clang_getNumDiagnosticsInSet", POINTER, INT);
    static final Of2<MemorySegment, Integer, MemorySegment> getDiagnosticInSet =
            declare("clang_getDiagnosticInSet", POINTER, INT, POINTER);
    static final Of1<MemorySegment, MemorySegment> getChildDiagnostics =
            declare("clang_getChildDiagnostics", POINTER, POINTER);
    static final Of2<MemorySegment, Integer, CXString> formatDiagnostic =
            declare("clang_formatDiagnostic", POINTER, INT, STRING);
    static final Of1<MemorySegment, Integer> getDiagnosticSeverity =
            declare("clang_getDiagnosticSeverity", POINTER, INT);
    static final Of1<MemorySegment, CXSourceLocation> getDiagnosticLocation =
            declare("clang_getDiagnosticLocation", POINTER, LOCATION);
    static final Of1<MemorySegment, CXString> getDiagnosticSpelling =
            declare("clang_getDiagnosticSpelling", POINTER, STRING);
    static final Of1<MemorySegment, MemorySegment> getDiagnosticSetFromTU =
            declare("clang_getDiagnosticSetFromTU", POINTER, POINTER);

    // Tokens
    static final Of1<CXToken, Integer> getTokenKind = declare("clang_getTokenKind", TOKEN, INT);
    static final Of2<MemorySegment, CXToken, CXString> getTokenSpelling =
            declare("clang_getTokenSpelling", POINTER, TOKEN, STRING);
    static final Of2<MemorySegment, CXToken, CXSourceLocation> getTokenLocation =
            declare("clang_getTokenLocation", POINTER, TOKEN, LOCATION);
    static final Of4<MemorySegment, CXSourceRange, MemorySegment, MemorySegment, NoResult> tokenize =
            declare("clang_tokenize", POINTER, RANGE, POINTER, POINTER, VOID);
    static final Of3<MemorySegment, MemorySegment, Integer, NoResult> disposeTokens =
            declare("clang_disposeTokens", POINTER, POINTER, INT, VOID);

    // Cursors
    static final Of1<CXCursor, Boolean> isInvalidDeclaration = declare("clang_isInvalidDeclaration", CURSOR, FLAG);
    static final Of1<CXCursor, Integer> getCursorLinkage = declare("clang_getCursorLinkage", CURSOR, INT);
    static final Of1<CXCursor, Integer> getCursorAvailability = declare("clang_getCursorAvailability", CURSOR, INT);
    static final Of1<CXCursor, CXCursor> Cursor_getVarDeclInitializer =
            declare("clang_Cursor_getVarDeclInitializer", CURSOR, CURSOR);
    static final Of1<CXCursor, Boolean> Cursor_hasVarDeclGlobalStorage =
            declare("clang_Cursor_hasVarDeclGlobalStorage", CURSOR, FLAG);
    static final Of1<CXCursor, Integer> getCursorTLSKind = declare("clang_getCursorTLSKind", CURSOR, INT);
    static final Of1<CXCursor, MemorySegment> Cursor_getTranslationUnit =
            declare("clang_Cursor_getTranslationUnit", CURSOR, POINTER);
    static final Of1<CXCursor, CXCursor> getCursorSemanticParent =
            declare("clang_getCursorSemanticParent", CURSOR, CURSOR);
    static final Of1<CXCursor, MemorySegment> getIncludedFile = declare("clang_getIncludedFile", CURSOR, POINTER);
    static final Of1<CXCursor, CXSourceLocation> getCursorLocation =
            declare("clang_getCursorLocation", CURSOR, LOCATION);
    static final Of1<CXCursor, CXSourceRange> getCursorExtent = declare("clang_getCursorExtent", CURSOR, RANGE);
    static final Of1<CXCursor, CXType> getCursorType = declare("clang_getCursorType", CURSOR, TYPE);
    static final Of1<CXCursor, CXType> getTypedefDeclUnderlyingType =
            declare("clang_getTypedefDeclUnderlyingType", CURSOR, TYPE);
    static final Of1<CXCursor, CXType> getEnumDeclIntegerType = declare("clang_getEnumDeclIntegerType", CURSOR, TYPE);
    static final Of1<CXCursor, Long> getEnumConstantDeclValue =
            declare("clang_getEnumConstantDeclValue", CURSOR, LONG_LONG);
    static final Of1<CXCursor, Long> getEnumConstantDeclUnsignedValue =
            declare("clang_getEnumConstantDeclUnsignedValue", CURSOR, LONG_LONG);
    static final Of1<CXCursor, Boolean> Cursor_isBitField = declare("clang_Cursor_isBitField", CURSOR, FLAG);
    static final Of1<CXCursor, Integer> getFieldDeclBitWidth = declare("clang_getFieldDeclBitWidth", CURSOR, INT);
    static final Of1<CXCursor, Long> Cursor_getOffsetOfField =
            declare("clang_Cursor_getOffsetOfField", CURSOR, LONG_LONG);
    static final Of2<CXCursor, MemorySegment, CXString> getCursorPrettyPrinted =
            declare("clang_getCursorPrettyPrinted", CURSOR, POINTER, STRING);
    static final Of1<CXCursor, Integer> Cursor_getNumArguments = declare("clang_Cursor_getNumArguments", CURSOR, INT);
    static final Of2<CXCursor, Integer, CXCursor> Cursor_getArgument =
            declare("clang_Cursor_getArgument", CURSOR, INT, CURSOR);
    static final Of2<CXCursor, Integer, Integer> Cursor_getTemplateArgumentKind =
            declare("clang_Cursor_getTemplateArgumentKind", CURSOR, INT, INT);
    static final Of2<CXCursor, Integer, CXType> Cursor_getTemplateArgumentType =
            declare("clang_Cursor_getTemplateArgumentType", CURSOR, INT, TYPE);
    static final Of2<CXCursor, Integer, Long> Cursor_getTemplateArgumentValue =
            declare("clang_Cursor_getTemplateArgumentValue", CURSOR, INT, LONG_LONG);
    static final Of1<CXCursor, Boolean> Cursor_isMacroFunctionLike =
            declare("clang_Cursor_isMacroFunctionLike", CURSOR, FLAG);
    static final Of1<CXCursor, Boolean> Cursor_isFunctionInlined =
            declare("clang_Cursor_isFunctionInlined", CURSOR, FLAG);
    static final Of1<CXCursor, Boolean> Cursor_isAnonymous = declare("clang_Cursor_isAnonymous", CURSOR, FLAG);
    static final Of1<CXCursor, Boolean> Cursor_isAnonymousRecordDecl =
            declare("clang_Cursor_isAnonymousRecordDecl", CURSOR, FLAG);
    static final Of1<CXCursor, Boolean> Cursor_isInlineNamespace =
            declare("clang_Cursor_isInlineNamespace", CURSOR, FLAG);
    static final Of1<CXCursor, Boolean> isVirtualBase = declare("clang_isVirtualBase", CURSOR, FLAG);
    static final Of1<CXCursor, Integer> getCXXAccessSpecifier = declare("clang_getCXXAccessSpecifier", CURSOR, INT);
    static final Of1<CXCursor, Integer> getNumOverloadedDecls = declare("clang_getNumOverloadedDecls", CURSOR, INT);
    static final Of2<CXCursor, Integer, CXCursor> getOverloadedDecl =
            declare("clang_getOverloadedDecl", CURSOR, INT, CURSOR);
    static final Of3<CXCursor, MemorySegment, MemorySegment, Integer> visitChildren =
            declare("clang_visitChildren", CURSOR, POINTER, POINTER, INT);
    static final Of1<CXCursor, CXString> getCursorUSR = declare("clang_getCursorUSR", CURSOR, STRING);
    static final Of1<CXCursor, CXString> getCursorSpelling = declare("clang_getCursorSpelling", CURSOR, STRING);
    static final Of1<CXCursor, CXString> getCursorDisplayName = declare("clang_getCursorDisplayName", CURSOR, STRING);
    static final Of1<CXCursor, CXCursor> getCursorReferenced = declare("clang_getCursorReferenced", CURSOR, CURSOR);
    static final Of1<CXCursor, CXCursor> getCursorDefinition = declare("clang_getCursorDefinition", CURSOR, CURSOR);
    static final Of1<CXCursor, Boolean> isCursorDefinition = declare("clang_isCursorDefinition", CURSOR, FLAG);
    static final Of2<CXCursor, CXCursor, Boolean> equalCursors = declare("clang_equalCursors", CURSOR, CURSOR, FLAG);
    static final Of1<CXCursor, Integer> hashCursor = declare("clang_hashCursor", CURSOR, INT);
    static final Of1<CXCursor, CXCursor> getCanonicalCursor = declare("clang_getCanonicalCursor", CURSOR, CURSOR);
    static final Of1<CXCursor, CXSourceRange> Cursor_getCommentRange =
            declare("clang_Cursor_getCommentRange", CURSOR, RANGE);
    static final Of1<CXCursor, CXString> Cursor_getRawCommentText =
            declare("clang_Cursor_getRawCommentText", CURSOR, STRING);
    static final Of1<CXCursor, CXString> Cursor_getMangling = declare("clang_Cursor_getMangling", CURSOR, STRING);
    static final Of1<CXCursor, MemorySegment> Cursor_getCXXManglings =
            declare("clang_Cursor_getCXXManglings", CURSOR, POINTER);
    static final Of1<CXCursor, Boolean> CXXMethod_isDefaulted = declare("clang_CXXMethod_isDefaulted", CURSOR, FLAG);
    static final Of1<CXCursor, Boolean> CXXMethod_isDeleted = declare("clang_CXXMethod_isDeleted", CURSOR, FLAG);
    static final Of1<CXCursor, Boolean> CXXMethod_isPureVirtual =
            declare("clang_CXXMethod_isPureVirtual", CURSOR, FLAG);
    static final Of1<CXCursor, Boolean> CXXMethod_isStatic = declare("clang_CXXMethod_isStatic", CURSOR, FLAG);
    static final Of1<CXCursor, Boolean> CXXMethod_isVirtual = declare("clang_CXXMethod_isVirtual", CURSOR, FLAG);
    static final Of1<CXCursor, Boolean> CXXMethod_isExplicit = declare("clang_CXXMethod_isExplicit", CURSOR, FLAG);
    static final Of1<CXCursor, Boolean> EnumDecl_isScoped = declare("clang_EnumDecl_isScoped", CURSOR, FLAG);
    static final Of1<CXCursor, Boolean> CXXMethod_isConst = declare("clang_CXXMethod_isConst", CURSOR, FLAG);
    static final Of1<CXCursor, Integer> getTemplateCursorKind = declare("clang_getTemplateCursorKind", CURSOR, INT);
    static final Of1<CXCursor, CXCursor> getSpecializedCursorTemplate =
            declare("clang_getSpecializedCursorTemplate", CURSOR, CURSOR);

    // Constant values
    static final Of1<CXCursor, MemorySegment> Cursor_Evaluate = declare("clang_Cursor_Evaluate", CURSOR, POINTER);
    static final Of1<MemorySegment, Integer> EvalResult_getKind = declare("clang_EvalResult_getKind", POINTER, INT);
    static final Of1<MemorySegment, Long> EvalResult_getAsLongLong =
            declare("clang_EvalResult_getAsLongLong", POINTER, LONG_LONG);
    static final Of1<MemorySegment, Double> EvalResult_getAsDouble =
            declare("clang_EvalResult_getAsDouble", POINTER, DOUBLE);
    static final Of1<MemorySegment, NoResult> EvalResult_dispose = declare("clang_EvalResult_dispose", POINTER, VOID);

    // Types
    static final Of1<CXType, CXString> getTypeSpelling = declare("clang_getTypeSpelling", TYPE, STRING);
    static final Of2<CXType, CXType, Boolean> equalTypes = declare("clang_equalTypes", TYPE, TYPE, FLAG);
    static final Of1<CXType, CXType> getCanonicalType = declare("clang_getCanonicalType", TYPE, TYPE);
    static final Of1<CXType, Boolean> isConstQualifiedType = declare("clang_isConstQualifiedType", TYPE, FLAG);
    static final Of1<CXType, Boolean> isVolatileQualifiedType = declare("clang_isVolatileQualifiedType", TYPE, FLAG);
    static final Of1<CXType, CXString> getTypedefName = declare("clang_getTypedefName", TYPE, STRING);
    static final Of1<CXType, CXType> getPointeeType = declare("clang_getPointeeType", TYPE, TYPE);
    static final Of1<CXType, CXType> getUnqualifiedType = declare("clang_getUnqualifiedType", TYPE, TYPE);
    static final Of1<CXType, CXCursor> getTypeDeclaration = declare("clang_getTypeDeclaration", TYPE, CURSOR);
    static final Of1<CXType, CXType> getResultType = declare("clang_getResultType", TYPE, TYPE);
    static final Of1<CXType, Integer> getExceptionSpecificationType =
            declare("clang_getExceptionSpecificationType", TYPE, INT);
    static final Of1<CXType, Integer> getNumArgTypes = declare("clang_getNumArgTypes", TYPE, INT);
    static final Of2<CXType, Integer, CXType> getArgType = declare("clang_getArgType", TYPE, INT, TYPE);
    static final Of1<CXType, Boolean> isFunctionTypeVariadic = declare("clang_isFunctionTypeVariadic", TYPE, FLAG);
    static final Of1<CXType, CXType> getArrayElementType = declare("clang_getArrayElementType", TYPE, TYPE);
    static final Of1<CXType, Long> getArraySize = declare("clang_getArraySize", TYPE, LONG_LONG);
    static final Of1<CXType, CXType> Type_getNamedType = declare("clang_Type_getNamedType", TYPE, TYPE);
    static final Of1<CXType, Long> Type_getSizeOf = declare("clang_Type_getSizeOf", TYPE, LONG_LONG);
    static final Of1<CXType, Long> Type_getAlignOf = declare("clang_Type_getAlignOf", TYPE, LONG_LONG);
    static final Of1<CXType, CXType> Type_getValueType = declare("clang_Type_getValueType", TYPE, TYPE);
    static final Of1<CXType, CXType> getElementType = declare("clang_getElementType", TYPE, TYPE);
    static final Of1<CXType, Integer> getFunctionTypeCallingConv =
            declare("clang_getFunctionTypeCallingConv", TYPE, INT);
    static final Of1<CXType, Integer> Type_getNumTemplateArguments =
            declare("clang_Type_getNumTemplateArguments", TYPE, INT);
    static final Of2<CXType, Integer, CXType> Type_getTemplateArgumentAsType =
            declare("clang_Type_getTemplateArgumentAsType", TYPE, INT, TYPE);
    static final Of1<CXType, Integer> Type_getCXXRefQualifier = declare("clang_Type_getCXXRefQualifier", TYPE, INT);
    static final Of3<CXType, MemorySegment, MemorySegment, Integer> Type_visitFields =
            declare("clang_Type_visitFields", TYPE, POINTER, POINTER, INT);
    static final Of3<CXType, MemorySegment, MemorySegment, Integer> visitCXXBaseClasses =
            declare("clang_visitCXXBaseClasses", TYPE, POINTER, POINTER, INT);

    private ClangApi() {}
}
