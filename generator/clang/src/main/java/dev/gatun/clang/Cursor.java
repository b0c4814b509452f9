package dev.gatun.clang;

import dev.gatun.clang.CStruct.CXCursor;
import dev.gatun.clang.CStruct.CXString;
import dev.gatun.clang.CStruct.CXStringSet;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@code CXCursor}: a declaration, an expression or a macro. */
public final class Cursor {
    private static final int DESTRUCTOR = 25;
    private static final int FIRST_INVALID = 70;
    private static final int LAST_INVALID = 73;
    private static final int INTERNAL_LINKAGE = 2;
    private static final int UNIQUE_EXTERNAL_LINKAGE = 3;
    private static final int INTEGRAL_ARGUMENT = 4;
    private static final int INTEGER_RESULT = 1;
    private static final int FLOAT_RESULT = 2;

    private final CXCursor data;

    Cursor(CXCursor data) {
        this.data = data;
    }

    /** A question that libclang answers with yes or no. */
    public enum Is {
        ANONYMOUS(ClangApi.Cursor_isAnonymous),
        ANONYMOUS_MEMBER(ClangApi.Cursor_isAnonymousRecordDecl),
        BIT_FIELD(ClangApi.Cursor_isBitField),
        CONST_METHOD(ClangApi.CXXMethod_isConst),
        DEFAULTED(ClangApi.CXXMethod_isDefaulted),
        DEFINITION(ClangApi.isCursorDefinition),
        /** Unlike the availability, this also tells of a member template. */
        DELETED_METHOD(ClangApi.CXXMethod_isDeleted),
        EXPLICIT(ClangApi.CXXMethod_isExplicit),
        FUNCTION_LIKE_MACRO(ClangApi.Cursor_isMacroFunctionLike),
        INLINE(ClangApi.Cursor_isFunctionInlined),
        INLINE_NAMESPACE(ClangApi.Cursor_isInlineNamespace),
        INVALID(ClangApi.isInvalidDeclaration),
        PURE(ClangApi.CXXMethod_isPureVirtual),
        SCOPED_ENUM(ClangApi.EnumDecl_isScoped),
        STATIC_METHOD(ClangApi.CXXMethod_isStatic),
        /** A variable that outlasts its block. */
        STATIC_STORAGE(ClangApi.Cursor_hasVarDeclGlobalStorage),
        VIRTUAL(ClangApi.CXXMethod_isVirtual),
        VIRTUAL_BASE(ClangApi.isVirtualBase);

        @SuppressWarnings("ImmutableEnumChecker") // It changes only by being linked.
        private final CFunction.Of1<CXCursor, Boolean> function;

        Is(CFunction.Of1<CXCursor, Boolean> function) {
            this.function = function;
        }
    }

    public enum AccessSpecifier {
        NONE,
        PUBLIC,
        PROTECTED,
        PRIVATE
    }

    public enum Availability {
        AVAILABLE,
        DEPRECATED,
        DELETED,
        INACCESSIBLE
    }

    public boolean is(Is question) {
        return question.function.call(data);
    }

    public CursorKind kind() {
        return CursorKind.of(data.kind());
    }

    /** Its kind is {@code OTHER}, since no destructor is bound as a function. */
    public boolean isDestructor() {
        return data.kind() == DESTRUCTOR;
    }

    public boolean isThreadLocal() {
        return ClangApi.getCursorTLSKind.call(data) != 0;
    }

    public boolean exists() {
        return data.kind() < FIRST_INVALID || data.kind() > LAST_INVALID;
    }

    public String name() {
        return ClangApi.getCursorSpelling.call(data).take();
    }

    /** Returns the name with a function's parameters, or the template arguments that differ from their defaults. */
    public String displayName() {
        return ClangApi.getCursorDisplayName.call(data).take();
    }

    /** Returns what identifies the declaration across translation units. */
    public String usr() {
        return ClangApi.getCursorUSR.call(data).take();
    }

