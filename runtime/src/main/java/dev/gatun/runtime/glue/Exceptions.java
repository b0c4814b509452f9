package dev.gatun.runtime.glue;

import dev.gatun.runtime.NativeException;
import dev.gatun.runtime.NativeUnavailableException;
import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.calls.Failures;
import dev.gatun.runtime.internal.lifetimes.Claim;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The bound exception classes of one library. The C++ half is in {@code exceptions.hpp}. */
public final class Exceptions implements Failures.Translator {

    /** Makes the Java exception of one class. */
    @FunctionalInterface
    public interface Factory {
        NativeException make(String type, String message, Caught caught);
    }

    /** One class; {@code copier} returns a copy of an exception that is of it, and null for any other. A class may have its own {@code message}. */
    public record Kind(
            LongFunction<@Nullable NativeObject> copier,
            Factory factory,
            @Nullable Function<NativeObject, String> message) {
        public Kind(LongFunction<@Nullable NativeObject> copier, Factory factory) {
            this(copier, factory, null);
        }
    }

    /** A C++ exception, which lasts as long as this. */
    public static final class Caught {
        private final long block;

        private Caught(long block) {
            this.block = block;
            Claim.ofBlock(this, block);
        }

        public <T extends @Nullable NativeObject> T copy(LongFunction<T> copier) {
            try {
                return copier.apply(block);
            } finally {
                Jdk.keepReachable(this);
            }
        }
    }

    private final Supplier<List<Kind>> kinds;
    private final Map<String, Optional<Kind>> byType = new ConcurrentHashMap<>();

    /** Takes the classes, each before its bases. */
    public Exceptions(Library library, Supplier<List<Kind>> kinds) {
        this.kinds = kinds;
        Failures.translateWith(library.shim(), this);
    }

    @Override
    public NativeException translate(String type, String message, long exception) {
        Caught caught = new Caught(exception);
        if (!byType.containsKey(type)) {
            byType.put(
                    type,
                    kinds.get().stream().filter(each -> isOf(caught, each)).findFirst());
        }
        return byType.getOrDefault(type, Optional.empty())
                .map(each -> each.factory().make(type, messageOf(caught, each, message), caught))
                .orElseGet(() -> new NativeException(type, message));
    }

    private static String messageOf(Caught caught, Kind kind, String otherwise) {
        Function<NativeObject, String> message = kind.message();
        if (message == null) {
            return otherwise;
        }
        try (NativeObject copy = caught.copy(kind.copier())) {
            String text = copy == null ? "" : message.apply(copy);
            return text.isEmpty() ? otherwise : text;
        } catch (NativeException | NativeUnavailableException noText) {
            return otherwise;
        }
    }

    private static boolean isOf(Caught caught, Kind kind) {
        try (NativeObject copy = caught.copy(kind.copier())) {
            return copy != null;
        } catch (NativeUnavailableException notOnThisPlatform) {
            return false;
        }
    }
}
