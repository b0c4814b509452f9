package dev.gatun.emit;

import dev.gatun.crossing.Bond;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaTypes;
import dev.gatun.crossing.Lenders;
import dev.gatun.crossing.Nothing;
import dev.gatun.model.Access;
import dev.gatun.model.Method;
import dev.gatun.model.Method.Flag;
import dev.gatun.model.Overriding;
import dev.gatun.model.Parameter;
import dev.gatun.thunk.MethodThunks;
import dev.gatun.thunk.Thunk;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Prints one method or constructor, which calls the thunk at {@code slot}. */
record MethodPrinter(Method method, int slot, Code code) {
    void print() {
        String name = method.isConstructor()
                ? JavaTypes.simpleName(method.owner())
                : method.returnType() + " " + method.name();
        code.open((method.is(Flag.PROTECTED) ? "protected " : "public ")
                + (method.kind() == Method.Kind.STATIC ? "static " : "") + name + "(" + parameters(method) + ")");
        if (method.isConstructor()) {
            code.line("super($TYPE);");
        }
        if (method.access() instanceof Access.Field field) {
            printField(field);
        } else if (method.access() instanceof Access.Getter getter) {
            printField(getter.field());
        } else if (printGuards()) {
            printCall();
        }
        code.close();
    }

    static String parameters(Method method) {
        String list = method.parameters().stream()
                .map(parameter -> parameter.crossing().javaType() + " " + parameter.name())
                .collect(Collectors.joining(", "));
        return method.is(Flag.VARARGS) ? list.replaceFirst("\\[] (?=[^ ]+$)", "... ") : list;
    }

    private void printField(Access.Field field) {
        String address = "$TYPE.at(this) + $LIB.offset(" + slot + ")";
        String memory = JavaTypes.glue("Memory");
        if (method.parameters().isEmpty()) {
            code.line("long $word = " + memory + ".get" + field.bits() + "(" + address + ");");
        } else {
            Parameter value = method.parameters().getFirst();
            code.line(memory + ".put" + field.bits() + "(" + address + ", "
                    + value.crossing().toWord(value.name()) + ");");
        }
        code.line(JavaTypes.glue("Calls") + ".keep(this);");
        code.line("return "
                + (method.is(Flag.RETURNS_THIS) ? "this" : method.result().fromWord("$word", Lenders.NONE)) + ";");
    }

    /** Refuses the calls that have no C++ to go to, and returns whether any is left. */
    private boolean printGuards() {
        Overriding overriding = method.overriding();
        boolean noSuper = overriding != null && overriding.implementer().isEmpty();
        boolean restricted = method.access() instanceof Access.Restricted;
        String refusal =
                "throw " + JavaTypes.glue("Upcalls") + ".notImplemented(" + Literals.string(method.cppName()) + ");";
        if (restricted && (overriding == null || noSuper)) {
            code.line(refusal);
            return false;
        }
        if (restricted || noSuper) {
            code.open("if (" + (restricted ? "!" : "") + isPeer() + ")")
                    .line(refusal)
                    .close();
        }
        return true;
    }

    private void printCall() {
        List<String> statements = statements(call());
        List<String> used = new ArrayList<>(Lending.used(method));
        if (method.receiver() instanceof Instance || method.kind() == Method.Kind.FUNCTION) {
            used.addFirst("this");
        }
        boolean framed = statements.stream().anyMatch(statement -> statement.contains(Crossing.FRAME));
        code.open(framed ? openFrame(method.is(Flag.LASTING)) : "try");
        statements.forEach(code::line);
        code.next("finally");
        used.stream().skip(1).forEach(argument -> code.line(JavaTypes.glue("Calls") + ".keep(" + argument + ");"));
        code.line(JavaTypes.glue("Calls") + ".done(" + (used.isEmpty() ? "" : used.getFirst()) + ");")
                .close();
    }

    static String openFrame(boolean lasting) {
        return "try (var " + Crossing.FRAME + " = " + JavaTypes.glue("Frame") + (lasting ? ".lasting())" : ".open())");
    }

