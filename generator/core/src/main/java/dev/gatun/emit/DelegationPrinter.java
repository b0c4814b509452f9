package dev.gatun.emit;

import dev.gatun.cpp.Builtin;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.Several;
import dev.gatun.model.Delegation;
import dev.gatun.model.Delegation.Use;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Prints the body of a method in Java style, and after it the private methods that it calls. */
final class DelegationPrinter {
    private final Printing printing;
    private final Method method;
    private final Delegation delegation;
    private final Method target;
    private final Imports imports;
    private final Code code;
    private final JavaWords words;
    private final List<Runnable> afterwards = new ArrayList<>();

    /** The Java for each of the target's arguments. */
    private final List<String> arguments = new ArrayList<>();

    /** Likewise for what the program gave, whose length counts. */
    private final List<String> measured = new ArrayList<>();

    DelegationPrinter(Printing printing, Method method, Delegation delegation, Imports imports, Code code) {
        this.printing = printing;
        this.method = method;
        this.delegation = delegation;
        this.imports = imports;
        this.code = code;
        target = printing.api().methodAt(delegation.target());
        words = new JavaWords(imports);
    }

    void print() {
        boolean hasCells = delegation.indexesOf(Use::isOutput).anyMatch(this::isCell);
        if (hasCells) {
            code.open("try (var $frame = " + imports.glue("Frame") + ".forOutputs())");
        }
        printArguments();
        Method called = asCalled();
        code.line((called.result() instanceof Nothing ? "" : "var $result = ") + privately(target.key(), called, "")
                + "(" + String.join(", ", arguments) + ");");
        delegation
                .indexesOf(Use.STRUCTS::equals)
                .filter(i -> crossing(i) instanceof Instance structs && !structs.constant())
                .forEach(i -> code.line(imports.glue("Arguments") + ".unpack($" + i + ", " + measured.get(i) + ");"));
        Delegation.Check check = delegation.check();
        if (check != null) {
            new CheckPrinter(
                            printing.api(),
                            called,
                            delegation,
                            check,
                            arguments,
                            key -> privately(key, printing.api().methodAt(key), "$"),
                            imports,
                            code)
                    .print();
        }
        printReturn();
        if (hasCells) {
            code.close();
        }
        code.close();
        afterwards.forEach(Runnable::run);
    }

    private Crossing crossing(int index) {
        return target.parameters().get(index).crossing();
    }

    /** Returns whether an output is a number, for which the frame has a word. */
    private boolean isCell(int index) {
        return delegation.arguments().get(index).use().isOutput() && crossing(index) instanceof Buffer;
    }

    /** The thunk takes the same words, and Java makes no object for a cell or for a status that is only compared. */
    private Method asCalled() {
        Method called = target.withParameters(IntStream.range(
                        0, target.parameters().size())
                .mapToObj(i -> isCell(i)
                        ? new Parameter(target.parameters().get(i).name(), new Scalar(Primitive.LONG, Builtin.INT64))
                        : target.parameters().get(i))
                .toList());
        return delegation.check() != null && target.result() instanceof EnumValue status
                ? called.returning(new Scalar(status.primitive(), status.cppType()))
                : called;
    }

    /** Returns the name of a private method, which each class has once. */
    private String privately(String key, Method printed, String suffix) {
        int slot = printing.table().slot(printing.api().row(key).orElseThrow());
        String name = "$call" + slot + suffix;
        if (code.lacks(method.owner() + name)) {
            afterwards.add(() -> new MethodPrinter(printing, printed, slot, imports, code).printPrivately(name));
        }
        return name;
    }

