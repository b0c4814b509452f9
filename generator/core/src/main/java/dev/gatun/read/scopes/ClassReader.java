package dev.gatun.read.scopes;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppClass.Trait;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Unbound;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.context.SearchBudget;
import dev.gatun.read.context.TypeWorklist;
import dev.gatun.read.declarations.VariableReader;
import dev.gatun.read.probes.Probes;
import dev.gatun.read.templates.TemplateReader;
import dev.gatun.read.types.Origins;
import dev.gatun.read.types.TypeReader;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Has the compiler instantiate a class, reads its traits, bases and fields, and then asks for its other members. */
public final class ClassReader {
    /** In the order of the bits of {@code gatun::Traits}. */
    private static final List<Trait> PROBED = List.of(
            Trait.TRIVIALLY_COPYABLE,
            Trait.TRIVIALLY_DESTRUCTIBLE,
            Trait.POLYMORPHIC,
            Trait.ABSTRACT,
            Trait.FINAL,
            Trait.FORBIDS_NEW,
            Trait.VIRTUAL_DESTRUCTOR);

    /** They have no members, and only some standard libraries still derive their function objects from them. */
    private static final Set<String> OBSOLETE_BASES = Set.of("unary_function", "binary_function");

    private final ReadContext context;
    private final TypeReader types;
    private final TemplateReader templates;
    private final PointerAnalysis pointers;

    public ClassReader(ReadContext context, TypeReader types, TemplateReader templates) {
        this.context = context;
        this.types = types;
        this.templates = templates;
        pointers = new PointerAnalysis(types, context.knownTypes());
    }

    public void ask(TypeWorklist.Item found) {
        Named type = found.type();
        String probe = "using gatun_t = " + type.spelling()
                + "; const int gatun_v = gatun::Traits<gatun_t, sizeof(gatun_t)>::bits;";
        context.probes()
                .ask(
                        probe,
                        answer -> answer.declared("gatun_t")
                                .ifPresentOrElse(
                                        alias -> read(found, alias.aliasedType().canonical(), answer),
                                        () -> refuse(type, answer)));
    }

    private void refuse(Named type, Probes.Answer answer) {
        context.builder()
                .refusals()
                .put(
                        type,
                        new Unbound(
                                "",
                                0,
                                type.display(),
                                Unbound.Reason.DOES_NOT_COMPILE,
                                answer.error().orElse("")));
    }

    private void read(TypeWorklist.Item found, Type canonical, Probes.Answer answer) {
        Named type = found.type();
        Cursor declaration = canonical.declaration();
        var bits = answer.declared("gatun_v")
                .flatMap(Cursor::evaluate)
                .filter(value -> answer.error().isEmpty());
        if (bits.isEmpty()) {
            // An opaque handle is incomplete by design; an instance that fails is worth a word.
            if (answer.failedElsewhere()) {
                context.builder()
                        .unbound(
                                Origins.of(declaration),
                                "the members of " + type.display(),
                                Unbound.Reason.DOES_NOT_COMPILE,
                                answer.error().orElse(""));
            }
            context.builder()
                    .classes()
                    .put(
                            type,
                            new CppClass(
                                    type, Set.of(), List.of(), type.arguments().size(), Origins.of(declaration)));
            return;
        }
        Cursor body = ClassBody.of(declaration);
        SearchBudget budget = context.worklist().budget();
        if (!budget.covers(type) && !budget.payForMembers(type, members(canonical), Origins.of(body))) {
            context.worklist().turnAway(type);
            return;
        }
        boolean container = context.knownTypes().treatment(type) == KnownTypes.Treatment.WRITTEN;
        boolean whole = !container
                && (found.whole()
                        || (context.boundFiles().contains(body)
                                && context.wants(type.name(), body)
                                && isSelected(type, canonical, body)));
        Set<Trait> traits = EnumSet.of(Trait.COMPLETE);
        for (int i = 0; i < PROBED.size(); i++) {
            if ((bits.get().intValue() >> i & 1) != 0) {
                traits.add(PROBED.get(i));
            }
        }
        context.builder().layouts().put(type, context.layouts().of(canonical));
        if (overlaps(body)) {
            traits.add(Trait.OVERLAPPING);
        }
        if (pointers.mayHold(canonical)) {
            traits.add(Trait.HOLDS_POINTERS);
        }
        if (whole) {
            traits.add(Trait.IN_SCOPE);
            context.builder().forgetMembersOf(type);
            context.builder().forgetUnbound(ForeignMembers.reportedAs(type));
        }
        TypeReader hinted = types.within(List.of(type));
        var origin = whole ? Origins.of(body) : Origins.of(body).withoutComment();
        List<CppClass.Base> bases = container ? List.of() : bases(canonical, hinted, found, whole);
        context.builder()
                .classes()
                .put(type, new CppClass(type, traits, bases, type.arguments().size(), origin));
        if (!container) {
            askForDefaults(type);
            if (whole) {
                new VariableReader(context, hinted, found.chain()).addFields(type, canonical, "");
            }
            new MemberReader(context, hinted, templates, type, found.chain(), whole)
                    .ask(canonical, body, namelessBases(canonical, hinted));
        }
    }

