package dev.gatun.runtime.glue;

import dev.gatun.runtime.NativeException;
import dev.gatun.runtime.NativeUnavailableException;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The bound exception classes of one library. The C++ half is in {@code exceptions.hpp}. */
public final class Exceptions {
    /** Weak, since the library's own class holds each and its loader may be dropped. */
    private static final Map<Long, WeakReference<Exceptions>> BY_TABLE = new ConcurrentHashMap<>();

    /** Makes the Java exception of one class. */
    @FunctionalInterface
    public interface Factory {
        NativeException make(String type, String message, Caught caught);
    }

    /** One class; {@code copier} returns a copy of an exception that is of it, and null for any other. */
    public record Kind(LongFunction<@Nullable NativeObject> copier, Factory factory) {}

    /** A C++ exception, which lasts as long as this. */
    public static final class Caught {
        private final long block;

        private Caught(long block) {
            this.block = block;
            Ownership.ofBlock(this, block);
        }

        public <T extends @Nullable NativeObject> T copy(LongFunction<T> copier) {
            try {
                return copier.apply(block);
            } finally {
                Calls.fence(this);
            }
        }
    }

    private final Supplier<List<Kind>> kinds;
    private final Map<String, Optional<Kind>> byType = new ConcurrentHashMap<>();

    /** Takes the classes, each before its bases. */
    public Exceptions(Library library, Supplier<List<Kind>> kinds) {
        this.kinds = kinds;
        BY_TABLE.put(library.table(), new WeakReference<>(this));
    }

    /** Makes the exception for a failure. Only the shim of a library with such classes has its fifth word. */
    static NativeException of(Library library, String type, String message, long failure) {
        WeakReference<Exceptions> registered = BY_TABLE.get(library.table());
        Exceptions own = registered == null ? null : registered.get();
        if (own == null || Block.word(failure, 4) == 0) {
            return new NativeException(type, message);
        }
        Caught caught = new Caught(Block.word(failure, 4));
        Block.setWord(failure, 4, 0);
        if (!own.byType.containsKey(type)) {
            own.byType.put(
                    type,
                    own.kinds.get().stream().filter(each -> isOf(caught, each)).findFirst());
        }
        return own.byType
                .getOrDefault(type, Optional.empty())
                .map(each -> each.factory().make(type, message, caught))
                .orElseGet(() -> new NativeException(type, message));
    }

    private static boolean isOf(Caught caught, Kind kind) {
        try (NativeObject copy = caught.copy(kind.copier())) {
            return copy != null;
        } catch (NativeUnavailableException notOnThisPlatform) {
            return false;
        }
    }
}
