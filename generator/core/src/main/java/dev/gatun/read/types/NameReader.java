package dev.gatun.read.types;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads the qualified names of classes, enums and other declarations, and the arguments of template instances. */
public record NameReader(TypeReader types) {
    static final CppType PRIVATE_DELETER = new CppType.Value("gatun::PrivateDeleter");

    private static final String NAMELESS = "has no public name";

    /** Reads a class or an enum. {@code written} holds its template arguments as the header has them, or is empty. */
    public CppType read(Type canonical, List<Type> written) {
        Cursor declaration = canonical.declaration();
        String usr = idOf(declaration);
        Named known = types.nameTable().byUsr().get(usr);
        if (known != null) {
            return known;
        }
        Optional<Name> name = declaration.is(Cursor.Is.ANONYMOUS) ? Optional.empty() : nameOf(declaration);
        if (name.isEmpty()) {
            return nameless(canonical);
        }
        if (name.get().generic().equals("std::byte")) {
            return Builtin.STD_BYTE;
        }
        if (name.get().generic().equals("std::__bit_const_reference")) {
            // Only libc++ has a class for a bit that is read. The standard says bool.
            return Builtin.BOOL;
        }
        CursorKind pattern = declaration.pattern().kind();
        if (pattern == CursorKind.CLASS_TEMPLATE || pattern == CursorKind.PARTIAL_SPECIALIZATION) {
            List<CppType> arguments = arguments(canonical, declaration, written);
            // The standard's holders of a volatile convert from those of the plain type, which Java has forms for.
            if (!name.get().isStandard()) {
                arguments = withVolatile(arguments, canonical.templateArguments());
            }
            if (name.get().generic().equals("std::unique_ptr")
                    && arguments.size() == 2
                    && !isNameless(arguments.getFirst())
                    && isNameless(arguments.getLast())) {
                // A result needs no name for its type.
                return Named.instance(name.get(), List.of(arguments.getFirst(), PRIVATE_DELETER));
            }
            return arguments.stream()
                    .filter(NameReader::isNameless)
                    .findFirst()
                    .<CppType>map(argument -> nameless(canonical))
                    .orElse(Named.instance(name.get(), arguments));
        }
        Named named = new Named(name.get(), kindOf(declaration), List.of(), spelling(declaration, name.get()));
        if (!named.isInstantiated()) {
            types.nameTable().byUsr().put(usr, named);
        }
        return named;
    }

    private static List<CppType> withVolatile(List<CppType> arguments, List<Type> all) {
        return IntStream.range(0, arguments.size())
                .mapToObj(i -> {
                    if (all.get(i).kind() == TypeKind.INVALID) {
                        return arguments.get(i);
                    }
                    CppType exact = TypeReader.withVolatileTarget(arguments.get(i), all.get(i));
                    return all.get(i).isVolatile() ? new CppType.Volatile(exact) : exact;
                })
                .toList();
    }

    /** Clang gives all the lambdas of a file one USR, and other unnamed types too at times. One macro gives them one place. */
    private static String idOf(Cursor declaration) {
        if (!declaration.is(Cursor.Is.ANONYMOUS)) {
            return declaration.usr();
        }
        Cursor outer = declaration.parent();
        String place = declaration.usr() + "@" + declaration.location().file() + ":"
                + declaration.location().offset();
        return outer.kind().isRecord() ? place + " " + fieldOf(declaration, outer) + " in " + idOf(outer) : place;
    }

    /** Returns the index of the first field that has an unnamed type, or the number of fields if none has. */
    private static long fieldOf(Cursor unnamed, Cursor outer) {
        return outer.type().fields().stream()
                .map(field -> {
                    Type element = field.type().canonical();
                    while (element.element().kind() != TypeKind.INVALID) {
                        element = element.element();
                    }
                    return element.declaration();
                })
                .takeWhile(type -> !type.equals(unnamed))
                .count();
    }

    /** Names an unnamed type after the field or typedef that declares it, as in {@code struct { int x; } size;}. */
    public void nameIfUnnamed(Type type, Name name, String spelling) {
        Cursor declaration = type.canonical().declaration();
        if (declaration.exists() && declaration.is(Cursor.Is.ANONYMOUS)) {
            types.nameTable()
                    .byUsr()
                    .putIfAbsent(idOf(declaration), new Named(name, kindOf(declaration), List.of(), spelling));
        }
    }

    /** Returns the name of a declaration that code at global scope can name. */
    public Optional<Name> nameOf(Cursor declaration) {
        Cursor.AccessSpecifier access = declaration.pattern().kind() == CursorKind.CLASS_TEMPLATE
                ? declaration.pattern().access()
                : declaration.access();
        return access == Cursor.AccessSpecifier.PRIVATE || access == Cursor.AccessSpecifier.PROTECTED
                ? Optional.empty()
                : nameIn(declaration.parent(), declaration.name());
    }

