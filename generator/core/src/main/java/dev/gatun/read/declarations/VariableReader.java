package dev.gatun.read.declarations;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Variable;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.probes.Probes;
import dev.gatun.read.types.NameReader;
import dev.gatun.read.types.Origins;
import dev.gatun.read.types.TypePattern;
import dev.gatun.read.types.TypeReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads fields and variables, and has the compiler evaluate those that may be constants. */
public record VariableReader(ReadContext context, TypeReader types, InstantiationChain chain) {
    /** A longer string would not fit a constant of a class file; it is read at run time. */
    private static final int LONGEST_CONSTANT = 16_000;

    public void addFields(Named owner, Type type, String path) {
        for (Cursor field : type.fields()) {
            if (field.access() == Cursor.AccessSpecifier.PUBLIC) {
                context.guard().declaration(field, () -> addField(owner, field, path));
            }
        }
    }

    private void addField(Named owner, Cursor field, String path) {
        Cursor declaration = field.type().canonical().declaration();
        boolean unnamedRecord = declaration.kind().isRecord() && declaration.is(Cursor.Is.ANONYMOUS);
        if (unnamedRecord && declaration.is(Cursor.Is.ANONYMOUS_MEMBER)) {
            addFields(owner, field.type().canonical(), path);
        } else if (!field.name().isEmpty()) {
            var kind = Stream.of((path + field.name()).split("\\.", -1)).anyMatch(context.plainMacros()::contains)
                    ? Variable.Kind.MASKED_FIELD
                    : field.is(Cursor.Is.BIT_FIELD) || field.type().canonical().isVolatile()
                            ? Variable.Kind.UNPLACED_FIELD
                            : Variable.Kind.FIELD;
            add(field, Name.member(owner, path + field.name()), kind);
            if (unnamedRecord) {
                addFields(owner, field.type().canonical(), path + field.name() + ".");
            }
        }
    }

    public void add(Cursor cursor, Name name, Variable.Kind kind) {
        if (context.skips(name, Origins.of(cursor))) {
            return;
        }
        Type element = cursor.type().canonical();
        while (element.element().kind() != TypeKind.INVALID) {
            element = element.element();
        }
        String simple =
                Character.toUpperCase(cursor.name().charAt(0)) + cursor.name().substring(1);
        new NameReader(types)
                .nameIfUnnamed(
                        element,
                        new Name(name.namespaces(), name.outer(), simple),
                        "gatun::Bare<decltype(" + name.spelling() + ")>");
        if (cursor.kind() == CursorKind.VARIABLE && TypePattern.isDependent(element)) {
            // The type of an auto member of an instance is known only once something uses it.
            context.probes()
                    .ask(
                            "using gatun_t = decltype(" + name.spelling() + ");",
                            answer -> answer.declared("gatun_t")
                                    .ifPresent(alias -> add(new Variable(
                                            name, kind, types.read(alias.aliasedType()), null, origin(name)))));
            return;
        }
        CppType type = types.read(cursor.type());
        add(new Variable(name, kind, type, null, Origins.of(cursor), parameters(cursor, type)));
    }

    /** The names of a function pointer's parameters are in its declaration, or in that of a typedef on the way to its type. */
    private static List<Function.Parameter> parameters(Cursor variable, CppType type) {
        if (!(type.unqualified() instanceof CppType.Pointer(CppType.Signature function))) {
            return List.of();
        }
        List<Cursor> declared = variable.children(CursorKind.PARAMETER);
        Type written = variable.type();
        while (declared.isEmpty() && written.kind() != TypeKind.INVALID) {
            if (written.kind() == TypeKind.TYPEDEF) {
                declared = written.declaration().children(CursorKind.PARAMETER);
                written = written.declaration().aliasedType();
            } else {
                written = written.kind() == TypeKind.ELABORATED ? written.named() : written.pointee();
            }
        }
        List<Function.Parameter> parameters = new ArrayList<>();
        // Those of a function pointer that it returns come first.
        int next = declared.size() - function.parameters().size();
        for (CppType each : function.parameters()) {
            Cursor own = next < 0 ? null : declared.get(next++);
            parameters.add(
                    own == null
                            ? new Function.Parameter("", each, each.display())
                            : new Function.Parameter(
                                    own.name(), each, own.type().spelling()));
        }
        return List.copyOf(parameters);
    }

