package dev.gatun.project;

import java.util.Map;
import java.util.TreeMap;

/**
 * What a {@link Survey} found.
 *
 * @param states the size and time of each file and folder that was looked at, or looked for
 */
record Snapshot(String fingerprint, Map<String, String> states) {
    Snapshot and(Snapshot later) {
        Map<String, String> both = new TreeMap<>(states);
        both.putAll(later.states);
        return new Snapshot(fingerprint + later.fingerprint, both);
    }
}
