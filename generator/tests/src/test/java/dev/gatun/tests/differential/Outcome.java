package dev.gatun.tests.differential;

/** What became of a Java call. The text is javac's message, or what was logged and then what was thrown. */
record Outcome(Ending ending, String text) {
    enum Ending {
        REJECTED,
        RETURNED,
        THREW,
        CRASHED
    }
}
