package dev.gatun.cli;

import dev.gatun.request.Reporter;
import java.io.PrintWriter;

/** Prints progress and warnings, a line each. */
record ConsoleReporter(PrintWriter err) implements Reporter {
    @Override
    public void info(String message) {
        err.println(message);
    }

    @Override
    public void warn(String message) {
        err.println("warning: " + message);
    }
}
