package dev.gatun.additions;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Instance;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Declaration;
import dev.gatun.model.EnumType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The last pass of the mapper. After it, the API has every public member that the printers will print. */
public final class Additions {
    private Additions() {}

    /** Completes what the mapper has just decided. A stored API that is migrated gets only what {@link #to} adds. */
    public static Api toReading(
            Api reading, Shaping shaping, List<Addition.CallbackName> earlier, List<Api> inherited) {
        MergedApi whole = MergedApi.ofOnePlatform(reading);
        List<Declaration> kept = Edits.withoutOmitted(shaping.edits(), whole);
        MergedApi api = kept.size() == whole.rows().size() ? whole : MergedApi.ofOnePlatform(reading.declaring(kept));
        return to(
                reading.declaring(Stream.<Stream<? extends Declaration>>of(
                                kept.stream(),
                                new Forwarders(api, inherited).all(),
                                new CallbackTypes(api).casts(),
                                lookups(api))
                        .<Declaration>flatMap(each -> each)
                        .toList()),
                shaping,
                names -> names.kept(earlier));
    }

    /** Completes the API of one platform. It has the {@code secondNames} that are picked for it. */
    public static Api to(Api reading, Shaping shaping, Function<SecondNames, List<Addition.CallbackName>> secondNames) {
        MergedApi api = MergedApi.ofOnePlatform(reading);
        Edits edits = new Edits(shaping.edits(), api);
        Set<ClassName> pointedTo = AddedMembers.pointedTo(api);
        Stream<Addition> additions = Stream.<Stream<? extends Addition>>of(
                        api.all(ClassType.class)
                                .flatMap(type -> new AddedMembers(api, type, pointedTo).all(shaping.casts())),
                        conversions(api),
                        secondNames.apply(new SecondNames(api)).stream(),
                        new CallbackTypes(api).all(),
                        new Mixins(shaping.edits(), api).supertypes())
                .flatMap(each -> each);
        return reading.declaring(Stream.concat(api.all(Declaration.class).map(edits::applyTo), additions.distinct())
                .toList());
    }

    /** A record has its constructor for this. */
    private static Stream<Addition> lookups(MergedApi api) {
        return api.all(EnumType.class)
                .filter(type -> !type.open())
                .map(type -> new Addition.OfType(type.name(), Addition.Kind.OF));
    }

    /** A class that others convert to has an interface, which it and they implement. */
    private static Stream<Addition> conversions(MergedApi api) {
        Set<ClassName> targets = new LinkedHashSet<>();
        List<Addition> additions = new ArrayList<>();
        api.all(Method.class).forEach(method -> {
            if (method.is(Method.Flag.CONVERTS) && method.result() instanceof Instance made) {
                targets.add(made.javaType());
                additions.add(new Addition.Supertype(method.owner(), Convertible.interfaceFor(made.javaType())));
            }
            method.crossings().forEach(each -> {
                if (each instanceof Convertible(Instance target)) {
                    targets.add(target.javaType());
                }
            });
        });
        for (ClassName target : targets) {
            if (target.isOwn()) {
                additions.add(new Addition.Conversion(target));
                additions.add(new Addition.Supertype(target.path(), Convertible.interfaceFor(target)));
            }
        }
        return additions.stream();
    }
}
