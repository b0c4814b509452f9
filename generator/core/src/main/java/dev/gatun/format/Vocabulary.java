package dev.gatun.format;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CallbackText;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.model.Addition;
import dev.gatun.model.ClassType;
import dev.gatun.model.Delegation;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Role;
import dev.gatun.request.Dialect;

/** The words of the file for each enum of the model. Once released, a word may be added to but never changed. */
final class Vocabulary {
    static final Keywords<Dialect> DIALECT = new Keywords<>("a dialect", Dialect.class, dialect -> switch (dialect) {
                case CPP -> "cpp";
                case CPP_MENDED -> "cpp-mended";
                case C -> "c";
                case C_TRANSLATED -> "c-translated";
            })
            .formerly(Dialect.C_TRANSLATED, "c-with-keywords", "c-edited", "c-with-bodies");

    static final Keywords<Primitive> PRIMITIVE =
            new Keywords<>("a primitive type", Primitive.class, Primitive::keyword);

    static final Keywords<Pointee> POINTEE =
            new Keywords<>("a kind of element", Pointee.class, pointee -> switch (pointee) {
                case BOOL -> "bool";
                case BYTE -> "byte";
                case SHORT -> "short";
                case INT -> "int";
                case LONG -> "long";
                case C_LONG -> "c-long";
                case C_UNSIGNED_LONG -> "c-unsigned-long";
                case SIZE -> "size";
                case FLOAT -> "float";
                case DOUBLE -> "double";
                case POINTER -> "pointer";
                case VOID -> "void";
            });

    static final Keywords<Buffer.Form> MEMORY =
            new Keywords<>("a form of memory", Buffer.Form.class, form -> switch (form) {
                case POINTER -> "pointer";
                case ARRAY -> "array";
                case SEGMENT -> "segment";
                case NIO -> "buffer";
            });

    static final Keywords<Instance.Mode> MODE =
            new Keywords<>("a way to pass an object", Instance.Mode.class, mode -> switch (mode) {
                case REFERENCE -> "reference";
                case POINTER -> "pointer";
                case COPY -> "copy";
                case MOVE -> "move";
                case OWNED -> "owned";
                case ALIAS -> "alias";
                case ARRAY -> "array";
            });

    static final Keywords<Dependency> DEPENDENCY =
            new Keywords<>("a dependency", Dependency.class, dependency -> switch (dependency) {
                case NONE -> "none";
                case REFERS -> "refers";
                case COPY -> "copy";
                case VIEW -> "view";
            });

    static final Keywords<SmartPointer.Kind> SMART =
            new Keywords<>("a kind of smart pointer", SmartPointer.Kind.class, kind -> switch (kind) {
                case SHARED -> "shared";
                case UNIQUE -> "unique";
                case CONSUMED -> "consumed";
                case BORROWED -> "lent";
                case MOVED -> "moved";
                case OTHER -> "other";
            });

    static final Keywords<Maybe.Form> OPTIONAL =
            new Keywords<>("a form of optional", Maybe.Form.class, form -> switch (form) {
                case OPTIONAL -> "optional";
                case NULLABLE -> "nullable";
                case UNBOXED -> "unboxed";
            });

    static final Keywords<Lambda.Kind> LAMBDA =
            new Keywords<>("a kind of function", Lambda.Kind.class, kind -> switch (kind) {
                case FUNCTION -> "function";
                case POINTER -> "pointer";
                case CALL_SCOPED_POINTER -> "call-scoped-pointer";
            });

    static final Keywords<ClassType.Trait> TRAIT =
            new Keywords<>("a trait", ClassType.Trait.class, trait -> switch (trait) {
                case OPAQUE -> "opaque";
                case INDESTRUCTIBLE -> "indestructible";
                case TRIVIAL -> "trivial";
                case REFERS -> "refers";
                case RESIZABLE -> "resizable";
                case THREAD_BOUND -> "thread-bound";
                case GUARD -> "guard";
                case VIRTUAL_BASE -> "virtual-base";
                case SHARES_FROM_THIS -> "shares-from-this";
                case GLOBAL_NEW -> "global-new";
                case MADE_BY_LIBRARY -> "made-by-library";
                case FUTURE -> "future";
                case FILLED_IN -> "filled-in";
                case OVERRIDABLE -> "overridable";
            });

