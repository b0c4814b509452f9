package dev.gatun.map.overloads;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CArray;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Text;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.JavaBuiltins;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.Types;
import dev.gatun.model.Parameter;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The forms that a parameter has besides those of its type, because of how it is written or what stands next to it. */
record ParameterForms(Crossings crossings) {
    private static final Set<CppType> SIZES =
            Set.of(Builtin.SIZE, Builtin.UINT64, Builtin.UNSIGNED_LONG, Builtin.UNSIGNED_LONG_LONG);

    private static final Set<String> WORDS_FOR_OUTPUT = Set.of(
            "end", "endptr", "err", "errmsg", "errptr", "error", "name", "next", "out", "output", "rest", "result",
            "ret", "tail");

    private static final Set<String> VERBS_FOR_OUTPUT =
            Set.of("enumerate", "fetch", "get", "list", "next", "query", "read", "split", "tokenize");

    private static final Set<Parameter.Effect> FOR_THE_CALL = Set.of(
            Parameter.Effect.FILLED, Parameter.Effect.NOT_KEPT, Parameter.Effect.NON_NULL, Parameter.Effect.NULLABLE);

    Forms of(Function function, Input input, Forms forms) throws Unmappable {
        int index = function.parameters().indexOf(input.declared());
        if (index < 0 || function.is(Function.Trait.VARIADIC) || input.fixed() != null) {
            return forms;
        }
        if (forms.primary() instanceof Instance target
                && target.mode() != Instance.Mode.POINTER
                && crossings.conversions().applyTo(function, input.type())) {
            return forms.with(Forms.Style.CONVERTIBLE, new Convertible(target));
        }
        if (input.type() instanceof CppType.Reference reference
                && reference.isMutable()
                && reference.target() instanceof CppType.Pointer element) {
            return filledWithObject(filledWithNumbers(function, input, forms, element, true), element, true);
        }
        if (!(input.type() instanceof CppType.Pointer pointer)) {
            return forms;
        }
        if (forms.primary() instanceof CString && (endsRange(function, index) || endsRange(function, index + 1))) {
            Crossing address = forms.in(Set.of(Forms.Style.BYTE_POINTER));
            return endsRange(function, index) ? new Forms(address) : forms.with(Forms.Style.DATA_POINTER, address);
        }
        boolean counted = function.looksLikeArray(index);
        if (pointer.target().unqualified() instanceof CppType.Pointer element) {
            Forms lists = element.target().unqualified() == Builtin.CHAR
                    ? ofStrings(pointer, forms, function, index)
                    : ofPointers(pointer, element, forms, counted, input.declared());
            boolean isList = pointer.target() instanceof CppType.Const
                    || input.declared().written().contains("[")
                    || (counted && input.declared().name().endsWith("s"));
            return isList ? lists : filledWithNumbers(function, input, lists, element, false);
        }
        if (counted && pointer.target() instanceof CppType.Const(CppType text) && StandardTypes.isString(text)) {
            return forms.with(Forms.Style.JAVA_VALUE, new CArray(new Text(false, false), text, pointer));
        }
        boolean beforeANumber = index + 1 < function.parameters().size()
                && function.parameterTypes().get(index + 1) instanceof Builtin size
                && size.isInteger();
        if (pointer.equals(Crossings.UNSIGNED_TEXT.cppType())
                && !beforeANumber
                && forms.primary() instanceof Buffer memory) {
            return ofMemory(memory, forms.with(Forms.Style.JAVA_VALUE, Crossings.UNSIGNED_TEXT), false, false);
        }
        Crossing raw = forms.primary() instanceof CString && (counted || isBesideMemory(function, index))
                ? forms.in(Set.of(Forms.Style.BYTE_POINTER))
                : forms.primary();
        return raw instanceof Buffer memory && !input.excluded().contains(Forms.Style.ARRAY)
                ? ofMemory(
                        memory,
                        forms,
                        counted
                                || input.declared().name().matches("(?i)\\w*buf(fer)?")
                                || (beforeANumber
                                        && (memory.constant()
                                                || SIZES.contains(function.parameterTypes()
                                                        .get(index + 1)))),
                        beforeANumber)
                : forms;
    }

    /**
     * Lets the call fill in a {@code BytePointer} or its like. The parameter is a plain {@code Pointer}, since an overload beside
     * {@code PointerPointer} would make a bare null ambiguous. The cell lasts only for the call, so C must not keep it.
     */
    private static Forms filledWithNumbers(
            Function function, Input input, Forms forms, CppType.Pointer element, boolean reference) {
        return element.target().unqualified() instanceof Builtin number
                        && JavaBuiltins.pointee(number).hasArray()
                        && forms.others().isEmpty()
                        && !function.is(Function.Trait.VIRTUAL)
                        && FOR_THE_CALL.containsAll(input.effects())
                ? new Forms(new FillIn(ClassName.POINTER, element, reference))
                : forms;
    }