    private static boolean overlaps(Cursor body) {
        return body.kind() == CursorKind.UNION
                || body.children().stream()
                        .anyMatch(inner -> inner.kind().isRecord() && inner.is(Cursor.Is.ANONYMOUS) && overlaps(inner));
    }

    /** A struct of C is nothing but its fields, so whatever needs it needs those. */
    private boolean isSelected(Named type, Type canonical, Cursor body) {
        return context.selection().includes(type.name())
                || (canonical.bases().isEmpty()
                        && body.children().stream()
                                .map(Cursor::kind)
                                .noneMatch(kind -> kind.isFunction() || kind == CursorKind.FUNCTION_TEMPLATE));
    }

    /** Counts the public members of an instance, and of the instances among its bases. */
    private static int members(Type canonical) {
        long own = ClassBody.of(canonical.declaration()).children().stream()
                .filter(member -> member.access() == Cursor.AccessSpecifier.PUBLIC
                        && (member.kind().isFunction() || member.kind() == CursorKind.FUNCTION_TEMPLATE))
                .count();
        return 1
                + (int) own
                + canonical.bases().stream()
                        .map(base -> base.type().canonical())
                        .filter(base -> !base.templateArguments().isEmpty())
                        .mapToInt(ClassReader::members)
                        .sum();
    }

    private List<CppClass.Base> bases(Type canonical, TypeReader hinted, TypeWorklist.Item found, boolean whole) {
        List<CppClass.Base> bases = new ArrayList<>();
        for (Cursor base : canonical.bases()) {
            if (base.access() == Cursor.AccessSpecifier.PUBLIC
                    && hinted.read(base.type()).unqualified() instanceof Named named
                    && !named.name().isStandardDetail()
                    && !(found.type().name().isStandard() && OBSOLETE_BASES.contains(named.standardName()))) {
                if (whole
                        && !StandardTypes.isString(named)
                        && context.knownTypes().treatment(named) == KnownTypes.Treatment.VALUE) {
                    context.builder()
                            .unbound(
                                    Origins.of(base),
                                    "the members from the base " + named.display(),
                                    Unbound.Reason.TYPE,
                                    "that base is a Java value, not a class");
                }
                context.worklist().budget().includeBase(found.type(), named);
                context.worklist().reach(named, found.chain(), whole);
                bases.add(new CppClass.Base(named, base.is(Cursor.Is.VIRTUAL_BASE)));
            }
        }
        return bases;
    }

    /** Returns the bodies of the public bases that can have no Java class, because code outside cannot name them. */
    private static List<Cursor> namelessBases(Type canonical, TypeReader hinted) {
        return canonical.bases().stream()
                .filter(base -> base.access() == Cursor.AccessSpecifier.PUBLIC
                        && hinted.read(base.type()).unqualified() instanceof CppType.Unsupported)
                .map(base -> base.type().canonical())
                .flatMap(base -> Stream.concat(
                        Stream.of(ClassBody.of(base.declaration())), namelessBases(base, hinted).stream()))
                .toList();
    }

    /**
     * Finds how many template arguments differ from their defaults, since only those go in the Java name. Clang hides
     * most defaults, but not computed ones, so each shorter list of arguments is tested for naming the same type.
     */
    private void askForDefaults(Named type) {
        for (int count = 1; count < type.arguments().size(); count++) {
            int own = count;
            CppType shorter = Named.instance(type.name(), type.arguments().subList(0, own));
            context.probes()
                    .ask(
                            "static_assert(__is_same(" + shorter.spelling() + ", " + type.spelling() + "), \"\");",
                            answer -> {
                                if (answer.error().isEmpty()) {
                                    context.builder()
                                            .classes()
                                            .computeIfPresent(
                                                    type,
                                                    (key, c) -> new CppClass(
                                                            type,
                                                            c.traits(),
                                                            c.bases(),
                                                            Math.min(own, c.ownArguments()),
                                                            c.origin()));
                                }
                            });
        }
    }
}
