package dev.gatun.read.symbols;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Token;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.Undefined;
import dev.gatun.cpp.Undefined.Role;
import dev.gatun.read.headers.BoundFiles;
import dev.gatun.read.headers.ParsedHeaders;
import dev.gatun.request.BindRequest;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists all that headers declare and do not define, whatever its access. */
public final class UndefinedReader {
    private static final Set<TypeKind> NOT_INTEGERS =
            Set.of(TypeKind.POINTER, TypeKind.RECORD, TypeKind.ARRAY, TypeKind.INCOMPLETE_ARRAY, TypeKind.OTHER);

    private final Predicate<Cursor> wanted;
    private final Set<String> seen = new HashSet<>();
    private final Set<Undefined> found = new LinkedHashSet<>();
    private final Set<String> silent = new HashSet<>();
    private final Set<String> others = new HashSet<>();

    /**
     * What was read.
     *
     * @param includes the lines that include the headers
     * @param silent the qualified names of variables, and of functions whose overloads are all undefined and cannot throw
     */
    public record Reading(String includes, List<Undefined> undefined, Set<String> silent) {}

    private UndefinedReader(Predicate<Cursor> wanted) {
        this.wanted = wanted;
    }

    /** Reads the request's headers and, unless {@code namedOnly}, those that would be bound with them. */
    public static Reading read(BindRequest request, boolean namedOnly, Toolchain toolchain, Path work)
            throws IOException {
        try (ParsedHeaders headers = ParsedHeaders.of(request, toolchain, work)) {
            BoundFiles boundFiles = headers.boundFiles();
            UndefinedReader reader =
                    new UndefinedReader(namedOnly ? boundFiles::isInNamedHeader : boundFiles::contains);
            headers.declarations().stream().filter(reader.wanted).forEach(reader::add);
            reader.silent.removeAll(reader.others);
            return new Reading(headers.view().includes(), List.copyOf(reader.found), Set.copyOf(reader.silent));
        }
    }

    private void add(Cursor cursor) {
        CursorKind kind = cursor.kind();
        if (kind.isRecord() || kind == CursorKind.CLASS_TEMPLATE || kind == CursorKind.PARTIAL_SPECIALIZATION) {
            addClass(cursor);
        } else if (kind == CursorKind.FRIEND) {
            cursor.children(CursorKind.FUNCTION).stream()
                    .filter(_ -> !DefinitionNames.isInTemplate(cursor))
                    .forEach(friend -> addFunction(friend, true));
        } else if (kind.isFunction() || cursor.isDestructor()) {
            addFunction(cursor, false);
        } else if (kind == CursorKind.VARIABLE && isOpen(cursor)) {
            addVariable(cursor);
        } else if (kind == CursorKind.FUNCTION_TEMPLATE && isOpen(cursor)) {
            found.add(new Undefined.Unstubbable(
                    DefinitionNames.display(cursor), "no header says which instances the library has"));
        }
    }

    private void addClass(Cursor type) {
        if (type.kind().isRecord()
                && type.pattern().exists()
                && type.tokens().stream().limit(1).map(Token::text).anyMatch("extern"::equals)) {
            found.add(new Undefined.Instance(type.type().spelling(), type.kind() == CursorKind.UNION));
        } else {
            type.children().forEach(this::add);
        }
    }

    /**
     * Returns whether a declaration still needs a definition from the library. One that another header declared first,
     * such as a function of the C library, does not.
     */
    private boolean isOpen(Cursor cursor) {
        return !cursor.definition().exists()
                && !cursor.is(Cursor.Is.DEFAULTED)
                && !cursor.is(Cursor.Is.INLINE)
                && (!cursor.is(Cursor.Is.PURE) || cursor.isDestructor())
                && !cursor.hasInternalLinkage()
                && cursor.availability() != Cursor.Availability.DELETED
                && wanted.test(cursor.first());
    }

