package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Nothing;
import dev.gatun.model.Access;
import dev.gatun.model.Addition;
import dev.gatun.model.Delegation;
import dev.gatun.model.Method;
import dev.gatun.model.Overriding;
import dev.gatun.model.Parameter;
import dev.gatun.model.Shortcuts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Prints one method or constructor, which calls the thunk at {@code slot}. */
final class MethodPrinter {
    private final Method method;
    private final int slot;
    private final Imports imports;
    private final Code code;
    private final Printing printing;

    MethodPrinter(Printing printing, Method method, int slot, Imports imports, Code code) {
        this.printing = printing;
        this.method = method;
        this.slot = slot;
        this.imports = imports;
        this.code = code;
    }

    void print() {
        boolean isFinal = method.is(Method.Flag.SEALED) && !printing.api().isDeclaredBelow(method);
        open((method.is(Method.Flag.PROTECTED) ? "protected " : "public ") + (isFinal ? "final " : ""), method.name());
        if (method.isConstructor()) {
            code.line("super($TYPE);");
        }
        // Java chooses this for new Foo(null), which is meant as the cast.
        if (method.isCopyConstructor() && printing.api().has(method.owner(), Addition.Kind.CAST)) {
            code.open("if (" + method.parameters().getFirst().name() + " == null)")
                    .line("return;")
                    .close();
        }
        if (method.is(Method.Flag.HIDDEN)) {
            code.line(imports.glue("Forwarders") + ".requireUnused(" + unusedName(method) + ");");
        }
        // The close() that stands in for this one may be a base's.
        if (method.kind() == Method.Kind.INSTANCE && method.signature().equals("_close()")) {
            code.line(imports.glue("Forwarders") + ".closing(this);");
        }
        printStatements();
    }

    /** Prints a static method that passes its arguments on to {@code body}. */
    void printForwarder(String body) {
        open("public ", method.name());
        code.line((method.result() instanceof Nothing ? "" : "return ")
                        + body
                        + method.parameters().stream()
                                .map(Parameter::name)
                                .collect(Collectors.joining(", ", "(", ");")))
                .close();
    }

    /** Prints that body, as a method of the same parameters. */
    void printBody(String name) {
        code.gap();
        open("", name);
        printStatements();
    }

    private void open(String visibility, String name) {
        Nullness nullness = new Nullness(printing.api().isInJavaStyle() && !method.is(Method.Flag.BEHIND), imports);
        int returned = method.is(Method.Flag.RETURNS_ARGUMENT) ? method.parameterLikeResult() : -1;
        String head = method.isConstructor()
                ? ClassName.own(method.owner()).simpleName()
                : (returned < 0 ? "" : "<$T extends ")
                        + (returned < 0 ? nullness.ofResult(method) : imports.type(method.returnType()))
                        + (returned < 0 ? " " : "> $T ")
                        + name;
        code.open(visibility + (method.kind() == Method.Kind.STATIC ? "static " : "") + head + "("
                + parameters(method, returned, nullness) + ")");
    }

    /** Prints a method that only those of its own class call. */
    void printPrivately(String name) {
        code.gap();
        open("private ", name);
        printStatements();
    }

    private void printStatements() {
        if (method.access() instanceof Delegation delegation) {
            new DelegationPrinter(printing, method, delegation, imports, code).print();
            return;
        }
        if (method.access() instanceof Access.Field field) {
            printField(field.bits(), imports.library() + ".offset(" + slot + ")");
        } else if (printGuards()) {
            Shortcuts.getterBits(method).ifPresent(this::printGetter);
            printing.guard(
                    method, imports, code, body -> new CallPrinter(printing, method, slot, imports, body).print());
        }
        code.close();
    }

    static String parameters(Method method, Imports imports) {
        return parameters(method, -1, new Nullness(false, imports));
    }

    private static String parameters(Method method, int generic, Nullness nullness) {
        Imports imports = nullness.imports();
        List<String> list = new ArrayList<>();
        for (Parameter parameter : method.parameters()) {
            JavaType type = parameter.crossing().javaType();
            boolean varargs = method.is(Method.Flag.VARARGS)
                    && list.size() == method.parameters().size() - 1;
            list.add((varargs && type instanceof JavaType.ArrayOf(JavaType element)
                            ? imports.type(element) + "..."
                            : list.size() == generic ? "$T" : nullness.of(parameter))
                    + " " + parameter.name());
        }
        method.unusedVarargs().ifPresent(element -> list.add(imports.type(element) + "... " + unusedName(method)));
        return String.join(", ", list);
    }

    /** Only the shim knows whether the C++ is a mere getter, so that its body can change and the Java stay. */
    private void printGetter(int bits) {
        code.line("long $offset = " + imports.library() + ".getterOffset(" + slot + ");");
        code.open("if (" + imports.library() + ".isOffset($offset))");
        printField(bits, "$offset");
        code.close();
    }

    private void printField(int bits, String offset) {
        String address = "$TYPE.at(this) + " + offset;
        String memory = imports.glue("Memory");
        if (method.parameters().isEmpty()) {
            code.line("long $word = " + memory + ".get" + bits + "(" + address + ");");
        } else {
            Parameter value = method.parameters().getFirst();
            code.line(memory + ".put" + bits + "(" + address + ", "
                    + new JavaWords(imports).toWord(value.crossing(), value.name()) + ");");
        }
        code.line(imports.glue("Calls") + ".keep(this);");
        code.line("return "
                + (method.is(Method.Flag.RETURNS_THIS)
                        ? "this"
                        : new JavaWords(imports).toValue(method.result(), "$word", ResultSources.NONE))
                + ";");
    }

    /** Refuses the calls that have no C++ to go to, and returns whether any is left. */
    private boolean printGuards() {
        Overriding overriding = method.overriding();
        boolean noSuper = overriding != null && overriding.isAbstract();
        boolean restricted = method.access() instanceof Access.Restricted;
        if (restricted && (overriding == null || noSuper)) {
            code.line(refusal());
            return false;
        }
        if (restricted || noSuper) {
            VirtualTables tables = new VirtualTables(printing.api(), imports);
            code.open("if (" + (restricted ? "!" + tables.isPeer() : tables.isSuperCall(method)) + ")")
                    .line(refusal())
                    .close();
        }
        return true;
    }

    private String refusal() {
        return "throw " + imports.glue("Upcalls") + ".notImplemented(" + Literals.string(method.cppName()) + ");";
    }

    private static String unusedName(Method method) {
        return method.parameters().stream().map(Parameter::name).anyMatch("leaveEmpty"::equals)
                ? "$unused"
                : "leaveEmpty";
    }
}
