package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A {@code CXCursor}: a declaration, an expression or a macro. */
public final class Cursor {
    private static final int DESTRUCTOR = 25;
    private static final int FIRST_INVALID = 70;
    private static final int LAST_INVALID = 73;

    private final long[] data;

    Cursor(long[] data) {
        this.data = data;
    }

    /** A question that libclang answers with yes or no. */
    public enum Is {
        ANONYMOUS("Cursor_isAnonymous"),
        ANONYMOUS_MEMBER("Cursor_isAnonymousRecordDecl"),
        BIT_FIELD("Cursor_isBitField"),
        CONST_METHOD("CXXMethod_isConst"),
        DEFAULTED("CXXMethod_isDefaulted"),
        DEFINITION("isCursorDefinition"),
        /** Unlike the availability, this also tells of a member template. */
        DELETED_METHOD("CXXMethod_isDeleted"),
        EXPLICIT("CXXMethod_isExplicit"),
        FUNCTION_LIKE_MACRO("Cursor_isMacroFunctionLike"),
        INLINE("Cursor_isFunctionInlined"),
        INLINE_NAMESPACE("Cursor_isInlineNamespace"),
        INVALID("isInvalidDeclaration"),
        PURE("CXXMethod_isPureVirtual"),
        SCOPED_ENUM("EnumDecl_isScoped"),
        STATIC_METHOD("CXXMethod_isStatic"),
        /** A variable that outlasts its block. */
        STATIC_STORAGE("Cursor_hasVarDeclGlobalStorage"),
        VIRTUAL("CXXMethod_isVirtual"),
        VIRTUAL_BASE("isVirtualBase");

        private final String function;

        Is(String function) {
            this.function = function;
        }
    }

    public enum Access {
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
        return Function.test(question.function, (Object) data);
    }

    public CursorKind kind() {
        return CursorKind.of((int) data[0]);
    }

    /** Its kind is {@code OTHER}, since no destructor is bound as a function. */
    public boolean isDestructor() {
        return (int) data[0] == DESTRUCTOR;
    }

    public boolean isThreadLocal() {
        return integer("getCursorTLSKind") != 0;
    }

    public boolean exists() {
        return (int) data[0] < FIRST_INVALID || (int) data[0] > LAST_INVALID;
    }

    public String name() {
        return string("getCursorSpelling");
    }

    /** Returns the name with a function's parameters, or the template arguments that differ from their defaults. */
    public String displayName() {
        return string("getCursorDisplayName");
    }

    /** Returns what identifies the declaration across translation units. */
    public String usr() {
        return string("getCursorUSR");
    }

    public String mangledName() {
        return string("Cursor_getMangling");
    }

    /** Returns the symbols of a constructor or a destructor, of which the ABI has several forms. */
    public List<String> mangledNames() {
        long set = Function.word("Cursor_getCXXManglings", (Object) data);
        if (set == 0) {
            return List.of();
        }
        MemorySegment strings = Function.at(Function.at(set).get(JAVA_LONG, 0));
        List<String> names = IntStream.range(0, Function.at(set).get(JAVA_INT, 8))
                .mapToObj(i -> strings.asSlice(16L * i, 16).toArray(JAVA_LONG))
                .map(string -> Function.at(Function.word("getCString", (Object) string))
                        .getString(0))
                .toList();
        Function.integer("disposeStringSet", set);
        return names;
    }

    /** Returns the comment with its markers. A plain one that a blank line sets apart is about something else. */
    public String comment() {
        String comment = string("Cursor_getRawCommentText");
        if (comment.isEmpty() || comment.matches("(?s)(/\\*[*!][^*]|//[/!][^/]).*")) {
            return comment;
        }
        Location end = Location.of(Function.struct(3, "getRangeEnd", (Object) range("Cursor_getCommentRange")));
        Cursor written = pattern().exists() ? pattern() : this;
        return end.line() >= written.start().line() - 1 ? comment : "";
    }

    public String includedFile() {
        return Function.string("getFileName", Function.word("getIncludedFile", (Object) data));
    }

    public Location location() {
        return Location.of(Function.struct(3, "getCursorLocation", (Object) data));
    }

    public Location start() {
        return Location.of(Function.struct(3, "getRangeStart", (Object) range("getCursorExtent")));
    }

    /** Returns the place just past the last character. */
    public Location end() {
        return Location.of(Function.struct(3, "getRangeEnd", (Object) range("getCursorExtent")));
    }

