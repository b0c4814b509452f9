package dev.gatun.map.overloads;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CArray;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Text;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.Types;
import java.util.Optional;
import java.util.Set;

/** The forms that a parameter has besides those of its type, because of how it is written or what stands next to it. */
record ParameterForms(Crossings crossings) {
    private static final Set<CppType> SIZES =
            Set.of(Builtin.SIZE, Builtin.UINT64, Builtin.UNSIGNED_LONG, Builtin.UNSIGNED_LONG_LONG);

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
        if (!(input.type() instanceof CppType.Pointer pointer)) {
            return forms;
        }
        boolean counted = function.looksLikeArray(index);
        if (pointer.target().unqualified() instanceof CppType.Pointer element) {
            return ofPointers(pointer, element, forms, counted, input.declared());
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
                forms.with(Forms.Style.NIO, memory.as(Buffer.Form.NIO))
                        .with(Forms.Style.BYTE_BUFFER, memory.as(Buffer.Form.NIO));
            case SHORT, INT, LONG, FLOAT, DOUBLE -> forms.with(Forms.Style.NIO, memory.as(Buffer.Form.NIO));
            default -> forms;
        };
    }

    private Forms ofPointers(
            CppType.Pointer pointer, CppType.Pointer element, Forms forms, boolean counted, Function.Parameter written)
            throws Unmappable {
        Types types = crossings.types();
        boolean onlyRead =
                pointer.target() instanceof CppType.Const || written.written().contains("[");
        if (element.target().unqualified() == Builtin.CHAR) {
            boolean strings = onlyRead
                    || written.name().equals("argv")
                    || (counted
                            && element.target() instanceof CppType.Const
                            && written.name().endsWith("s"));
            return strings
                    ? forms.with(
                            Forms.Style.JAVA_VALUE,
                            new CArray(
                                    new CString(false), new CppType.Pointer(CppType.constant(Builtin.CHAR)), pointer))
                    : forms;
        }
        Optional<Named> object =
                types.asClass(element.target()).filter(types.declarations().classes()::containsKey);
        if (object.isEmpty()) {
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
        return forms.primary() instanceof FillIn
                ? forms
                : forms.with(Forms.Style.JAVA_VALUE, new FillIn(types.javaName(object.get()), element, false));
    }
}
