package dev.gatun.map;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Standard;
import dev.gatun.cpp.Variable;
import dev.gatun.crossing.Bond;
import dev.gatun.crossing.Instance;
import dev.gatun.model.Access;
import dev.gatun.model.Method;
import dev.gatun.model.Method.Flag;
import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the getters and setters of fields and variables. */
record Variables(Types types, Report report) {
    /**
     * Returns the accessors of a variable, as members of {@code owner}, which declares or inherits it; or global ones.
     */
    List<Callable> accessors(Variable variable, @Nullable Named owner) {
        try {
            List<Long> sizes = new ArrayList<>();
            CppType element = variable.type();
            while (element instanceof CppType.Array array) {
                sizes.add(array.size());
                element = array.element();
            }
            List<Callable> accessors = new ArrayList<>();
            Callable getter = start(variable, owner, sizes);
            boolean byValue = variable.kind() == Variable.Kind.MACRO
                    || element instanceof CppType.Reference
                    || element.unqualified() instanceof Builtin;
            accessors.add(getter.giving(
                    byValue ? element : new CppType.Reference(element, false), place(variable, owner, sizes)));
            Named declarer = variable.name().outer();
            CppType stored = element instanceof CppType.Reference reference ? reference.target() : element;
            if (!(stored instanceof CppType.Const)
                    && (declarer == null || !types.directives().say(Directive.Kind.IMMUTABLE, declarer))) {
                Callable setter =
                        start(variable, owner, sizes).taking("value", stored).quietly();
                accessors.add(
                        setting(setter.doing(place(variable, owner, sizes) + " = @" + sizes.size()), stored, sizes));
            }
            if (!sizes.isEmpty()) {
                Callable first = start(variable, owner, List.of()).quietly();
                accessors.add(first.giving(
                        new CppType.Pointer(element),
                        "&" + place(variable, owner, List.of()) + "[0]".repeat(sizes.size())));
            } else if (owner != null && owner.equals(declarer) && variable.kind() == Variable.Kind.FIELD) {
                bits(element.unqualified(), types)
                        .ifPresent(bits -> accessors.forEach(accessor -> accessor.access = arity -> new Access.Field(
                                owner.spelling(), variable.name().simple(), bits)));
            }
            return accessors;
        } catch (Unmappable e) {
            report.add(variable.origin(), variable.name().display(), e.reason, e.detail);
            return List.of();
        }
    }

    private Callable start(Variable variable, @Nullable Named owner, List<Long> sizes) throws Unmappable {
        String simple = cppName(variable, types);
        Callable callable = new Callable(
                owner == null ? "" : types.javaName(owner),
                JavaNames.member(simple),
                variable.isField() ? Method.Kind.INSTANCE : Method.Kind.STATIC,
                variable.name().display(),
                variable.origin());
        if (owner == null) {
            callable.namespaces = variable.name().namespaces();
            callable.alias = JavaNames.outsidePointer(simple);
        } else if (variable.isField()) {
            callable.on(types.instance(owner, Instance.Mode.REFERENCE));
        }
        for (int i = 0; i < sizes.size(); i++) {
            callable.taking(i < 3 ? "ijk".substring(i, i + 1) : "i" + i, Builtin.INT64);
        }
        return callable;
    }

    /** Returns the name that the user or the header gives it. */
    static String cppName(Variable variable, Types types) {
        return types.directives().about(Directive.Kind.RENAME, variable.name()).stream()
                .map(directive -> directive.values().getFirst())
                .findFirst()
                .orElse(variable.name().simple().replace('.', '_'));
    }

    private static String place(Variable variable, @Nullable Named owner, List<Long> sizes) {
        Named declarer = variable.name().outer();
        StringBuilder place = new StringBuilder(
                switch (variable.kind()) {
                    case MACRO -> "(" + variable.name().simple() + ")";
                    case STATIC -> variable.name().spelling();
                    case FIELD, UNPLACED_FIELD ->
                        (declarer == null || declarer.equals(owner)
                                        ? "@this"
                                        : "static_cast<" + declarer.spelling() + "&>(@this)")
                                + "." + variable.name().simple();
                });
        for (int i = 0; i < sizes.size(); i++) {
            // C ends a struct of variable length with an array of no elements, or of one.
            boolean open = sizes.get(i) <= (variable.isField() && i == 0 ? 1 : 0);
            place.append(open ? "[gatun::size(@" + i + ")]" : "[gatun::index(@" + i + ", " + sizes.get(i) + ")]");
        }
        return place.toString();
    }

    private Callable setting(Callable setter, CppType stored, List<Long> sizes) {
        if (pointsElsewhere(stored, types)) {
            setter.with(Flag.SETS_FIELD).restrictAll(forms -> forms.without(Forms.Style.ARRAY, Forms.Style.BYTES));
        }
        if (sizes.isEmpty()
                && types.asClass(stored)
                        .filter(types.declarations().classes()::containsKey)
                        .filter(c -> !types.classes().isTrivial(c))
                        .isPresent()) {
            setter.with(Flag.RESIZES_FIELD);
        }
        return setter;
    }

    /** Makes a callable that stores its arguments keep reachable what they point to. */
    static Callable keeping(Callable storing, Types types) {
        if (storing.parameters.stream().anyMatch(parameter -> pointsElsewhere(parameter.type(), types))) {
            storing.with(Flag.KEEPS);
        }
        return storing;
    }

    private static boolean pointsElsewhere(CppType type, Types types) {
        return switch (type.unqualified()) {
            case CppType.Pointer(CppType target) -> !(target instanceof CppType.Signature);
            case Named named
            when named.standard() == Standard.OPTIONAL ->
                pointsElsewhere(named.arguments().getFirst(), types);
            case Named named ->
                named.standard() == Standard.STRING_VIEW
                        || named.standard() == Standard.REFERENCE_WRAPPER
                        || (types.declarations().classes().containsKey(named)
                                && types.classes().bond(named) != Bond.NONE);
            default -> false;
        };
    }

    /** Returns the width of a type that Java can read in place. */
    static Optional<Integer> bits(CppType type, Types types) {
        Enumeration read =
                type instanceof Named named ? types.declarations().enums().get(named) : null;
        CppType stored = read != null && read.scoped() ? read.underlying() : type;
        return stored instanceof Builtin builtin && Builtins.hasFixedSize(builtin)
                ? Optional.of(Builtins.primitive(builtin).bits())
                : Optional.empty();
    }
}
