package dev.gatun.cli;

import com.google.gson.JsonObject;
import dev.gatun.request.Reporter;
import java.io.PrintWriter;

/**
 * Tells a build tool how a run goes, in a line of JSON for each event: {@code {"event":"warning","text":"..."}}.
 *
 * <p>{@code started} comes first, then any number of {@code info} and {@code warning}, then {@code finished} or {@code
 * failed}. If neither of those comes, the generator crashed.
 */
record EventReporter(PrintWriter out) implements Reporter {
    void started() {
        send("started", "");
    }

    @Override
    public void info(String message) {
        send("info", message);
    }

    @Override
    public void warn(String message) {
        send("warning", message);
    }

    void failed(String message) {
        send("failed", message);
    }

    void finished() {
        send("finished", "");
    }

    private void send(String event, String text) {
        JsonObject line = new JsonObject();
        line.addProperty("event", event);
        line.addProperty("text", text);
        out.println(line);
        out.flush();
    }
}