    private void addFunction(Cursor function, boolean friend) {
        Role role = roleOf(function);
        boolean open = isOpen(function);
        boolean isSilent = role == Role.C_FUNCTION || role == Role.NOEXCEPT;
        // A virtual method may be overridden by one that is real.
        (open && isSilent && !function.is(Cursor.Is.VIRTUAL) ? silent : others)
                .add(DefinitionNames.qualified(function));
        if (!open || !seen.add(function.usr())) {
            return;
        }
        Type type = function.type();
        boolean generic = DefinitionNames.isInTemplate(function);
        if (!generic) {
            Stream.concat(type.parameters().stream(), Stream.of(type.result())).forEach(this::complete);
        }
        if (role == Role.DESTRUCTOR) {
            function.parent().children(CursorKind.FIELD).forEach(field -> completeArguments(field.type()));
        }
        // A friend is defined outside the class whose names its declaration may use.
        Type written = friend ? type.canonical() : type;
        boolean hasResult =
                role != Role.CONSTRUCTOR && role != Role.DESTRUCTOR && function.kind() != CursorKind.CONVERSION;
        List<String> symbols = generic || function.is(Cursor.Is.VIRTUAL)
                ? List.of()
                : role == Role.CONSTRUCTOR || role == Role.DESTRUCTOR
                        ? function.mangledNames()
                        : List.of(function.mangledName());
        DefinitionNames.of(function)
                .ifPresentOrElse(
                        place -> found.add(new Undefined.Callable(
                                DefinitionNames.display(function),
                                place,
                                role,
                                signature(function, written),
                                hasResult ? written.result().spelling() : "",
                                role == Role.C_FUNCTION ? integerFields(type.result()) : List.of(),
                                symbols)),
                        () -> addUnplaced(function));
    }

    private static Role roleOf(Cursor function) {
        if (function.isDestructor()) {
            return Role.DESTRUCTOR;
        }
        if (function.kind() == CursorKind.CONSTRUCTOR) {
            return Role.CONSTRUCTOR;
        }
        if (function.kind() == CursorKind.FUNCTION && !function.isMangled()) {
            return Role.C_FUNCTION;
        }
        return isNoexcept(function.type()) ? Role.NOEXCEPT : Role.MAY_THROW;
    }

    /** The canonical type has the value of a condition. */
    private static boolean isNoexcept(Type function) {
        return function.isNoexcept() || function.canonical().isNoexcept();
    }

    private static String signature(Cursor function, Type type) {
        List<String> parameters =
                new ArrayList<>(type.parameters().stream().map(Type::spelling).toList());
        if (type.isVariadic()) {
            parameters.add("...");
        }
        // A destructor that says nothing may still be noexcept, and its definition then says nothing too.
        boolean noexcept = isNoexcept(function.type());
        boolean throwing =
                function.isDestructor() && !noexcept && type.spelling().contains("noexcept(");
        return parameters.stream().collect(Collectors.joining(", ", "(", ")"))
                + (function.is(Cursor.Is.CONST_METHOD) ? " const" : "")
                + type.referenceQualifier()
                + (noexcept ? " noexcept" : throwing ? " noexcept(false)" : "");
    }

    private static List<String> integerFields(Type type) {
        return type.canonical().kind() != TypeKind.RECORD
                ? List.of()
                : type.canonical().fields().stream()
                        .filter(field -> !field.name().isEmpty()
                                && !field.type().canonical().isConst()
                                && !NOT_INTEGERS.contains(
                                        field.type().canonical().kind()))
                        .map(Cursor::name)
                        .toList();
    }

    private void addVariable(Cursor variable) {
        if (!seen.add(variable.usr())) {
            return;
        }
        silent.add(DefinitionNames.qualified(variable));
        Type element = variable.type().canonical();
        while (element.kind() == TypeKind.ARRAY) {
            element = element.element().canonical();
        }
        boolean constructible = element.kind() != TypeKind.RECORD
                || element.unqualified().spelling().matches("std::(?!(array|pair|tuple|variant)<).*");
        DefinitionNames.of(variable)
                .ifPresentOrElse(
                        place -> found.add(new Undefined.Datum(
                                DefinitionNames.qualified(variable),
                                place,
                                DefinitionNames.isInTemplate(variable)
                                        ? "gatun::stub::Id<" + variable.type().spelling() + ">"
                                        : "decltype(" + place.name() + ")",
                                constructible || DefinitionNames.isInTemplate(variable),
                                variable.initializer().exists(),
                                variable.isThreadLocal(),
                                variable.type().size(),
                                DefinitionNames.isInTemplate(variable) ? List.of() : List.of(variable.mangledName()))),
                        () -> addUnplaced(variable));
    }

    private void addUnplaced(Cursor member) {
        found.add(new Undefined.Unstubbable(
                DefinitionNames.display(member), "its class is a template of a kind that stubs do not cover"));
    }

    private void completeArguments(Type type) {
        for (Type argument : type.canonical().templateArguments()) {
            complete(argument);
            completeArguments(argument);
        }
    }

    private void complete(Type type) {
        Type canonical = type.canonical().unqualified();
        Cursor declaration = canonical.declaration();
        if (canonical.kind() == TypeKind.RECORD
                && !declaration.definition().exists()
                && !declaration.pattern().exists()) {
            found.add(new Undefined.Incomplete(canonical.spelling(), declaration.kind() == CursorKind.UNION));
        }
    }
}
