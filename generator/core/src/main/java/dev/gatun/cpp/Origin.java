package dev.gatun.cpp;

/**
 * Where a declaration stands, and what its author said of it.
 *
 * @param comment as written, with its markers
 */
public record Origin(String file, int line, String comment, boolean deprecated) {
    /** Of what only a preset names. */
    public static final Origin PRESET = new Origin("preset", 0, "", false);

    public Origin withoutComment() {
        return new Origin(file, line, "", false);
    }
}
