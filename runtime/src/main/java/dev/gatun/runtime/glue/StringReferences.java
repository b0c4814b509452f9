package dev.gatun.runtime.glue;

import dev.gatun.runtime.NativeString;
import dev.gatun.runtime.hooks.Bytes;
import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.lifetimes.Source;
import dev.gatun.runtime.internal.lifetimes.Sources;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@code std::string} that a call returned by non-const pointer or reference. The C++ half is in {@code strings.hpp}. */
public final class StringReferences {
    private StringReferences() {}

    private static final class Target implements Bytes {
        final Library library;
        final long[] words;
        final Source[] owners;

        Target(Library library, long[] words, Source[] owners) {
            this.library = library;
            this.words = words;
            this.owners = owners;
        }

        @Override
        public byte[] get() {
            return Results.bytes(call(words[1], 0));
        }

        @Override
        public void set(byte[] content) {
            try (Frame frame = Frame.open()) {
                call(words[2], frame.bytes(content));
            }
        }

        private long call(long thunk, long argument) {
            if (!Stream.of(owners).allMatch(Source::isLive)) {
                throw new IllegalStateException("This string refers into an object that was closed or resized");
            }
            try {
                return library.shim().checked(Downcalls.narrow(thunk, words[0], argument, 0));
            } finally {
                Jdk.keepReachable(this);
            }
        }
    }

    public static @Nullable NativeString fromWord(Library library, long block, @Nullable Object... sources) {
        return block == 0
                ? null
                : NativeString.$over(new Target(
                        library,
                        (long[]) Results.primitives(block, Element.LONG),
                        Sources.ofAddress().add(sources, true).toArray()));
    }
}