    private Origin origin(Name member) {
        return Objects.requireNonNull(context.builder().classes().get(member.outer()))
                .origin()
                .withoutComment();
    }

    public void add(Variable variable) {
        context.builder().add(variable);
        context.worklist().reach(variable.type(), chain);
        if (variable.isField() || variable.kind() == Variable.Kind.BRACED_MACRO) {
            return;
        }
        String expression = switch (variable.kind()) {
            case MACRO ->
                variable.name().outer() != null || variable.name().namespaces().isEmpty()
                        ? variable.name().simple()
                        : "[] { " + using(variable.name().namespaces()) + "return "
                                + variable.name().simple() + "; }()";
            case MACRO_PART -> part(variable.wholeMacro(), variable.partIndex());
            default -> variable.name().spelling();
        };
        if (variable.type() instanceof CppType.Const(CppType type) && isNumber(type)) {
            context.probes()
                    .ask(
                            "const auto gatun_v = " + expression + ";",
                            answer -> value(answer, "gatun_v")
                                    .ifPresent(value -> context.builder().add(variable.withValue(value))));
        } else if (isConstantText(variable.type())) {
            context.probes()
                    .ask(
                            "const long long gatun_v = gatun::length(" + expression + ");",
                            answer -> value(answer, "gatun_v")
                                    .filter(length -> length.longValue() <= LONGEST_CONSTANT)
                                    .ifPresent(length -> askText(variable, expression, length.intValue())));
        }
    }

    static String using(List<String> namespaces) {
        return namespaces.isEmpty() ? "" : "using namespace ::" + String.join("::", namespaces) + "; ";
    }

    /** Spells one of the arguments that a macro stands for. */
    static String part(String macro, int index) {
        return "gatun::part<" + index + ">(" + macro + ")";
    }

    private static boolean isNumber(CppType type) {
        return (type instanceof Builtin builtin && builtin.isArithmetic())
                || (type instanceof Named named && named.kind() == Named.Kind.ENUM);
    }

    private static boolean isConstantText(CppType type) {
        CppType chars = CppType.constant(Builtin.CHAR);
        return switch (type) {
            case CppType.Array array -> array.element().equals(chars);
            case CppType.Const(CppType inner) ->
                inner.equals(new CppType.Pointer(chars)) || StandardTypes.isStringView(inner);
            default -> false;
        };
    }

    /**
     * Clang evaluates numbers but not every kind of string, so the text is asked for as integers of eight bytes each.
     */
    private void askText(Variable variable, String expression, int length) {
        int chunks = (length + 7) / 8;
        String probe = IntStream.range(0, chunks)
                .mapToObj(i -> "const auto gatun_v" + i + " = gatun::chunk(" + expression + ", " + 8 * i + ", "
                        + Math.min(length, 8 * i + 8) + ");")
                .collect(Collectors.joining(" "));
        context.probes().ask(probe, answer -> {
            List<Number> values = answer.declarations().stream()
                    .flatMap(chunk -> chunk.evaluate().stream())
                    .toList();
            if (answer.error().isPresent() || values.size() != chunks) {
                return;
            }
            ByteBuffer buffer = ByteBuffer.allocate(8 * chunks).order(ByteOrder.LITTLE_ENDIAN);
            values.forEach(value -> buffer.putLong(value.longValue()));
            byte[] bytes = Arrays.copyOf(buffer.array(), length);
            String text = new String(bytes, UTF_8);
            // Bytes that are not UTF-8 have no String that is equal to them.
            if (Arrays.equals(text.getBytes(UTF_8), bytes)) {
                context.builder().add(variable.withValue(text));
            }
        });
    }

    private static Optional<Number> value(Probes.Answer answer, String name) {
        return answer.error().isPresent()
                ? Optional.empty()
                : answer.declared(name).flatMap(Cursor::evaluate);
    }
}
