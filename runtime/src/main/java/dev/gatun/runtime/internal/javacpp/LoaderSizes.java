package dev.gatun.runtime.internal.javacpp;

import dev.gatun.runtime.internal.lifetimes.Wrapper;
import dev.gatun.runtime.internal.lifetimes.WrapperType;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.bytedeco.javacpp.Loader;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the table behind JavaCPP's {@code Loader.sizeof} and {@code Loader.offsetof}, which would otherwise give a
 * generated class the size of an address.
 */
@SuppressWarnings("NonApiType") // JavaCPP casts to these classes.
public final class LoaderSizes extends WeakHashMap<Class<?>, HashMap<String, Integer>> {
    private final Map<Class<?>, HashMap<String, Integer>> ofJavaCpp;

    private LoaderSizes(Map<Class<?>, HashMap<String, Integer>> ofJavaCpp) {
        this.ofJavaCpp = ofJavaCpp;
    }

    @SuppressWarnings({"unchecked", "ReferenceEquality"})
    public static void install() {
        // A JavaCPP that applications share would hold on to this one for good.
        if (Loader.class.getClassLoader() != LoaderSizes.class.getClassLoader()) {
            return;
        }
        try {
            Field table = Loader.class.getDeclaredField("memberOffsets");
            // On the module path that takes --add-opens.
            if (table.trySetAccessible()
                    && table.get(null) instanceof Map<?, ?> earlier
                    && !(earlier instanceof LoaderSizes)) {
                table.set(null, new LoaderSizes((Map<Class<?>, HashMap<String, Integer>>) earlier));
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of JavaCPP does not suit Gatun's runtime", e);
        }
    }

    @Override
    public @Nullable HashMap<String, Integer> get(Object key) {
        return key instanceof Class<?> type && Wrapper.class.isAssignableFrom(type)
                ? new Members(WrapperType.of(type))
                : ofJavaCpp.get(key);
    }

    @Override
    public @Nullable HashMap<String, Integer> put(Class<?> type, HashMap<String, Integer> offsets) {
        return ofJavaCpp.put(type, offsets);
    }

    @SuppressWarnings("serial")
    private static final class Members extends HashMap<String, Integer> {
        private final WrapperType<?> type;

        Members(WrapperType<?> type) {
            this.type = type;
        }

        @Override
        public Integer get(Object member) {
            if (!member.equals("sizeof")) {
                throw new UnsupportedOperationException("The offset of " + type.name() + "." + member
                        + " is not known to Java. Use its method " + member + "(), or bind a constant such as"
                        + " 'enum { OFFSET = offsetof(" + type.name() + ", " + member + ") }'.");
            }
            if (type.size() == 0) {
                throw new UnsupportedOperationException("The headers do not define " + type.name()
                        + ", so it has no size. For that of a pointer to it, write Loader.sizeof(Pointer.class).");
            }
            return Math.toIntExact(type.size());
        }
    }
}