    public String mangledName() {
        String symbol = ClangApi.Cursor_getMangling.call(data).take();
        // For MSVC that is a destructor's wrapper, which each caller makes for itself. A library defines the other.
        return symbol.startsWith("??_D") ? mangledNames().getFirst() : symbol;
    }

    /** Returns whether a function has a symbol of C++'s. On macOS that of C's {@code ZSTD_compress} begins like one. */
    public boolean isMangled() {
        String symbol = mangledName();
        return symbol.matches("(_{1,2}Z|\\?).*") && !symbol.equals(name()) && !symbol.equals("_" + name());
    }

    /** Returns the symbols of a constructor or a destructor, of which the ABI has several forms. */
    public List<String> mangledNames() {
        MemorySegment set = ClangApi.Cursor_getCXXManglings.call(data);
        if (set.address() == 0) {
            return List.of();
        }
        List<String> names =
                CXStringSet.TYPE.at(set).strings().stream().map(CXString::text).toList();
        ClangApi.disposeStringSet.call(set);
        return names;
    }

    /** Returns the comment with its markers. A plain one that a blank line sets apart is about something else. */
    public String comment() {
        String comment = ClangApi.Cursor_getRawCommentText.call(data).take();
        if (comment.isEmpty() || comment.matches("(?s)(/\\*[*!][^*]|//[/!][^/]).*")) {
            return comment;
        }
        Location end = Location.of(ClangApi.getRangeEnd.call(ClangApi.Cursor_getCommentRange.call(data)));
        Cursor written = pattern().exists() ? pattern() : this;
        return end.line() >= written.start().line() - 1 ? comment : "";
    }

    public String includedFile() {
        return ClangApi.getFileName.call(ClangApi.getIncludedFile.call(data)).take();
    }

    public Location location() {
        return Location.of(ClangApi.getCursorLocation.call(data));
    }

    public Location start() {
        return Location.of(ClangApi.getRangeStart.call(ClangApi.getCursorExtent.call(data)));
    }

    /** Returns the place just past the last character. */
    public Location end() {
        return Location.of(ClangApi.getRangeEnd.call(ClangApi.getCursorExtent.call(data)));
    }

    public List<Token> tokens() {
        MemorySegment unit = ClangApi.Cursor_getTranslationUnit.call(data);
        return TranslationUnit.tokens(unit, ClangApi.getCursorExtent.call(data));
    }

    /** Returns whether this declaration of a template's parameter gives it a default. libclang has no query for that. */
    public boolean writesDefault() {
        return tokens().stream().anyMatch(token -> token.text().equals("="));
    }

    public AccessSpecifier access() {
        return AccessSpecifier.values()[ClangApi.getCXXAccessSpecifier.call(data)];
    }

    public Availability availability() {
        return Availability.values()[ClangApi.getCursorAvailability.call(data)];
    }

    /** Returns whether each translation unit has its own copy. */
    public boolean hasInternalLinkage() {
        int linkage = ClangApi.getCursorLinkage.call(data);
        return linkage == INTERNAL_LINKAGE || linkage == UNIQUE_EXTERNAL_LINKAGE;
    }

    /** Returns the kind of declaration that a template's instances have. */
    public CursorKind instanceKind() {
        return CursorKind.of(ClangApi.getTemplateCursorKind.call(data));
    }

    public List<Cursor> children() {
        return Visitors.visit(ClangApi.visitChildren, data, Visitors.CHILDREN);
    }

    public List<Cursor> children(CursorKind kind) {
        return children().stream().filter(child -> child.kind() == kind).toList();
    }

    /** Returns this cursor or its first descendant that passes a test, parents before their children. */
    public Optional<Cursor> find(Predicate<Cursor> wanted) {
        return wanted.test(this)
                ? Optional.of(this)
                : children().stream()
                        .flatMap(child -> child.find(wanted).stream())
                        .findFirst();
    }

    public Cursor parent() {
        return new Cursor(ClangApi.getCursorSemanticParent.call(data));
    }

    public Cursor referenced() {
        return new Cursor(ClangApi.getCursorReferenced.call(data));
    }

    /** Returns the first declaration of the same thing. */
    public Cursor first() {
        return new Cursor(ClangApi.getCanonicalCursor.call(data));
    }

