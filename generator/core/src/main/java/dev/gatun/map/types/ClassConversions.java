package dev.gatun.map.types;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.ClassName;
import dev.gatun.map.names.Inherited;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which generated classes convert implicitly to which, among the classes that some function takes. */
public final class ClassConversions {
    private final Types types;
    private final Map<Named, Set<Named>> targetsBySource = new HashMap<>();
    private final Set<Named> targets = new HashSet<>();
    private final Set<Conversion> fromPointers = new LinkedHashSet<>();

    private record Conversion(CppType source, Named target) {}

    ClassConversions(Types types, Inherited inherited) {
        this.types = types;
        addInherited(inherited.conversions());
        Set<CppType> taken = types.declarations()
                .functions()
                .flatMap(function -> function.parameterTypes().stream()
                        .filter(type -> mayConvert(function, type))
                        .map(CppType::bare))
                .collect(Collectors.toSet());
        for (Named type : types.declarations().classes().keySet()) {
            if (taken.contains(type) && StandardTypes.is(type, "variant")) {
                type.arguments().forEach(alternative -> add(alternative, type));
            }
            widerPointers(type).filter(taken::contains).forEach(wider -> add(type, wider));
            for (Function function : types.declarations().membersOf(type).functions()) {
                if (!function.isPublic()
                        || function.is(Function.Trait.EXPLICIT)
                        || type.name().isStandard()) {
                    continue;
                }
                if (function.kind() == Function.Kind.CONSTRUCTOR
                        && taken.contains(type)
                        && function.required() <= 1
                        && !function.parameters().isEmpty()) {
                    CppType from = function.parameterTypes().getFirst().bare();
                    if (from instanceof CppType.Pointer(CppType target) && isPlainPointerTo(type, target)) {
                        fromPointers.add(new Conversion(target.unqualified(), type));
                    } else {
                        add(from, type);
                    }
                } else if (function.kind() == Function.Kind.CONVERSION
                        && function.result() instanceof Named target
                        && (taken.contains(target) || targets.contains(target))
                        && !target.name().isStandard()) {
                    add(type, target);
                }
            }
        }
        fromPointers.removeIf(each ->
                each.source() instanceof Named source && targetsOf(source).contains(each.target()));
        fromPointers.forEach(each -> add(each.source(), each.target()));
    }

    /** Another preset's classes have their interfaces already, so its conversions serve this one's functions too. */
    private void addInherited(Map<ClassName, Set<ClassName>> sourcesByTarget) {
        Map<ClassName, Named> declared = new LinkedHashMap<>();
        types.declarations().classes().keySet().stream()
                .filter(type -> !types.classes().javaName(type).isOwn())
                .forEach(type -> declared.put(types.classes().javaName(type), type));
        declared.forEach((name, target) -> {
            for (ClassName source : sourcesByTarget.getOrDefault(name, Set.of())) {
                targets.add(target);
                if (declared.containsKey(source)) {
                    targetsBySource
                            .computeIfAbsent(declared.get(source), _ -> new LinkedHashSet<>())
                            .add(target);
                }
            }
        });
    }

    /**
     * Returns what a library's own {@code Ptr<Derived>} may convert to. The constructor that does it is a template, and often
     * in a header that is not bound, so the trial of the conversion decides.
     */
    private Stream<Named> widerPointers(Named type) {
        if (type.name().isStandard()
                || type.arguments().size() != 1
                || !(type.arguments().getFirst().unqualified() instanceof Named pointee)
                || !types.declarations().classes().containsKey(pointee)
                || types.classes()
                        .lineage(type)
                        .flatMap(each -> types.declarations().membersOf(each).functions().stream())
                        .noneMatch(function -> function.operatorSymbol().equals("->"))) {
            return Stream.empty();
        }
        boolean constant = type.arguments().getFirst() instanceof CppType.Const;
        return Stream.concat(Stream.of(pointee), types.classes().ancestors(pointee).stream())
                .flatMap(base -> constant ? Stream.of(CppType.constant(base)) : Stream.of(base, CppType.constant(base)))
                .map(base -> Named.instance(type.name(), List.of(base)));
    }

    /** As {@code not_null<T*>} is. A class with a destructor might delete the object when the call ends. */
    private boolean isPlainPointerTo(Named type, CppType target) {
        return types.classes().get(type).is(CppClass.Trait.TRIVIALLY_DESTRUCTIBLE)
                && (type.arguments().contains(target) || type.arguments().contains(new CppType.Pointer(target)));
    }

    /** A class's own constructors and assignments take its sources already. */
    private static boolean mayConvert(Function function, CppType parameter) {
        boolean ownCopy = parameter.bare().equals(function.name().outer())
                && (function.kind() == Function.Kind.CONSTRUCTOR
                        || function.name().simple().equals("operator="));
        return !ownCopy && !(parameter instanceof CppType.Reference reference && reference.isMutable());
    }

    private void add(CppType from, Named target) {
        if (from instanceof Named source
                && isGenerated(source)
                && (isGenerated(target) || targets.contains(target))
                && !source.equals(target)
                && !types.classes().ancestors(source).contains(target)
                && !types.declarations().viewElements().containsKey(target)
                && types.classes().whyIndestructible(target).isEmpty()) {
            targetsBySource.computeIfAbsent(source, _ -> new LinkedHashSet<>()).add(target);
            targets.add(target);
        }
    }

    private boolean isGenerated(Named type) {
        return types.declarations().classes().containsKey(type)
                && types.classes().javaName(type).isOwn();
    }

    public Set<Named> targetsOf(Named source) {
        return targetsBySource.getOrDefault(source, Set.of());
    }

    /** Returns whether the target is made from the source's address. */
    public boolean takesPointer(Named source, Named target) {
        return fromPointers.contains(new Conversion(source, target));
    }

    /** Returns whether a parameter of a function takes the classes that convert to its own. */
    public boolean applyTo(Function function, CppType parameter) {
        return parameter.bare() instanceof Named type && targets.contains(type) && mayConvert(function, parameter);
    }
}