    private String call() {
        List<String> words = new ArrayList<>();
        switch (method.kind()) {
            case PEER_CONSTRUCTOR ->
                words.add(JavaTypes.glue("Upcalls") + ".peer(this, " + DispatchPrinter.AS_LAMBDA + ")");
            case FUNCTION -> words.add(JavaTypes.glue("NativeFunction") + ".addressOf(this)");
            case INSTANCE ->
                words.add(
                        method.receiver() instanceof Instance
                                ? "$TYPE.at(this)"
                                : Objects.requireNonNull(method.receiver()).toWord("this"));
            case STATIC, CONSTRUCTOR -> {}
        }
        method.parameters().forEach(parameter -> words.add(parameter.crossing().toWord(parameter.name())));
        if (method.is(Flag.LASTING)) {
            words.add(Crossing.FRAME + ".held()");
        }
        if (MethodThunks.words(method) > Thunk.WIDE) {
            String block = Crossing.FRAME + ".words(" + String.join(", ", words) + ")";
            words.clear();
            words.add(block);
        }
        int shape = words.size() <= Thunk.NARROW ? Thunk.NARROW : Thunk.WIDE;
        while (method.is(Flag.CRITICAL) && words.size() < shape) {
            words.add("0");
        }
        words.addFirst(method.overriding() == null ? "" + slot : isPeer() + " ? " + (slot + 1) + " : " + slot);
        return "$LIB." + (method.is(Flag.CRITICAL) ? "callCritical(" : "call(") + String.join(", ", words) + ")";
    }

    private List<String> statements(String call) {
        Lenders lenders = Lending.lenders(method);
        if (method.isConstructor()) {
            String tied = ((Instance) method.result()).bond().tie("this", lenders.all());
            return tied.equals("this")
                    ? List.of("$TYPE.construct(this, " + call + ");")
                    : List.of("$TYPE.construct(this, " + call + ");", tied + ";");
        }
        List<String> statements = new ArrayList<>();
        List<String> after = effects();
        if (method.result() instanceof Nothing) {
            statements.add(call + ";");
            statements.addAll(after);
            statements.addAll(method.is(Flag.RETURNS_THIS) ? List.of("return this;") : List.of());
        } else if (after.isEmpty()) {
            statements.add("return " + method.result().fromWord(call, lenders) + ";");
        } else {
            statements.add("long $word = " + call + ";");
            statements.addAll(after);
            statements.add("return " + method.result().fromWord("$word", lenders) + ";");
        }
        return statements;
    }

    /** Returns the statements that record what the call did to the lifetimes of its receiver and its arguments. */
    private List<String> effects() {
        List<String> after = new ArrayList<>();
        String lifetimes = JavaTypes.glue("Lifetimes");
        String holder = method.receiver() instanceof Instance ? "this" : "null";
        List<String> stored = Lending.stored(method).all();
        if (method.is(Flag.RESIZES)) {
            after.add(lifetimes + ".resized(this);");
        }
        if (method.is(Flag.RESIZES_FIELD)) {
            after.add(lifetimes + ".resized(" + method.name() + "());");
        }
        if (method.is(Flag.KEEPS) && !stored.isEmpty()) {
            after.add(lifetimes + ".keep(" + holder + Lenders.trailing(stored) + ");");
        }
        if (method.is(Flag.REBINDS) && !stored.isEmpty() && method.receiver() instanceof Instance self) {
            after.add((self.bond() == Bond.VIEW ? Bond.VIEW : Bond.REFERS).tie("this", stored) + ";");
        }
        if (method.is(Flag.SETS_FIELD)) {
            List<Parameter> indices =
                    method.parameters().subList(0, method.parameters().size() - 1);
            String field = Literals.string(method.cppName())
                    + indices.stream().map(i -> " + ',' + " + i.name()).collect(Collectors.joining());
            after.add(lifetimes + ".setField(" + holder + ", " + field + Lenders.trailing(stored) + ");");
        }
        return after;
    }

    private static String isPeer() {
        return JavaTypes.glue("Upcalls") + ".isPeer(this)";
    }
}