    private void printArguments() {
        Iterator<Parameter> given = method.parameters().iterator();
        for (Delegation.Argument argument : delegation.arguments()) {
            int index = arguments.size();
            String value = argument.use().isParameter() ? given.next().name() : "";
            arguments.add(
                    switch (argument.use()) {
                        case RECEIVER -> "this";
                        case GIVEN -> value;
                        case TEXT -> local(index, imports.glue("Arguments") + ".bytes(" + value + ")");
                        case STRUCTS ->
                            local(
                                    index,
                                    imports.glue("Arguments") + ".pack(" + value + ", $n -> "
                                            + imports.scope(
                                                    (ClassName) crossing(index).javaType()) + ".array($n))");
                        case OUTPUT, ERROR -> local(index, blank(crossing(index)));
                        case LENGTH, LENGTH_CELL -> "";
                    });
            measured.add(argument.use() == Use.TEXT ? arguments.getLast() : value);
        }
        delegation.indexesOf(Use::isLength).forEach(index -> {
            String length =
                    length(measured.get(delegation.arguments().get(index).of()), crossing(index));
            arguments.set(index, isCell(index) ? local(index, "$frame.cell(" + length + ")") : length);
        });
    }

    private String local(int index, String value) {
        code.line("var $" + index + " = " + value + ";");
        return "$" + index;
    }

    private String blank(Crossing output) {
        return switch (output) {
            case FillIn cell
            when cell.javaType().equals(ClassName.POINTER) -> "new " + imports.type(Pointee.BYTE.pointerClass()) + "()";
            case FillIn cell -> imports.descriptor(cell.javaType()) + ".newBlank()";
            case Instance struct -> "new " + imports.type(struct.javaType()) + "()";
            default -> "$frame.cell(0)";
        };
    }

    private String length(String elements, Crossing count) {
        Primitive type = count instanceof Buffer cell ? cell.pointee().element() : (Primitive) count.javaType();
        String call = imports.glue("Arguments") + ".length(" + elements;
        if (type.bits() >= Integer.SIZE) {
            return call + ")";
        }
        boolean unsigned =
                (count instanceof Buffer cell ? cell.target() : ((Scalar) count).cppType()) instanceof Builtin number
                        && number.isUnsigned();
        return "(" + type.keyword() + ") " + call + ", " + ((1 << (type.bits() - (unsigned ? 0 : 1))) - 1) + ")";
    }

    private void printReturn() {
        List<Crossing> types = method.result() instanceof Several several
                ? several.components().stream().map(Several.Component::value).toList()
                : List.of(method.result());
        List<String> values = new ArrayList<>();
        if (delegation.returnsResult()) {
            values.add(
                    asCalled().result().equals(target.result())
                            ? "$result"
                            : words.toValue(target.result(), "$result", ResultSources.NONE));
        }
        delegation.indexesOf(Use::isOutput).forEach(index -> values.add(output(index, types.get(values.size()))));
        if (method.result() instanceof Several several) {
            code.line("return new " + imports.type(several.javaType()) + "(" + String.join(", ", values) + ");");
        } else if (!values.isEmpty()) {
            code.line("return " + values.getFirst() + ";");
        }
    }

    private String output(int index, Crossing type) {
        String variable = arguments.get(index);
        if (crossing(index) instanceof Buffer cell) {
            boolean narrowOnWindows = cell.pointee() == Pointee.C_LONG || cell.pointee() == Pointee.C_UNSIGNED_LONG;
            return words.toValue(
                    type,
                    (narrowOnWindows ? words.element(cell.pointee()) + ".inCell(" : imports.glue("Memory") + ".get64(")
                            + variable + ")",
                    ResultSources.NONE);
        }
        if (type instanceof CString) {
            return imports.glue("Descriptions") + ".text(" + variable + ")";
        }
        if (!(crossing(index) instanceof FillIn)) {
            return variable;
        }
        String isNull = imports.glue("Pointers") + ".of(" + variable + ") == 0";
        if (!method.is(Method.Flag.NON_NULL) || method.result() instanceof Several) {
            return isNull + " ? null : " + variable;
        }
        code.open("if (" + isNull + ")")
                .line("throw new " + imports.type(CheckPrinter.EXCEPTION) + "(\"null\", "
                        + Literals.string(CheckPrinter.nameOf(target))
                        + ", 0, \"\", \"it reported success, but made nothing\");")
                .close();
        return variable;
    }
}
