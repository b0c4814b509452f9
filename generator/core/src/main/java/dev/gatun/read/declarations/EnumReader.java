package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Variable;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.types.Origins;
import dev.gatun.read.types.TypeReader;
import java.util.List;

/** Reads enums. */
public record EnumReader(ReadContext context, TypeReader types) {
    public void ask(Named type, InstantiationChain chain) {
        // Looking for a name inside it makes the compiler instantiate the enumerators of a member of a template.
        String probe = "using gatun_t = " + type.spelling() + ";"
                + (type.isInstantiated() ? " using gatun_u = decltype(gatun_t::gatun_none);" : "");
        context.probes()
                .ask(
                        probe,
                        answer -> answer.declared("gatun_t").ifPresent(alias -> {
                            Cursor declaration = alias.aliasedType().canonical().declaration();
                            Enumeration read = read(
                                    declaration.definition().exists() ? declaration.definition() : declaration, type);
                            context.builder().enums().put(type, read);
                            if (read.scoped() || read.inScope()) {
                                context.worklist().reachOuter(type.name(), chain);
                            }
                        }));
    }

    /** Adds the enumerators of an enum that has no name, as constants of the scope that {@code place} lies in. */
    public void addUnnamed(Cursor declaration, Name place) {
        Builtin underlying = underlying(declaration);
        List<Enumeration.Enumerator> enumerators = enumerators(declaration, place, underlying);
        for (Enumeration.Enumerator enumerator : enumerators) {
            Name name = new Name(place.namespaces(), place.outer(), enumerator.name());
            context.builder()
                    .add(new Variable(
                            name,
                            Variable.Kind.STATIC,
                            CppType.constant(plain(underlying)),
                            enumerator.value(),
                            enumerator.origin()));
        }
    }

    private static Builtin plain(Builtin underlying) {
        return switch (underlying) {
            case LONG, UNSIGNED_LONG, LONG_LONG, UNSIGNED_LONG_LONG, INT64, UINT64, SIZE, PTRDIFF, INTPTR, UINTPTR ->
                Builtin.INT64;
            default -> Builtin.INT;
        };
    }

    private Enumeration read(Cursor declaration, Named type) {
        Builtin underlying = underlying(declaration);
        boolean scoped = declaration.is(Cursor.Is.SCOPED_ENUM);
        return new Enumeration(
                type,
                scoped,
                underlying,
                declaration.is(Cursor.Is.ANONYMOUS) ? List.of() : enumerators(declaration, type.name(), underlying),
                context.boundFiles().contains(declaration),
                Origins.of(declaration));
    }

    private Builtin underlying(Cursor declaration) {
        return types.read(declaration.enumIntegerType()).unqualified() instanceof Builtin builtin
                ? builtin
                : Builtin.INT;
    }

    private List<Enumeration.Enumerator> enumerators(Cursor declaration, Name place, Builtin underlying) {
        return declaration.children(CursorKind.ENUMERATOR).stream()
                .filter(cursor ->
                        !context.skips(new Name(place.namespaces(), place.outer(), cursor.name()), Origins.of(cursor)))
                .map(cursor -> new Enumeration.Enumerator(
                        cursor.name(), cursor.enumeratorValue(underlying.isUnsigned()), Origins.of(cursor)))
                .toList();
    }
}
