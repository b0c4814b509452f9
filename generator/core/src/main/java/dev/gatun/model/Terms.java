package dev.gatun.model;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes records as terms such as {@code Scalar(INT "int")}: the class's simple name and its components in order, less
 * the empty ones at the end. So a record may gain components at its end, and older files still read.
 */
final class Terms {
    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private Terms() {}

    static String write(@Nullable Object value) {
        return switch (value) {
            case null -> "-";
            case String text -> quote(text);
            case Set<?> set -> set.stream().map(Terms::write).sorted().collect(Collectors.joining(" ", "[", "]"));
            case List<?> list -> list.stream().map(Terms::write).collect(Collectors.joining(" ", "[", "]"));
            case Record record -> writeRecord(record);
            default -> value.toString();
        };
    }

    private static String writeRecord(Record record) {
        List<String> values = new ArrayList<>();
        int needed = 0;
        for (RecordComponent component : components(record.getClass())) {
            try {
                Object value = component.getAccessor().invoke(record);
                values.add(write(value));
                needed = Objects.equals(value, empty(component.getType())) ? needed : values.size();
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return record.getClass().getSimpleName() + "(" + String.join(" ", values.subList(0, needed)) + ")";
    }

    static RecordComponent[] components(Class<?> record) {
        return COMPONENTS.get(record);
    }

    /** Returns the value that a missing component has. */
    static @Nullable Object empty(Class<?> type) {
        if (type == String.class) {
            return "";
        }
        if (type == boolean.class) {
            return false;
        }
        if (Collection.class.isAssignableFrom(type)) {
            return type == Set.class ? Set.of() : List.of();
        }
        return type.isEnum() && type.getEnumConstants()[0].toString().equals("NONE")
                ? type.getEnumConstants()[0]
                : null;
    }

    static Class<?> raw(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    /** Returns the records that are, or implement, {@code type}. */
    static Stream<Class<?>> recordsOf(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(Terms::recordsOf)
                : Stream.<Class<?>>of(type).filter(Class::isRecord);
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                quoted.append('\\').append(c);
            } else if (Character.isISOControl(c) || Character.isSurrogate(c) || "\u2028\u2029\uFFFD".indexOf(c) >= 0) {
                quoted.append(String.format("\\u%04x", (int) c));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
