package dev.gatun.map.style;

/** One inference about functions of C. A directive corrects it, and {@code --plain} turns it off by its name. */
interface Rule {
    String name();

    /** Applies what directives say, and if {@code guess} also what the names and types suggest. */
    void apply(Shape shape, boolean guess);
}