    /** As in {@code draw(const char* text, const char* text_end)}. The copy of a second string would lie anywhere. */
    private static boolean endsRange(Function function, int index) {
        List<Function.Parameter> all = function.parameters();
        if (index < 1
                || index >= all.size()
                || !all.get(index).type().equals(all.get(index - 1).type())) {
            return false;
        }
        String start = String.join(" ", Intent.wordsOf(all.get(index - 1).name()));
        String end = String.join(" ", Intent.wordsOf(all.get(index).name()));
        return end.equals(start + " end") || end.endsWith("after last") || (start.equals("begin") && end.equals("end"));
    }

    /** As in {@code pack(const char* from, char* to, int size)}. */
    private static boolean isBesideMemory(Function function, int index) {
        return index + 1 < function.parameters().size()
                && function.parameterTypes().get(index + 1).equals(new CppType.Pointer(Builtin.CHAR));
    }

    /** A {@code void*} with no size is most often user data, which must not be a copy. */
    private static Forms ofMemory(Buffer memory, Forms forms, boolean sized, boolean beforeANumber) {
        if (memory.target().unqualified() == Builtin.VOID) {
            Buffer bytes = new Buffer(Buffer.Form.ARRAY, Pointee.BYTE, memory.target(), memory.constant(), false);
            Forms direct = sized || beforeANumber || memory.constant()
                    ? forms.with(Forms.Style.NIO, memory.as(Buffer.Form.NIO))
                            .with(Forms.Style.BYTE_BUFFER, memory.as(Buffer.Form.NIO))
                    : forms;
            return sized ? direct.with(Forms.Style.RAW_BYTES, bytes) : direct;
        }
        return switch (memory.pointee()) {
            case BYTE ->
                forms.with(Forms.Style.DATA_POINTER, memory)
                        .with(Forms.Style.NIO, memory.as(Buffer.Form.NIO))
                        .with(Forms.Style.BYTE_BUFFER, memory.as(Buffer.Form.NIO));
            case SHORT, INT, LONG, FLOAT, DOUBLE -> forms.with(Forms.Style.NIO, memory.as(Buffer.Form.NIO));
            default -> forms;
        };
    }

    /** An array is not copied back, so it stands only for strings that the function reads. */
    private static Forms ofStrings(CppType.Pointer pointer, Forms forms, Function function, int index) {
        CppType text = new CppType.Pointer(CppType.constant(Builtin.CHAR));
        Function.Parameter written = function.parameters().get(index);
        boolean read = pointer.target() instanceof CppType.Const
                || written.written().contains("[")
                || written.name().equals("argv")
                || (pointer.target().equals(text)
                        && ((function.looksLikeArray(index) && written.name().endsWith("s"))
                                || hasOwnCount(function, index)));
        return read ? forms.with(Forms.Style.JAVA_VALUE, new CArray(new CString(false), text, pointer)) : forms;
    }

    /** In {@code parse(const char* text, int length, const char** rest)}, the count belongs to the text. */
    private static boolean hasOwnCount(Function function, int index) {
        List<Function.Parameter> all = function.parameters();
        boolean after = index + 1 < all.size() && all.get(index + 1).isCount();
        boolean before = index > 0
                && all.get(index - 1).isCount()
                && (index == 1
                        || !(all.get(index - 2).type() instanceof CppType.Pointer(CppType target)
                                && target.unqualified() instanceof Builtin));
        return (after || before)
                && Intent.wordsOf(function.name().simple()).stream().noneMatch(VERBS_FOR_OUTPUT::contains)
                && Intent.wordsOf(all.get(index).name()).stream().noneMatch(WORDS_FOR_OUTPUT::contains);
    }

    private Forms ofPointers(
            CppType.Pointer pointer, CppType.Pointer element, Forms forms, boolean counted, Function.Parameter written)
            throws Unmappable {
        Types types = crossings.types();
        boolean onlyRead =
                pointer.target() instanceof CppType.Const || written.written().contains("[");
        if (classOf(element).isEmpty()) {
            return forms;
        }
        if (onlyRead
                || (counted
                        && element.target() instanceof CppType.Const
                        && written.name().endsWith("s"))) {
            return forms.with(
                    Forms.Style.JAVA_VALUE,
                    new CArray(types.instance(element.target(), Instance.Mode.POINTER), element, pointer));
        }
        return filledWithObject(forms, element, false);
    }

    private Forms filledWithObject(Forms forms, CppType.Pointer element, boolean reference) throws Unmappable {
        Optional<Named> object = classOf(element);
        return object.isEmpty() || forms.primary() instanceof FillIn
                ? forms
                : forms.with(
                        Forms.Style.JAVA_VALUE,
                        new FillIn(crossings.types().javaName(object.get()), element, reference));
    }

    private Optional<Named> classOf(CppType.Pointer pointer) {
        Types types = crossings.types();
        return types.asClass(pointer.target()).filter(types.declarations().classes()::containsKey);
    }
}
