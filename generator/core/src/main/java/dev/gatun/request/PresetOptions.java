package dev.gatun.request;

import java.util.List;

/**
 * What a preset can say of a library, and flags cannot.
 *
 * @param forJavaCpp whether it was written for JavaCPP, and so may count on the standard headers that that includes
 * @param excluded headers that are not bound though a bound one includes them, by their names on the include path
 * @param cHeaders those of the headers that are included as {@code extern "C"}
 * @param parserMacros those of the defines that JavaCPP would give only to its parser, and not to the compiler
 * @param systemLibraries sonames that need not be found to be bundled
 */
public record PresetOptions(
        boolean forJavaCpp,
        List<String> excluded,
        List<String> cHeaders,
        List<String> parserMacros,
        List<String> systemLibraries,
        List<Lender> lenders,
        List<Part> parts,
        List<JavaEdit> edits) {
    public static final PresetOptions NONE =
            new PresetOptions(false, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    /**
     * Another binding, whose native jar has libraries that this one needs too.
     *
     * @param libraries those that it links, as for {@code -l}
     */
    public record Lender(String name, String javaPackage, List<String> libraries) {}

    /**
     * A package and a global class for some of the headers.
     *
     * @param headers how their names start
     */
    public record Part(List<String> headers, String javaPackage, String globalClass) {}
}
