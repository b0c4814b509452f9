package dev.gatun.read.context;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Location;
import dev.gatun.cpp.Faults;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads each declaration under {@link Faults}. If that throws, what it recorded is taken back, the probes that it asked
 * are forgotten, and the report gets a line. The answer to a probe is handled under the guard of whatever asked.
 */
public final class Guard {
    private final DeclarationsBuilder builder;
    private final BiConsumer<Runnable, Consumer<String>> faults;

    /** Reports a fault of the declaration that is being read. */
    private @Nullable Consumer<String> current;

    public Guard(DeclarationsBuilder builder) {
        this(builder, Faults::guard);
    }

    Guard(DeclarationsBuilder builder, BiConsumer<Runnable, Consumer<String>> faults) {
        this.builder = builder;
        this.faults = faults;
    }

    public void declaration(Cursor cursor, Runnable work) {
        // The cursor may be gone by the time that a probe is answered.
        Location place = cursor.location();
        StringBuilder name = new StringBuilder(cursor.name());
        for (Cursor at = cursor.parent(); at.exists() && at.kind() != CursorKind.TRANSLATION_UNIT; at = at.parent()) {
            name.insert(0, at.kind().isTransparent() ? "" : at.name() + "::");
        }
        declaration(new Origin(place.file(), place.line(), "", false), name.toString(), work);
    }

    public void declaration(Origin origin, String cppName, Runnable work) {
        run(work, fault -> builder.unbound(origin, cppName, Unbound.Reason.FAULT, fault));
    }

    /** Reads an instance, which has no place of its own. */
    public void declaration(String cppName, Runnable work) {
        declaration(new Origin("", 0, "", false), cppName, work);
    }

    /** Reads a class or an enum. If nothing is left of it, whatever uses it is reported too. */
    public void type(Named type, Runnable work) {
        run(work, fault -> {
            Unbound line = new Unbound("", 0, type.display(), Unbound.Reason.FAULT, fault);
            builder.unbound(line);
            if (!builder.classes().containsKey(type) && !builder.enums().containsKey(type)) {
                builder.refusals().put(type, line);
            }
        });
    }

    /** Returns the handler of a probe that is being asked now. */
    public <T> Consumer<T> later(Consumer<T> handler) {
        Consumer<String> report = current;
        if (report == null) {
            return handler;
        }
        AtomicBoolean forgotten = new AtomicBoolean();
        builder.journal().note(() -> forgotten.set(true));
        return answer -> {
            if (!forgotten.get()) {
                run(() -> handler.accept(answer), report);
            }
        };
    }

    private void run(Runnable work, Consumer<String> report) {
        Consumer<String> outer = current;
        current = report;
        try {
            faults.accept(() -> builder.journal().allOrNothing(work), report);
        } finally {
            current = outer;
        }
    }
}
