package dev.gatun.cli;

import dev.gatun.request.Progress;
import dev.gatun.request.Reporter;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/** Prints as {@link ConsoleReporter} does, and during a step keeps a last line up to date. */
final class TerminalReporter implements Reporter, AutoCloseable {
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintWriter err;
    private final Reporter lines;
    private final Timer timer = new Timer(true);
    private @Nullable String state;
    private long began = System.nanoTime();

    TerminalReporter(PrintWriter err) {
        this.err = err;
        lines = new ConsoleReporter(err);
    }

    @Override
    public synchronized void step(String message) {
        info(message);
        state = "working";
        began = System.nanoTime();
    }

    /** Starts to redraw by itself, since clang and the compiler can be silent for a minute. */
    TerminalReporter ticking() {
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        draw();
                    }
                },
                1_000,
                1_000);
        return this;
    }

    @Override
    public Progress progress() {
        return this::update;
    }

    @Override
    public synchronized void info(String message) {
        erase();
        lines.info(message);
    }

    @Override
    public synchronized void warn(String message) {
        erase();
        lines.warn(message);
    }

    @Override
    public synchronized void close() {
        timer.cancel();
        erase();
    }

    private synchronized void update(String now) {
        state = now;
        draw();
    }

    private synchronized void draw() {
        if (state != null) {
            err.print(ERASE_LINE + "  " + state + " ("
                    + Duration.ofNanos(System.nanoTime() - began).toSeconds() + " s)");
            err.flush();
        }
    }

    private void erase() {
        if (state != null) {
            state = null;
            err.print(ERASE_LINE);
            err.flush();
        }
    }
}
