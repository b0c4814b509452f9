package dev.gatun.request;

/** Where progress and warnings go; never standard output, which belongs to the result. */
public interface Reporter {
    void info(String message);

    void warn(String message);

    /** Announces a step that may take long. */
    default void step(String message) {
        info(message);
    }

    /** Returns what hears how far the current step has come. */
    default Progress progress() {
        return Progress.to(this);
    }
}
