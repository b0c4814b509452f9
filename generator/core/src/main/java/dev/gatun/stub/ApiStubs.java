package dev.gatun.stub;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EnumFlags;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.model.Access;
import dev.gatun.model.Api;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import dev.gatun.request.InputException;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.request.Reporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Writes the stubs of a C library from its API file. Callers clean up their arguments on every target, so a stub needs
 * only its name and its result.
 */
final class ApiStubs {
    private final OptionalLibrary library;
    private final List<Declaration> declarations;
    private final String value;

    ApiStubs(OptionalLibrary library, Api api, String platform) {
        this.library = library;
        declarations = api.entries().stream()
                .filter(entry ->
                        entry.platforms().contains(platform) || !api.platforms().contains(platform))
                .map(Api.Entry::declaration)
                .toList();
        value = valueOf(library.returns(), api);
    }

    private String valueOf(String returns, Api api) {
        if (returns.matches("-?\\d.*")) {
            return returns;
        }
        return declarations.stream()
                .flatMap(declaration -> declaration instanceof Constant constant
                                && constant.cppName().equals(returns)
                                && constant.value().matches("-?\\d+")
                        ? Optional.of(constant.value()).stream()
                        : null)
                .findFirst()
                .orElseThrow(() -> new InputException("a stub cannot return " + returns
                        + ", which is no integer constant of " + api.name() + ".api"));
    }

    StubSources write(Path folder, Reporter reporter) throws IOException {
        Map<String, String> definitions = new TreeMap<>();
        Set<String> uncovered = new TreeSet<>();
        for (Declaration declaration : declarations) {
            if (declaration instanceof Method method
                    && method.owner().isEmpty()
                    && method.access() instanceof Access.Evaluate(Expression expression)
                    && !(expression instanceof Expression.Assign || expression instanceof Expression.AddressOf)) {
                global(expression)
                        .ifPresent(global -> definition(global, expression, method.result())
                                .ifPresentOrElse(
                                        definition -> definitions.putIfAbsent(
                                                global.name().name(), definition),
                                        () -> uncovered.add(method.cppName())));
            }
        }
        if (!uncovered.isEmpty()) {
            reporter.warn(uncovered.size() + " declarations of " + library.label() + " cannot be stubbed without their"
                    + " headers, such as " + uncovered.iterator().next());
        }
        List<String> lines = new ArrayList<>(List.of(Texts.BANNER, Texts.EXPORT));
        lines.add("/* Declared here, because a header could clash with a name below. */");
        lines.add("void abort(void); void perror(const char*);");
        lines.addAll(definitions.values());
        return new StubSources(
                List.of(Files.write(folder.resolve("gatun_stubs.c"), lines)), definitions.size(), definitions.keySet());
    }

    /** Returns the function or variable that an expression reaches. A macro is neither, and needs no stub. */
    private static Optional<Expression.Global> global(Expression expression) {
        return switch (expression) {
            case Expression.Global global -> Optional.of(global);
            case Expression.Call call -> global(call.callee());
            case Expression.Index index -> global(index.array());
            case Expression.Parenthesized(Expression inner) -> global(inner);
            default -> Optional.empty();
        };
    }

    /** Returns its definition in C, unless it is C++ or an array. */
    private Optional<String> definition(Expression.Global global, Expression use, Crossing result) {
        if (!global.namespaces().isEmpty() || !global.name().isPlain()) {
            return Optional.empty();
        }
        return switch (use) {
            case Expression.Call _ -> Optional.of(function(global.name().name(), result));
            case Expression.Global _ -> variable(global.name().name(), result);
            default -> Optional.empty();
        };
    }

    private String function(String name, Crossing result) {
        String message = Texts.message(name, library.label());
        String head = "GATUN_STUB_EXPORT %s " + name + "(void) { %s }";
        Optional<Primitive> number = primitive(result);
        if (number.isPresent()) {
            return head.formatted(cType(number.get()), "return " + valueAs(number.get()) + ";");
        }
        if (result instanceof CString
                || (result instanceof Buffer buffer && buffer.target().equals(CppType.constant(Builtin.CHAR)))) {
            return head.formatted("const char*", "return " + message + ";");
        }
        if (result instanceof Nothing) {
            return head.formatted("void", "");
        }
        if (isPointer(result)) {
            return head.formatted("void*", "return 0;");
        }
        List<Primitive> fields = result instanceof Instance struct
                ? uniformFields(struct.javaType().qualified())
                : List.of();
        if (fields.isEmpty()) {
            return head.formatted("void", "perror(" + message + "); abort();");
        }
        String struct = "struct gatun_" + name;
        String values = String.join(", ", Collections.nCopies(fields.size(), valueAs(fields.getFirst())));
        return "%s { %s fields[%d]; }; ".formatted(struct, cType(fields.getFirst()), fields.size())
                + head.formatted(struct, struct + " result = {{" + values + "}}; return result;");
    }

    private static Optional<String> variable(String name, Crossing type) {
        return primitive(type)
                .map(ApiStubs::cType)
                .or(() -> isPointer(type) ? Optional.of("void*") : Optional.empty())
                .map(cType -> "GATUN_STUB_EXPORT " + cType + " " + name + " = 0;");
    }

    /** The file does not keep the order of fields, so a layout is known only if they are all of one numeric type. */
    private List<Primitive> uniformFields(String javaClass) {
        Map<String, Optional<Primitive>> fields = declarations.stream()
                .flatMap(declaration -> declaration instanceof Method method ? Optional.of(method).stream() : null)
                .filter(method -> method.owner().equals(javaClass) && method.kind() == Method.Kind.INSTANCE)
                .filter(method -> !(method.access() instanceof Access.Evaluate(Expression.Call _))
                        && !method.is(Method.Flag.RETURNS_THIS))
                .collect(Collectors.toMap(
                        Method::cppName,
                        method -> primitive(method.result())
                                .filter(_ -> method.parameters().isEmpty()),
                        (_, _) -> Optional.empty()));
        boolean uniform = fields.values().stream().distinct().count() == 1;
        return uniform ? fields.values().stream().flatMap(Optional::stream).toList() : List.of();
    }

    private static boolean isPointer(Crossing crossing) {
        return crossing instanceof Buffer
                || crossing instanceof CString
                || crossing instanceof Lambda
                || (crossing instanceof Instance instance && instance.mode() == Instance.Mode.POINTER);
    }

    private static Optional<Primitive> primitive(Crossing crossing) {
        return switch (crossing) {
            case Scalar scalar -> Optional.of(scalar.primitive());
            case EnumFlags(EnumValue flag) -> primitive(flag);
            case EnumValue enumerator -> Optional.of(enumerator.primitive());
            default -> Optional.empty();
        };
    }

    private String valueAs(Primitive primitive) {
        return primitive == Primitive.BOOLEAN ? "0" : "(" + cType(primitive) + ") " + value;
    }

    private static String cType(Primitive primitive) {
        return switch (primitive) {
            case BOOLEAN -> "_Bool";
            case BYTE -> "signed char";
            case LONG -> "long long";
            default -> primitive.keyword();
        };
    }
}
