package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Placement;
import dev.gatun.request.InputException;
import dev.gatun.request.JavaEdit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The supertypes that a preset gives to generated classes. */
record Mixins(List<JavaEdit> all) {
    /** Refuses those that fit no class, since programs would then miss their methods with no hint why. */
    static Mixins checked(List<JavaEdit> edits, MergedApi api, List<Placement.Home> homes) {
        List<JavaEdit> all = edits.stream()
                .filter(edit -> edit.kind() == JavaEdit.Kind.MIXIN)
                .toList();
        Mixins mixins = new Mixins(all);
        for (JavaEdit mixin : all) {
            boolean global = homes.stream().anyMatch(home -> names(mixin, home, api));
            if (!global
                    && api.row(mixin.pattern())
                            .filter(row -> row.declaration() instanceof ClassType)
                            .isEmpty()) {
                throw new InputException(
                        "@Mixin names " + mixin.pattern() + ", but " + api.api().name()
                                + " has no such class. Give its Java name without the package, as in Outer.Inner.");
            }
            if (global && mixins.interfacesOf(mixin.pattern()).count() > 1) {
                throw new InputException("the global class " + mixin.pattern()
                        + " can extend only one class. Have one of its mixins extend the other, and name only that.");
            }
        }
        return mixins;
    }

    Stream<ClassName> interfacesOf(String type) {
        return all.stream()
                .filter(mixin -> mixin.pattern().equals(type))
                .map(mixin -> ClassName.parse(mixin.value()))
                .distinct();
    }

    Optional<ClassName> superclassOf(Placement.Home home, MergedApi api) {
        return all.stream()
                .filter(mixin -> names(mixin, home, api))
                .map(mixin -> ClassName.parse(mixin.value()))
                .findFirst();
    }

    /** A type may have the global class's simple name, and then it takes the qualified one to mean the latter. */
    private static boolean names(JavaEdit mixin, Placement.Home home, MergedApi api) {
        return mixin.pattern().equals(home.globalClass())
                || (mixin.pattern().equals(home.globalName())
                        && api.row(mixin.pattern()).isEmpty());
    }
}
