package dev.gatun.request;

/** Where progress and warnings go; never standard output, which belongs to the result. */
public interface Reporter {
    void info(String message);

    void warn(String message);
}
