package dev.gatun.client;

import java.util.function.Consumer;

/**
 * What the client needs of Maven or Gradle.
 *
 * @param info logs a line, from any thread
 * @param howToChooseJdk says what to do if the generator's JDK is too old
 */
public record BuildTool(Consumer<String> info, Consumer<String> warn, String howToChooseJdk) {}
