package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.callbacks.UpcallHandler;
import dev.gatun.runtime.internal.callbacks.UpcallTarget;
import dev.gatun.runtime.internal.calls.Shim;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The handle of a lambda that captures the object which holds it. While the only copy of its {@code std::function} lies in that
 * object, the object's wrapper keeps the lambda and this handle is weak. So the two can be collected together.
 */
public final class HeldLambda extends UpcallTarget implements Reviews.Subject {
    /** The words of a {@code gatun::Copies}: how many there are, and the exclusive or of their addresses. */
    private static final long COUNT = 0;

    private static final long PLACES = 8;

    /** What the holder's wrapper has of it. */
    record Owned(HeldLambda handle, Object lambda) {}

    private final WeakReference<Wrapper> holder;
    private long copies;
    private volatile boolean used = true;

    private HeldLambda(Shim shim, UpcallHandler<?> handler, Object lambda, Wrapper holder) {
        super(shim, handler, lambda, new WeakReference<>(lambda));
        this.holder = new WeakReference<>(holder);
    }

    /** Returns null unless Java alone owns the holder, and the lambda refers to it. */
    public static @Nullable HeldLambda of(Shim shim, UpcallHandler<?> handler, Object lambda, Wrapper holder) {
        return holder.claim != null && holder.claim.isSole() && Captures.reach(lambda, holder)
                ? new HeldLambda(shim, handler, lambda, holder)
                : null;
    }

    /** Takes the address of the count, which lasts until this handle is released. */
    public void watch(long counter, Wrapper object) {
        synchronized (this) {
            copies = counter;
        }
        Attachments attachments = object.attached();
        synchronized (attachments) {
            List<Owned> more = new ArrayList<>(attachments.lambdas());
            more.add(new Owned(this, target()));
            attachments.lambdas(more);
        }
        object.watchUses();
        Reviews.watch(this);
        Reviews.added();
    }

    /** Any call on the holder may move the function out of it. */
    static void used(Attachments attachments) {
        for (Owned each : attachments.lambdas()) {
            if (!each.handle().used) {
                each.handle().pin(each.lambda());
            }
        }
    }

    private synchronized void pin(Object lambda) {
        used = true;
        keep(copies == 0 ? null : lambda);
    }

    @Override
    public synchronized void review() {
        Wrapper object = holder.get();
        if (object == null || copies == 0 || object.closed) {
            Reviews.forget(this);
        } else if (used) {
            used = false;
        } else {
            keep(isOnlyIn(object) ? null : targetIfAlive());
        }
        Jdk.keepReachable(object);
    }

    /** A small function lies inside its {@code std::function}, and otherwise that points to it. */
    private boolean isOnlyIn(Wrapper object) {
        long place = RawMemory.get64(copies + PLACES);
        // The holder's destructor releases this handle before its memory goes, and so waits for this lock.
        return object.claim().isSole()
                && RawMemory.get64(copies + COUNT) == 1
                && (Sources.contains(object, place)
                        || LongStream.of(OwnBytes.wordsOf(object)).anyMatch(word -> word == place));
    }

    /** Only the destructor of its holder, or a thread that this is about to stop, can call it by then. */
    @Override
    protected boolean isForgotten() {
        return targetIfAlive() == null;
    }

    @Override
    protected void released() {
        synchronized (this) {
            copies = 0;
            keep(null);
        }
        Reviews.forget(this);
        Wrapper object = holder.get();
        Attachments attachments = object == null ? null : object.attachments;
        if (attachments != null) {
            synchronized (attachments) {
                attachments.lambdas(attachments.lambdas().stream()
                        .filter(each -> !equals(each.handle()))
                        .toList());
            }
        }
    }
}