    public Cursor definition() {
        return new Cursor(ClangApi.getCursorDefinition.call(data));
    }

    /** Returns the template, or the member of one, that this was instantiated from or specializes. */
    public Cursor pattern() {
        return new Cursor(ClangApi.getSpecializedCursorTemplate.call(data));
    }

    /** Returns a variable's initializer, or a parameter's default. */
    public Cursor initializer() {
        return new Cursor(ClangApi.Cursor_getVarDeclInitializer.call(data));
    }

    public List<Cursor> overloads() {
        return IntStream.range(0, ClangApi.getNumOverloadedDecls.call(data))
                .mapToObj(i -> new Cursor(ClangApi.getOverloadedDecl.call(data, i)))
                .toList();
    }

    /** Returns the parameters of a function or a function template. */
    public List<Cursor> parameters() {
        if (kind() == CursorKind.FUNCTION_TEMPLATE) {
            List<Cursor> found = children(CursorKind.PARAMETER);
            // Those of a function type in the result come first.
            return found.subList(Math.max(0, found.size() - type().parameters().size()), found.size());
        }
        return IntStream.range(0, ClangApi.Cursor_getNumArguments.call(data))
                .mapToObj(i -> new Cursor(ClangApi.Cursor_getArgument.call(data, i)))
                .toList();
    }

    public Type type() {
        return new Type(ClangApi.getCursorType.call(data));
    }

    /** Returns where a field starts in its record, in bits. */
    public long bitOffset() {
        return ClangApi.Cursor_getOffsetOfField.call(data);
    }

    public int bitWidth() {
        return ClangApi.getFieldDeclBitWidth.call(data);
    }

    /** Returns a declaration as clang prints it, with its macros expanded. */
    public String printed() {
        return ClangApi.getCursorPrettyPrinted.call(data, MemorySegment.NULL).take();
    }

    public Type aliasedType() {
        return new Type(ClangApi.getTypedefDeclUnderlyingType.call(data));
    }

    public Type enumIntegerType() {
        return new Type(ClangApi.getEnumDeclIntegerType.call(data));
    }

    /** Returns an invalid type for an argument that is not a type. */
    public Type templateArgumentType(int index) {
        return new Type(ClangApi.Cursor_getTemplateArgumentType.call(asFunction(), index));
    }

    /** Returns the argument's value, if it is an integer. */
    public Optional<Long> templateArgumentValue(int index) {
        return ClangApi.Cursor_getTemplateArgumentKind.call(asFunction(), index) == INTEGRAL_ARGUMENT
                ? Optional.of(ClangApi.Cursor_getTemplateArgumentValue.call(asFunction(), index))
                : Optional.empty();
    }

    public long enumeratorValue(boolean unsigned) {
        return (unsigned ? ClangApi.getEnumConstantDeclUnsignedValue : ClangApi.getEnumConstantDeclValue).call(data);
    }

    /** Returns a variable's value as a {@code Long} or a {@code Double}, if the compiler can work it out. */
    public Optional<Number> evaluate() {
        MemorySegment result = ClangApi.Cursor_Evaluate.call(data);
        if (result.address() == 0) {
            return Optional.empty();
        }
        Optional<Number> value = switch (ClangApi.EvalResult_getKind.call(result)) {
            case INTEGER_RESULT -> Optional.of(ClangApi.EvalResult_getAsLongLong.call(result));
            case FLOAT_RESULT -> Optional.of(ClangApi.EvalResult_getAsDouble.call(result));
            default -> Optional.empty();
        };
        ClangApi.EvalResult_dispose.call(result);
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cursor cursor && ClangApi.equalCursors.call(data, cursor.data);
    }

    @Override
    public int hashCode() {
        return ClangApi.hashCursor.call(data);
    }

    /** libclang gives template arguments only for a cursor of a function's kind, though a method is a function too. */
    private CXCursor asFunction() {
        return kind().isFunction() ? data.withKind(CursorKind.FUNCTION.code()) : data;
    }
}
