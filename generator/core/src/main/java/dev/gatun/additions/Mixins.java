package dev.gatun.additions;

import dev.gatun.crossing.ClassName;
import dev.gatun.model.Addition;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Placement;
import dev.gatun.request.InputException;
import dev.gatun.request.JavaEdit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The supertypes that a preset gives to generated classes. */
public record Mixins(List<JavaEdit> edits, MergedApi api) {
    Stream<Addition> supertypes() {
        return mixins().flatMap(mixin ->
                ownerOf(mixin).map(owner -> new Addition.Supertype(owner, ClassName.parse(mixin.value()))).stream());
    }

    /** Refuses those that fit no class, since programs would then miss their methods with no hint why. */
    public void requireAllFit() {
        mixins().filter(mixin -> ownerOf(mixin).isEmpty()).findFirst().ifPresent(mixin -> {
            throw new InputException(
                    "@Mixin names " + mixin.pattern() + ", but " + api.api().name()
                            + " has no such class. Give its Java name without the package, as in Outer.Inner.");
        });
        for (Placement.Home home : api.api().homes()) {
            if (supertypes()
                            .filter(each -> each.owner().equals(home.globalClass()))
                            .distinct()
                            .count()
                    > 1) {
                throw new InputException("the global class " + home.globalName()
                        + " can extend only one class. Have one of its mixins extend the other, and name only that.");
            }
        }
    }

    private Stream<JavaEdit> mixins() {
        return edits.stream().filter(edit -> edit.kind() == JavaEdit.Kind.MIXIN);
    }

    /** A type may have a global class's simple name, and then it takes the qualified one to mean the latter. */
    private Optional<String> ownerOf(JavaEdit mixin) {
        String name = mixin.pattern();
        return api.row(name).isPresent()
                ? Optional.of(name).filter(_ -> api.row(name).orElseThrow().declaration() instanceof ClassType)
                : api.api().homes().stream()
                        .filter(home -> name.equals(home.globalClass()) || name.equals(home.globalName()))
                        .map(Placement.Home::globalClass)
                        .findFirst();
    }
}