    public List<Token> tokens() {
        long unit = Function.word("Cursor_getTranslationUnit", (Object) data);
        return TranslationUnit.tokens(unit, range("getCursorExtent"));
    }

    public Access access() {
        return Access.values()[integer("getCXXAccessSpecifier")];
    }

    public Availability availability() {
        return Availability.values()[integer("getCursorAvailability")];
    }

    /** Returns whether each translation unit has its own copy. */
    public boolean hasInternalLinkage() {
        int linkage = integer("getCursorLinkage");
        return linkage == 2 || linkage == 3;
    }

    /** Returns the kind of declaration that a template's instances have. */
    public CursorKind instanceKind() {
        return CursorKind.of(integer("getTemplateCursorKind"));
    }

    public List<Cursor> children() {
        return Visitors.visit("visitChildren", data, Visitors.CHILDREN);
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
        return cursor("getCursorSemanticParent");
    }

    public Cursor referenced() {
        return cursor("getCursorReferenced");
    }

    /** Returns the first declaration of the same thing. */
    public Cursor first() {
        return cursor("getCanonicalCursor");
    }

    public Cursor definition() {
        return cursor("getCursorDefinition");
    }

    /** Returns the template, or the member of one, that this was instantiated from or specializes. */
    public Cursor pattern() {
        return cursor("getSpecializedCursorTemplate");
    }

    /** Returns a variable's initializer, or a parameter's default. */
    public Cursor initializer() {
        return cursor("Cursor_getVarDeclInitializer");
    }

    public List<Cursor> overloads() {
        return IntStream.range(0, integer("getNumOverloadedDecls"))
                .mapToObj(i -> new Cursor(Function.struct(4, "getOverloadedDecl", data, i)))
                .toList();
    }

    /** Returns the parameters of a function or a function template. */
    public List<Cursor> parameters() {
        if (kind() == CursorKind.FUNCTION_TEMPLATE) {
            List<Cursor> found = children(CursorKind.PARAMETER);
            // Those of a function type in the result come first.
            return found.subList(Math.max(0, found.size() - type().parameters().size()), found.size());
        }
        return IntStream.range(0, integer("Cursor_getNumArguments"))
                .mapToObj(i -> new Cursor(Function.struct(4, "Cursor_getArgument", data, i)))
                .toList();
    }

    public Type type() {
        return type("getCursorType");
    }

    public Type aliasedType() {
        return type("getTypedefDeclUnderlyingType");
    }

    public Type enumIntegerType() {
        return type("getEnumDeclIntegerType");
    }

    /** Returns an invalid type for an argument that is not a type. */
    public Type templateArgumentType(int index) {
        return new Type(Function.struct(3, "Cursor_getTemplateArgumentType", asFunction(), index));
    }

    /** Returns the argument's value, if it is an integer. */
    public Optional<Long> templateArgumentValue(int index) {
        return Function.integer("Cursor_getTemplateArgumentKind", asFunction(), index) == 4
                ? Optional.of(Function.word("Cursor_getTemplateArgumentValue", asFunction(), index))
                : Optional.empty();
    }

    public long enumeratorValue(boolean unsigned) {
        return Function.word(unsigned ? "getEnumConstantDeclUnsignedValue" : "getEnumConstantDeclValue", (Object) data);
    }

    /** Returns a variable's value as a {@code Long} or a {@code Double}, if the compiler can work it out. */
    public Optional<Number> evaluate() {
        long result = Function.word("Cursor_Evaluate", (Object) data);
        if (result == 0) {
            return Optional.empty();
        }
        Optional<Number> value = switch (Function.integer("EvalResult_getKind", result)) {
            case 1 -> Optional.of(Function.word("EvalResult_getAsLongLong", result));
            case 2 -> Optional.of(Function.real("EvalResult_getAsDouble", result));
            default -> Optional.empty();
        };
        Function.integer("EvalResult_dispose", result);
        return value;
    }

    /** libclang gives template arguments only for a cursor of a function's kind, though a method is a function too. */
    private long[] asFunction() {
        long[] function = data.clone();
        function[0] = kind().isFunction() ? CursorKind.FUNCTION.code() : data[0];
        return function;
    }

    private long[] range(String function) {
        return Function.struct(3, function, (Object) data);
    }

    private int integer(String function) {
        return Function.integer(function, (Object) data);
    }

    private String string(String function) {
        return Function.string(function, (Object) data);
    }

    private Cursor cursor(String function) {
        return new Cursor(Function.struct(4, function, (Object) data));
    }

    private Type type(String function) {
        return new Type(Function.struct(3, function, (Object) data));
    }
}
