package dev.gatun.request;

import java.util.List;

/**
 * What a preset can say of a library, and flags cannot.
 *
 * @param excluded headers that are not bound though a bound one includes them, by their names on the include path
 * @param cHeaders those of the headers that are included as {@code extern "C"}
 * @param systemLibraries sonames that need not be found to be bundled
 */
public record PresetOptions(
        List<String> excluded,
        List<String> cHeaders,
        List<String> systemLibraries,
        List<Part> parts,
        List<JavaEdit> edits) {
    public static final PresetOptions NONE = new PresetOptions(List.of(), List.of(), List.of(), List.of(), List.of());

    /**
     * A package and a global class for some of the headers.
     *
     * @param headers how their names start
     */
    public record Part(List<String> headers, String javaPackage, String globalClass) {}
}
