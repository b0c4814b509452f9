package dev.gatun.read.templates;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.read.context.SearchBudget;
import dev.gatun.read.context.TypeWorklist;
import dev.gatun.read.types.TypePattern;
import java.util.List;
import java.util.Map;

/** How likely a program is to need a call of one {@link FunctionTemplate}, given the classes that fill its patterns. */
record CallWorth(
        TypeWorklist worklist,
        Name name,
        Function.Kind kind,
        List<TypePattern> patterns,
        Map<String, CppType> outerArguments) {
    boolean isOfDemandedClass() {
        return name.outer() != null && !worklist.isUndemanded(name.outer());
    }

    /** Returns whether it is a constructor such as {@code Number(const Expression<T>&)}. */
    boolean converts() {
        return kind == Function.Kind.CONSTRUCTOR
                && isOfDemandedClass()
                && patterns.size() == 1
                && patterns.getFirst().core() instanceof TypePattern.Instance source
                && !source.template().isStandard();
    }

    /** Without the constructor that makes a value of it, no result of an operator on that class is of any use. */
    SearchBudget.Priority priorityOf(List<CppType> cores) {
        Named owner = name.outer();
        if (owner != null && converts() && cores.getFirst() instanceof Named source) {
            boolean sibling = source.name().equals(owner.name())
                    && source.arguments().stream()
                            .findFirst()
                            .equals(owner.arguments().stream().findFirst());
            return sibling || CppType.spell(source.arguments()).contains(owner.spelling())
                    ? SearchBudget.Priority.MAIN
                    : SearchBudget.Priority.MINOR;
        }
        return name.simple().matches("operator\\W.*") ? SearchBudget.Priority.MINOR : SearchBudget.Priority.USUAL;
    }

    /** Returns whether a call pairs an instance with another, or involves one that only other instances use. */
    boolean isSpeculative(List<CppType> cores) {
        Named owner = name.outer();
        List<CppType> others = cores.stream()
                .filter(core -> !core.equals(owner)
                        && !(core instanceof Named named && named.name().isStandard()))
                .distinct()
                .toList();
        // As in Box<T>::take(std::unique_ptr<U>), which fits the pointer to every class.
        long holders = cores.stream()
                .filter(core -> core instanceof Named named
                        && named.name().isStandard()
                        && named.arguments().stream().anyMatch(this::isStranger))
                .distinct()
                .count();
        return others.size() + holders + (owner != null && owner.isInstantiated() ? 1 : 0) > 1
                || (owner != null && worklist.isUndemanded(owner))
                || others.stream().anyMatch(core -> core instanceof Named named && worklist.isUndemanded(named));
    }

    /** Returns whether a type is a class of the library that the template's own class says nothing of. */
    private boolean isStranger(CppType type) {
        return type.unqualified() instanceof Named named
                && !named.name().isStandard()
                && !named.equals(name.outer())
                && outerArguments.values().stream()
                        .noneMatch(known -> known.unqualified().equals(named));
    }
}
