package dev.gatun.client;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import org.jspecify.annotations.Nullable;

/** Follows the generator's events, each a line of JSON: logs progress as it comes, and remembers how the run ended. */
final class Events {
    private final BuildTool tool;
    private boolean started;
    private boolean finished;
    private @Nullable String failure;

    Events(BuildTool tool) {
        this.tool = tool;
    }

    void accept(String line) {
        JsonObject event = parse(line);
        if (event == null) {
            tool.info().accept(line);
            return;
        }
        String text = event.get("text").getAsString();
        switch (event.get("event").getAsString()) {
            case "started" -> started = true;
            case "finished" -> finished = true;
            case "failed" -> failure = text;
            case "warning" -> text.lines().forEach(tool.warn());
            default -> text.lines().forEach(tool.info());
        }
    }

    /** Returns nothing for a line that is no event. The JVM itself may print some, as when it cannot start. */
    private static @Nullable JsonObject parse(String line) {
        try {
            return JsonParser.parseString(line) instanceof JsonObject event && event.has("event") && event.has("text")
                    ? event
                    : null;
        } catch (JsonParseException e) {
            return null;
        }
    }

    /** Throws what the tool shows at the end of the build, unless the program {@code java} ended well. */
    void requireSuccess(int status, String java) throws BuildFailure {
        if (failure != null) {
            throw new BuildFailure(failure);
        }
        // A signal gives 128 and more, and on Windows a fault gives a negative status.
        if (status > 128 || status < 0) {
            throw new BuildFailure("The generator crashed or was killed, with status " + status
                    + ": most likely inside clang, or for want of memory. Earlier output is unchanged. Bind fewer"
                    + " headers to find the one at fault.");
        }
        if (!started) {
            throw new BuildFailure("The generator did not start, and the reason is above. Gatun needs JDK "
                    + Generator.OLDEST_JAVA + " or later: if " + java
                    + " is older, " + tool.howToChooseJdk() + ".");
        }
        if (status != 0 || !finished) {
            throw new BuildFailure("The generator ended with status " + status + ". Its output is above.");
        }
    }
}
