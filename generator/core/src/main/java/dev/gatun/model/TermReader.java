package dev.gatun.model;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link Terms} writes. Malformed text is an {@link IllegalArgumentException} that says what was expected.
 */
final class TermReader {
    private static final int DEEPEST = 64;

    private final String text;
    private int at;

    private TermReader(String text) {
        this.text = text;
    }

    static <T> T read(String text, Class<T> type) {
        TermReader reader = new TermReader(text);
        T value = type.cast(reader.value(type, 0));
        if (reader.at != text.length()) {
            throw reader.expected("the end");
        }
        return value;
    }

    private Object value(Type generic, int depth) {
        Class<?> type = Terms.raw(generic);
        if (depth > DEEPEST) {
            throw expected("less nesting");
        }
        if (type == String.class) {
            return string();
        }
        if (generic instanceof ParameterizedType collection) {
            List<Object> elements = new ArrayList<>();
            for (require('['); !accept(']'); accept(' ')) {
                elements.add(value(collection.getActualTypeArguments()[0], depth + 1));
            }
            return type == Set.class ? Set.copyOf(elements) : List.copyOf(elements);
        }
        String word = word();
        if (type == int.class) {
            return Integer.valueOf(word);
        }
        Stream<?> choices = type == boolean.class
                ? Stream.of(true, false)
                : type.isEnum() ? Stream.of(type.getEnumConstants()) : Terms.recordsOf(type);
        Object choice = choices.filter(
                        c -> word.equals(c instanceof Class<?> record ? record.getSimpleName() : c.toString()))
                .findFirst()
                .orElseThrow(() -> expected("a " + type.getSimpleName() + ", not '" + word + "',"));
        return choice instanceof Class<?> record ? record(record, depth) : choice;
    }

    private Object record(Class<?> type, int depth) {
        require('(');
        RecordComponent[] components = Terms.components(type);
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < values.length; i++) {
            if (text.startsWith(")", at) || accept('-')) {
                values[i] = Terms.empty(components[i].getType());
            } else {
                values[i] = value(components[i].getGenericType(), depth + 1);
            }
            if (values[i] == null && !isNullable(components[i])) {
                throw expected("the " + components[i].getName() + " of a " + type.getSimpleName());
            }
            accept(' ');
        }
        require(')');
        try {
            return type.getConstructor(
                            Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean isNullable(RecordComponent component) {
        return component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        for (require('"'); !accept('"'); ) {
            boolean escaped = accept('\\');
            int length = escaped && accept('u') ? 4 : 1;
            if (at + length > text.length()) {
                throw expected("a closing quote");
            }
            string.append(length == 1 ? text.charAt(at) : (char) HexFormat.fromHexDigits(text, at, at + length));
            at += length;
        }
        return string.toString();
    }

    private String word() {
        int start = at;
        while (at < text.length() && Character.isJavaIdentifierPart(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    private boolean accept(char c) {
        boolean there = at < text.length() && text.charAt(at) == c;
        at += there ? 1 : 0;
        return there;
    }

    private void require(char c) {
        if (!accept(c)) {
            throw expected("'" + c + "'");
        }
    }

    private IllegalArgumentException expected(String what) {
        return new IllegalArgumentException(
                "expected " + what + " before \"" + text.substring(at, Math.min(text.length(), at + 20)) + "\"");
    }
}