    public Optional<Name> nameIn(Cursor scope, String simple) {
        if (scope.kind().isRecord()) {
            // The types inside an anonymous struct belong to the class around it.
            if (scope.is(Cursor.Is.ANONYMOUS_MEMBER)) {
                return nameIn(scope.parent(), simple);
            }
            return types.readCanonical(scope.type()) instanceof Named outer
                    ? Optional.of(Name.member(outer, simple))
                    : Optional.empty();
        }
        List<String> namespaces = new ArrayList<>();
        for (Cursor at = scope; at.kind() != CursorKind.TRANSLATION_UNIT; at = at.parent()) {
            if (at.kind() != CursorKind.NAMESPACE && !at.kind().isTransparent()) {
                return Optional.empty();
            }
            if (at.kind() == CursorKind.NAMESPACE
                    && !at.is(Cursor.Is.INLINE_NAMESPACE)
                    && !at.is(Cursor.Is.ANONYMOUS)) {
                namespaces.addFirst(at.name());
            }
        }
        return Optional.of(new Name(List.copyOf(namespaces), null, simple));
    }

    private static boolean isNameless(CppType type) {
        return switch (type.bare()) {
            case CppType.Pointer(CppType target) -> isNameless(target);
            case CppType.Volatile(CppType plain) -> isNameless(plain);
            case Named named -> named.spelling().contains(PRIVATE_DELETER.spelling());
            case CppType.Unsupported unsupported -> unsupported.reason().equals(NAMELESS);
            default -> false;
        };
    }

    private static Named.Kind kindOf(Cursor declaration) {
        return declaration.kind() == CursorKind.ENUM ? Named.Kind.ENUM : Named.Kind.CLASS;
    }

    /**
     * A function or a field may hide a type of the same name, as {@code stat} does, and the type then needs its
     * keyword.
     */
    private String spelling(Cursor declaration, Name name) {
        boolean hidden = name.outer() == null
                ? types.nameTable().hiding().contains(name.generic())
                : declaration.parent().children().stream()
                        .anyMatch(sibling -> (sibling.kind() == CursorKind.FIELD || sibling.kind() == CursorKind.METHOD)
                                && sibling.name().equals(name.simple()));
        String keyword = switch (declaration.kind()) {
            case ENUM -> "enum ";
            case UNION -> "union ";
            default -> "struct ";
        };
        return hidden ? "gatun::Id<" + keyword + name.spelling() + ">" : name.spelling();
    }

    private List<CppType> arguments(Type canonical, Cursor declaration, List<Type> written) {
        List<CppType> writtenTypes = written.stream()
                .map(type -> type.kind() == TypeKind.INVALID ? new CppType.Value("") : types.read(type))
                .toList();
        TypeReader hinted = types.within(writtenTypes);
        List<Type> all = canonical.templateArguments();
        List<String> printed = printedArguments(declaration.displayName());
        List<CppType> arguments = new ArrayList<>();
        for (int i = 0; i < Math.min(all.size(), printed.size()); i++) {
            if (all.get(i).kind() == TypeKind.INVALID) {
                arguments.add(new CppType.Value(printed.get(i).replaceFirst("(?<=^-?\\d{1,18})U?L*$", "")));
            } else if (i < written.size()
                    && written.get(i).kind() != TypeKind.INVALID
                    && written.get(i).isSameAs(all.get(i))) {
                arguments.add(writtenTypes.get(i));
            } else {
                arguments.add(hinted.readCanonical(all.get(i)));
            }
        }
        return arguments;
    }

    /**
     * Splits the arguments out of a name such as {@code Array<int, 3>}. The printed name is the only place where
     * libclang gives the values of a class's arguments, and leaves out those that equal their defaults.
     */
    private static List<String> printedArguments(String displayName) {
        List<String> arguments = new ArrayList<>();
        int start = displayName.indexOf('<') + 1;
        int depth = 0;
        for (int i = start; i < displayName.length(); i++) {
            char c = displayName.charAt(i);
            if (c == '\'') {
                i = displayName.indexOf('\'', i + (displayName.charAt(i + 1) == '\\' ? 3 : 2));
            } else if (depth == 0 && (c == ',' || c == '>') && i > start) {
                arguments.add(displayName.substring(start, i).strip());
                start = i + 1;
            } else {
                depth += "<([{".indexOf(c) >= 0 ? 1 : ">)]}".indexOf(c) >= 0 ? -1 : 0;
            }
        }
        return arguments;
    }

    /** Clang spells such a type by its place, and an API file must hold no path. */
    private static CppType nameless(Type canonical) {
        return new CppType.Unsupported(
                canonical.unqualified().spelling().replaceAll(" at .+?:\\d+:\\d+\\)", ")"), NAMELESS);
    }
}