    static final Keywords<ClassType.Iteration> ITERATION =
            new Keywords<>("a way to iterate", ClassType.Iteration.class, iteration -> switch (iteration) {
                case NONE -> "none";
                case INDEXED -> "indexed";
                case COPIED -> "copied";
                case ENTRIES -> "entries";
                case RANGE -> "range";
                case RANGE_OF_PAIRS -> "range-of-pairs";
            });

    static final Keywords<Method.Kind> KIND =
            new Keywords<>("a kind of line", Method.Kind.class, kind -> switch (kind) {
                case STATIC -> "static";
                case INSTANCE -> "method";
                case CONSTRUCTOR -> "constructor";
                case PEER_CONSTRUCTOR -> "peer-constructor";
                case FUNCTION -> "function";
            });

    static final Keywords<Method.Flag> FLAG = new Keywords<>("a flag", Method.Flag.class, flag -> switch (flag) {
        case PROTECTED -> "protected";
        case DEPRECATED -> "deprecated";
        case VARARGS -> "varargs";
        case YIELDS -> "yields";
        case HIDDEN -> "hidden";
        case STEERS -> "steers";
        case ALTERNATE -> "alternate";
        case SEALED -> "sealed";
        case RETURNS_THIS -> "returns-this";
        case RETURNS_ARGUMENT -> "returns-argument";
        case NOEXCEPT -> "noexcept";
        case EXTENSIBLE -> "extensible";
        case WATCHED -> "watched";
        case RESIZES -> "resizes";
        case RESIZES_FIELD -> "resizes-field";
        case RESIZES_ELEMENT -> "resizes-element";
        case RESIZES_ENTRY -> "resizes-entry";
        case SETS_ERRNO -> "errno";
        case CONVERTS -> "converts";
        case TESTS_CLASS -> "tests-class";
        case CATCHES -> "catches";
        case RESULT_KEEPS_THIS -> "lends";
        case RESULT_KEEPS_POINTERS -> "lends-pointers";
        case GUESSED -> "guessed";
        case ARGUMENTS_HOLD -> "arguments-hold";
        case REMOVES_ALL -> "removes-all";
        case SHRINKS -> "shrinks";
        case CREATES -> "creates";
        case COLLECTED -> "collected";
        case CLOSES -> "closes";
        case BEHIND -> "behind";
        case NULLABLE -> "nullable";
        case NON_NULL -> "non-null";
    });

    static final Keywords<Addition.Kind> ADDITION =
            new Keywords<>("a kind of member", Addition.Kind.class, kind -> switch (kind) {
                case NULL_HANDLE -> "null-handle";
                case CAST -> "cast";
                case NULL_POINTER -> "nullPointer";
                case WRAP -> "wrap";
                case WRAP_FUNCTION -> "wrap-function";
                case OF -> "of";
                case ADOPT -> "adopt";
                case POSITION -> "position";
                case GET_POINTER -> "getPointer";
                case AS_LIST -> "asList";
                case AS_SET -> "asSet";
                case AS_MAP -> "asMap";
                case COMPLETABLE_FUTURE -> "toCompletableFuture";
                case IS_LISTED -> "isListed";
                case SET_OF -> "setOf";
                case BITS_OF -> "bitsOf";
                case THROWN -> "Thrown";
                case RAW -> "Raw";
            });

