package dev.gatun.runtime.internal.lifetimes;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells whether a lambda refers to an object, by itself or through the program's objects that it captures. */
final class Captures {
    private static final int MOST_VISITED = 48;

    /** Only the fields that may be read are searched, which leaves out the JDK's classes. */
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> each = type;
                    each != null && each.getModule().equals(type.getModule());
                    each = each.getSuperclass()) {
                if (each.getClassLoader() == null || each.getPackageName().startsWith("dev.gatun.runtime.internal")) {
                    break;
                }
                for (Field field : declaredBy(each)) {
                    if (!Modifier.isStatic(field.getModifiers())
                            && !field.getType().isPrimitive()
                            && field.trySetAccessible()) {
                        fields.add(field);
                    }
                }
            }
            return fields;
        }
    };

    private Captures() {}

    private static Field[] declaredBy(Class<?> type) {
        try {
            return type.getDeclaredFields();
        } catch (NoClassDefFoundError ofAnOptionalDependency) {
            return new Field[0];
        }
    }

    @SuppressWarnings("ReferenceEquality")
    static boolean reach(Object lambda, Wrapper wanted) {
        List<Object> found = new ArrayList<>(List.of(lambda));
        for (int i = 0; i < Math.min(found.size(), MOST_VISITED); i++) {
            for (Field field : FIELDS.get(found.get(i).getClass())) {
                Object value = read(field, found.get(i));
                if (value == wanted) {
                    return true;
                }
                if (value != null) {
                    found.add(value);
                }
            }
        }
        return false;
    }

    private static @Nullable Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " was made accessible", e);
        }
    }
}
