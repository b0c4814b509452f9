package dev.gatun.toolchain;

import dev.gatun.clang.Libclang;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The clang that comes with Gatun, as a stand-in for GCC on Linux. It compiles thunks in about half the time, and has
 * tried each already. It uses GCC's headers, and GCC still compiles the user's sources and links.
 */
final class OwnClang {
    static final String VERSION = "Gatun's clang";

    private static final Pattern GCC_VERSION = Pattern.compile("gcc version (\\d+)");

    /** The flags that mean the same to both, and need none of a compiler's own libraries. */
    private static final Pattern COMMON_FLAG = Pattern.compile("-(?:O[0-3sg]?|g[0-3]?|[DUI].+|pthread)");

    /** Clang would pass arguments in other registers for these. GCC ignores them, and has built the libraries. */
    private static final List<String> CONVENTIONS =
            List.of("trivial_abi", "preserve_most", "preserve_all", "preserve_none");

    /** Later versions of both put more of a template's head into its symbols. */
    private static final int LAST_GCC_WITH_OLD_SYMBOLS = 13;

    private OwnClang() {}

    /** Returns nothing if the user chose the compiler, or gave it flags that only it may know. */
    static Optional<GnuCompiler> inPlaceOf(GnuCompiler gcc, Toolchain toolchain) {
        CompilerFacts facts = gcc.facts();
        Matcher version = GCC_VERSION.matcher(facts.version());
        if (gcc.platform().os() != Platform.Os.LINUX
                || !version.find()
                || gcc.environment().get("CXX").isPresent()
                || !gcc.environment().words("CXXFLAGS").stream().allMatch(COMMON_FLAG.asMatchPredicate())) {
            return Optional.empty();
        }
        boolean oldSymbols = Integer.parseInt(version.group(1)) <= LAST_GCC_WITH_OLD_SYMBOLS;
        return Libclang.compiler().map(program -> {
            Command driver = Command.of(program)
                    .with(toolchain.clangArguments())
                    .with("-fno-addrsig", "-fno-ident")
                    .with(oldSymbols ? List.of("-fclang-abi-compat=17") : List.of())
                    .with(CONVENTIONS.stream()
                            .flatMap(name -> Stream.of(name, "__" + name + "__"))
                            .map(name -> "-D" + name + "=gatun_" + name)
                            .toList());
            CompilerFacts own = new CompilerFacts(
                    program.toString(),
                    VERSION,
                    facts.triple(),
                    facts.defines(),
                    toolchain.systemIncludeRoots(),
                    List.of(),
                    facts.libraryPath());
            return new GnuCompiler(gcc.platform(), driver, Optional.empty(), own, gcc.environment());
        });
    }
}
