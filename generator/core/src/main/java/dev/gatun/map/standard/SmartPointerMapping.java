package dev.gatun.map.standard;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.InOut;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.NameParts;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.Types;
import dev.gatun.map.types.ValueMapping;
import java.util.List;
import java.util.Optional;

/** {@code std::shared_ptr} and {@code std::unique_ptr} of a class, as the object that they point to. */
sealed class SmartPointerMapping implements ValueMapping permits DeclaredSmartPointerMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return (StandardTypes.is(type, "shared_ptr") || isUnique(type)) && known.isOfClass(type);
    }

    @Override
    public List<CppType> contents(Named type) {
        return type.arguments().subList(0, 1);
    }

    @Override
    public Optional<String> namePart(Named type, NameParts parts) {
        return parts.precise()
                ? Optional.empty()
                : Optional.of(parts.of(type.arguments().getFirst()));
    }

    @Override
    public Optional<CppType> ownedObject(Named type) {
        return Optional.of(type.arguments().getFirst());
    }

    @Override
    public Forms byValue(Named type, Crossings crossings) throws Unmappable {
        SmartPointer pointer = result(type, false, crossings);
        return new Forms(
                isUnique(type) && pointer.kind() == SmartPointer.Kind.OTHER
                        ? new SmartPointer(pointer.javaType(), SmartPointer.Kind.MOVED, type)
                        : pointer);
    }

    /** The one that takes the object itself would give a {@code unique_ptr} away for nothing. */
    @Override
    public Optional<Forms> replaceable(Named type, boolean reference, Crossings crossings) throws Unmappable {
        Crossing value = byValue(type, crossings).primary();
        Forms array = new Forms(new InOut(value, value, type, reference));
        return Optional.of(
                isUnique(type) ? array : array.with(Forms.Style.ONLY_READ, new InOut(value, null, type, reference)));
    }

    @Override
    public Forms byConstReference(Named type, Crossings crossings) throws Unmappable {
        return new Forms(result(type, true, crossings).asReference());
    }

    @Override
    public SmartPointer result(Named type, boolean reference, Crossings crossings) throws Unmappable {
        CppType target = type.arguments().getFirst();
        ClassName javaClass =
                crossings.types().instance(target, Instance.Mode.POINTER).javaType();
        return isUnique(type) && reference
                ? new SmartPointer(javaClass, SmartPointer.Kind.BORROWED, target)
                : owning(type, javaClass, crossings.types());
    }

    /** Returns the crossing of a pointer that is passed with its share of the object. */
    SmartPointer owning(Named type, ClassName javaClass, Types types) throws Unmappable {
        CppType target = type.arguments().getFirst();
        if (type.arguments().size() > 1) {
            return new SmartPointer(javaClass, SmartPointer.Kind.OTHER, type);
        }
        if (isUnique(type)) {
            types.requireDestructible((Named) target.unqualified());
        }
        return new SmartPointer(
                javaClass, isUnique(type) ? SmartPointer.Kind.UNIQUE : SmartPointer.Kind.SHARED, target);
    }

    private static boolean isUnique(Named type) {
        return StandardTypes.is(type, "unique_ptr");
    }
}