    static final Keywords<Role> ROLE = new Keywords<>("a role", Role.class, role -> switch (role) {
        case NONE -> "none";
        case SIZE -> "size";
        case GET -> "get";
        case CONTENTS -> "contents";
        case PUT -> "put";
        case APPEND -> "append";
        case INSERT -> "insert";
        case ERASE -> "erase";
        case CONTAINS -> "contains";
        case KEYS -> "keys";
        case VALUES -> "values";
        case OPEN -> "open";
        case ADVANCE -> "advance";
        case CURRENT -> "current";
        case CURRENT_KEY -> "current-key";
        case CURRENT_VALUE -> "current-value";
    });

    static final Keywords<Parameter.Effect> EFFECT = new Keywords<>(
                    "an effect", Parameter.Effect.class, effect -> switch (effect) {
                        case KEPT -> "kept";
                        case POINTERS_KEPT -> "pointers-kept";
                        case RESULT_KEEPS -> "lent";
                        case RESULT_KEEPS_POINTERS -> "pointers-lent";
                        case DELETED -> "deleted";
                        case MAY_BE_DELETED -> "may-be-deleted";
                        case LATEST -> "latest";
                        case RECENT -> "recent";
                        case COPIED -> "copied";
                        case MAY_ADD -> "may-add";
                        case READ -> "read";
                        case INDEX -> "index";
                        case HOLDS -> "holds";
                        case REMOVED -> "removed";
                        case SWAPPED -> "swapped";
                        case NOT_KEPT -> "not-kept";
                        case WRITTEN_LATER -> "written-later";
                        case HANDLER -> "handler";
                        case FILLED -> "filled";
                        case FREED -> "freed";
                        case RETAINED -> "retained";
                        case PARENT -> "parent";
                        case DELETES_CHILD -> "deletes-child";
                        case SETS_FIELD -> "sets-field";
                        case VIEWED -> "viewed";
                        case LASTING -> "lasting";
                        case COUNTED -> "counted";
                        case NON_NULL -> "non-null";
                        case NULLABLE -> "nullable";
                    })
            .formerly(Migration.KEPT_BY_FIRST, "kept-by-first");

    static final Keywords<Coded.Way> WAY = new Keywords<>("a way to pass it", Coded.Way.class, way -> switch (way) {
        case VALUE -> "value";
        case POINTER -> "pointer";
        case REFERENCE -> "reference";
    });

    static final Keywords<CallbackText.Form> TEXT =
            new Keywords<>("a form of text", CallbackText.Form.class, form -> switch (form) {
                case TERMINATED -> "terminated";
                case COUNTED -> "counted";
                case FORMATTED -> "formatted";
            });

    static final Keywords<Delegation.Use> USE =
            new Keywords<>("a kind of argument", Delegation.Use.class, each -> switch (each) {
                case RECEIVER -> "receiver";
                case GIVEN -> "given";
                case TEXT -> "text";
                case STRUCTS -> "structs";
                case LENGTH -> "length";
                case LENGTH_CELL -> "length-cell";
                case OUTPUT -> "output";
                case ERROR -> "error";
            });

    static final Keywords<Delegation.Success> SUCCESS =
            new Keywords<>("a kind of success", Delegation.Success.class, each -> switch (each) {
                case LISTED -> "listed";
                case NON_NEGATIVE -> "non-negative";
                case NON_ZERO -> "non-zero";
                case TESTED -> "tested";
                case ANY -> "any";
            });

    static final Keywords<Addition.Description.Shown> SHOWN =
            new Keywords<>("a way to show a field", Addition.Description.Shown.class, each -> switch (each) {
                case VALUE -> "value";
                case ADDRESS -> "address";
                case ELEMENTS -> "elements";
                case TEXT -> "text";
            });

    private Vocabulary() {}

    /** Returns a Java class as a file has it: {@code Outer.Inner}, after {@code package:} unless it is the library's own. */
    static String of(ClassName name) {
        return name.isOwn() ? name.path() : name.javaPackage() + ":" + name.path();
    }

    static ClassName className(String text) {
        int colon = text.indexOf(':');
        return colon < 0 ? ClassName.own(text) : new ClassName(text.substring(0, colon), text.substring(colon + 1));
    }
}
