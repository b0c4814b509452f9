package dev.gatun.map.names;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.ClassName;
import dev.gatun.model.Api;
import dev.gatun.model.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a package to every class that a method of another library names as its own, so that it compares with this library's. */
record Qualifier(Api api) {
    Method qualify(Method method) {
        return (Method) Objects.requireNonNull(copy(method));
    }

    // Crossings nest in many kinds of record, and a copy that named each kind would miss the next one.
    private @Nullable Object copy(@Nullable Object value) {
        return switch (value) {
            case ClassName name when name.isOwn() -> new ClassName(api.packageOf(name.path()), name.path());
            case List<?> list -> list.stream().map(this::copy).toList();
            case Optional<?> optional -> optional.map(this::copy);
            case Record record when !(record instanceof CppType) -> copyOf(record);
            case null, default -> value;
        };
    }

    private Object copyOf(Record record) {
        RecordComponent[] components = record.getClass().getRecordComponents();
        try {
            @Nullable Object[] values = new Object[components.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = copy(components[i].getAccessor().invoke(record));
            }
            return record.getClass()
                    .getConstructor(Arrays.stream(components)
                            .map(RecordComponent::getType)
                            .toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot copy " + record.getClass(), e);
        }
    }
}
