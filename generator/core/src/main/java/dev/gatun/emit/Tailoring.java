package dev.gatun.emit;

import dev.gatun.crossing.Buffer;
import dev.gatun.model.Declaration;
import dev.gatun.model.Method;
import dev.gatun.request.JavaTarget;

/** What a preset and a project ask of the Java, matched with one API. */
record Tailoring(Mixins mixins, Edits edits, int release, boolean casts, boolean critical) {
    boolean includes(Declaration declaration) {
        return release >= JavaTarget.WITH_SEGMENTS
                || !(declaration instanceof Method method
                        && method.parameterTypes().contains(Buffer.SEGMENT));
    }
}
