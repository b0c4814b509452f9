package dev.gatun.map.types;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.map.names.NameParts;
import dev.gatun.map.names.TypeNameParts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the mapping of a type. The first that matches counts. */
public record TypeRegistry(List<TypeMapping> mappings) implements KnownTypes, TypeNameParts {
    /** Returns this with a mapping that comes before the others. */
    public TypeRegistry withFirst(TypeMapping first) {
        return new TypeRegistry(
                Stream.concat(Stream.of(first), mappings.stream()).toList());
    }

    public Optional<TypeMapping> of(CppType type) {
        if (type instanceof Named named) {
            for (TypeMapping mapping : mappings) {
                if (mapping.matches(named, this)) {
                    return Optional.of(mapping);
                }
            }
        }
        return Optional.empty();
    }

    public Optional<ValueMapping> ofValue(CppType type) {
        return of(type).filter(ValueMapping.class::isInstance).map(ValueMapping.class::cast);
    }

    public Optional<ClassMapping> ofClass(CppType type) {
        return of(type).filter(ClassMapping.class::isInstance).map(ClassMapping.class::cast);
    }

    @Override
    public Treatment treatment(Named type) {
        return of(type).map(mapping -> switch (mapping) {
                    case ValueMapping _ -> Treatment.VALUE;
                    case ClassMapping kind -> kind.writesAllMembers() ? Treatment.WRITTEN : Treatment.READ;
                })
                .orElse(Treatment.READ);
    }

    @Override
    public List<CppType> contents(Named type) {
        return of(type).map(mapping -> mapping.contents(type)).orElse(List.of());
    }

    @Override
    public Optional<String> partOf(Named type, NameParts parts) {
        return of(type).flatMap(mapping -> mapping.namePart(type, parts));
    }
}
