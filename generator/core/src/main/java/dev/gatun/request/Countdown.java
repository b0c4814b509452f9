package dev.gatun.request;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Tells how many of a known number of pieces are done, and how long the rest should take at the pace so far. */
public final class Countdown {
    private final Progress progress;
    private final String verb;
    private final int total;
    private final String pieces;
    private final LongSupplier nanos;
    private final long began;
    private int done;

    public Countdown(Progress progress, String verb, int total, String pieces) {
        this(progress, verb, total, pieces, System::nanoTime);
    }

    Countdown(Progress progress, String verb, int total, String pieces, LongSupplier nanos) {
        this.progress = progress;
        this.verb = verb;
        this.total = total;
        this.pieces = pieces;
        this.nanos = nanos;
        began = nanos.getAsLong();
    }

    public synchronized void advance(int more) {
        done += more;
        progress.update(verb + " " + done + " of " + total + " " + pieces + (done < total ? timeLeft() : ""));
    }

    private String timeLeft() {
        long seconds = Duration.ofNanos(nanos.getAsLong() - began)
                .multipliedBy(total - done)
                .dividedBy(done)
                .toSeconds();
        return ", about " + (seconds < 90 ? Math.max(1, seconds) + " s" : (seconds + 30) / 60 + " min") + " left";
    }
}
