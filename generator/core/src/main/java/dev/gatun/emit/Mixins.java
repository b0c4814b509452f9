package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Placement;
import dev.gatun.request.InputException;
import dev.gatun.request.PresetOptions.Mixin;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The supertypes that a preset gives to generated classes. */
record Mixins(List<Mixin> all) {
    /** Refuses those that fit no class, since programs would then miss their methods with no hint why. */
    static Mixins checked(List<Mixin> all, MergedApi api, List<Placement.Home> homes) {
        Mixins mixins = new Mixins(all);
        for (Mixin mixin : all) {
            boolean global = homes.stream().anyMatch(home -> names(mixin, home, api));
            if (!global
                    && api.row(mixin.into())
                            .filter(row -> row.declaration() instanceof ClassType)
                            .isEmpty()) {
                throw new InputException(
                        "@Mixin names " + mixin.into() + ", but " + api.api().name()
                                + " has no such class. Give its Java name without the package, as in Outer.Inner.");
            }
            if (global && mixins.interfacesOf(mixin.into()).count() > 1) {
                throw new InputException("the global class " + mixin.into()
                        + " can extend only one class. Have one of its mixins extend the other, and name only that.");
            }
        }
        return mixins;
    }

    Stream<ClassName> interfacesOf(String type) {
        return all.stream()
                .filter(mixin -> mixin.into().equals(type))
                .map(Mixins::supertype)
                .distinct();
    }

    Optional<ClassName> superclassOf(Placement.Home home, MergedApi api) {
        return all.stream()
                .filter(mixin -> names(mixin, home, api))
                .map(Mixins::supertype)
                .findFirst();
    }

    /** A type may have the global class's simple name, and then it takes the qualified one to mean the latter. */
    private static boolean names(Mixin mixin, Placement.Home home, MergedApi api) {
        return mixin.into().equals(home.globalClass())
                || (mixin.into().equals(home.globalName())
                        && api.row(mixin.into()).isEmpty());
    }

    private static ClassName supertype(Mixin mixin) {
        int dot = mixin.supertype().lastIndexOf('.');
        return new ClassName(
                mixin.supertype().substring(0, dot), mixin.supertype().substring(dot + 1));
    }
}
