package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.clang.Libclang;
import dev.gatun.clang.LlvmTool;
import dev.gatun.clang.UserCache;
import dev.gatun.tests.Run;
import dev.gatun.toolchain.Binaries;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks by inspection what macOS checks when it loads a library, since nothing here can run one. */
record MachO(Path file) {
    private static final Path PACKAGES = UserCache.folder(System.getenv()).resolve("packages");
    private static final String SYSTEM = "/usr/lib/libSystem.B.dylib";
    private static final String LIBCXX = "/usr/lib/libc++.1.dylib";

    /** Every Mac has these, but nothing here lists their exports. */
    private static final Pattern UNLISTED =
            Pattern.compile("/System/Library/Frameworks/.*|/usr/lib/libobjc\\.A\\.dylib");

    /** Returns a preset's jar for macOS. */
    static Path jarOf(List<Path> classPath, String preset) {
        return classPath.stream()
                .filter(path -> path.getFileName().toString().matches(preset + "-.*-macosx-arm64\\.jar"))
                .findFirst()
                .orElseThrow();
    }

    /** Extracts the libraries beside an index in a jar, and checks them. */
    static void assertLoadable(Path jar, String index, Path folder) throws IOException, NoSuchAlgorithmException {
        unpack(jar, index.substring(0, index.lastIndexOf('/')), folder);
        assertLoadable(folder.resolve(Path.of(index).getFileName()));
    }

    /** Puts OpenBLAS where the loader puts it for a preset that borrows it: beside that preset's libraries. */
    static void lendOpenBlas(List<Path> classPath, Path folder) throws IOException {
        unpack(jarOf(classPath, "openblas"), "dev/gatun/openblas/macosx-arm64", folder);
    }

    private static void unpack(Path jar, String from, Path folder) throws IOException {
        try (FileSystem entries = FileSystems.newFileSystem(jar);
                Stream<Path> files = Files.list(entries.getPath(from))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName().toString()), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /** Checks the libraries that the index lists, and that the last of them is a shim. */
    static void assertLoadable(Path index) throws IOException, NoSuchAlgorithmException {
        List<String> lines = Files.readAllLines(index);
        for (String name : lines.subList(1, lines.size())) {
            MachO library = new MachO(index.resolveSibling(name));
            assertThat(library.headers()).containsPattern("MH_MAGIC_64 +ARM64 .* DYLIB .*TWOLEVEL");
            library.assertSigned();
            library.assertFindsItsNeighbours(lines.subList(1, lines.indexOf(name)));
            library.assertImportsResolve();
        }
        assertThat(Binaries.exports(index.resolveSibling(lines.getLast()))).contains("_gatun_table");
    }

    /** Apple silicon kills a process that maps a page whose hash is not the one in the code directory. */
    private void assertSigned() throws IOException, NoSuchAlgorithmException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        List<MatchResult> commands = matches("LC_CODE_SIGNATURE\\s+cmdsize \\d+\\s+dataoff (\\d+)", headers());
        assertThat(commands).as("signatures of %s", file).hasSize(1);
        int signature = Integer.parseInt(commands.getFirst().group(1));
        int directory = signature + bytes.getInt(signature + 16);
        assertThat(bytes.getInt(directory)).isEqualTo(0xfade0c02);
        assertThat(bytes.getInt(directory + 32)).as("the signed length").isEqualTo(signature);

        int hashes = directory + bytes.getInt(directory + 16);
        int hashSize = bytes.get(directory + 36);
        int pageSize = 1 << bytes.get(directory + 39);
        MessageDigest digest = MessageDigest.getInstance(hashSize == 20 ? "SHA-1" : "SHA-256");
        for (int start = 0, hash = hashes; start < signature; start += pageSize, hash += hashSize) {
            digest.update(bytes.array(), start, Math.min(pageSize, signature - start));
            assertThat(digest.digest())
                    .as("the page of %s at %d", file, start)
                    .isEqualTo(Arrays.copyOfRange(bytes.array(), hash, hash + hashSize));
        }
    }

    /** For an {@code @rpath} name, macOS takes a library that is loaded already before it searches. */
    private void assertFindsItsNeighbours(List<String> loadedEarlier) {
        Binaries.Linkage linkage = Binaries.linkage(file);
        assertThat(linkage.name()).contains("@rpath/" + file.getFileName());
        List<String> searched = matches("LC_RPATH\\s+cmdsize \\d+\\s+path (\\S+)", headers()).stream()
                .map(match -> match.group(1))
                .toList();
        if (file.getFileName().toString().startsWith("libgatun_")) {
            assertThat(searched).containsExactly("@loader_path");
        } else if (searched.stream().noneMatch(path -> path.startsWith("@loader_path"))) {
            assertThat(linkage.needed())
                    .as("what %s needs, and cannot find beside itself", file)
                    .filteredOn(name -> Files.exists(neighbour(name)))
                    .isSubsetOf(
                            loadedEarlier.stream().map(name -> "@rpath/" + name).toList());
        }
        assertThat(linkage.needed())
                .allMatch(name -> name.equals(SYSTEM)
                        || name.equals(LIBCXX)
                        || UNLISTED.matcher(name).matches()
                        || Files.exists(neighbour(name)));
    }

    private void assertImportsResolve() throws IOException {
        String imports = tool(LlvmTool.NM, "--undefined-only", "--format=darwin");
        Map<String, Set<String>> byLibrary = matches("external (\\S+) \\(from (\\S+)\\)", imports).stream()
                .collect(Collectors.groupingBy(
                        match -> match.group(2), Collectors.mapping(match -> match.group(1), Collectors.toSet())));
        assertThat(imports.lines()).isNotEmpty().allMatch(line -> line.contains("(from "));
        // These include the libraries that are linked weakly, and so are not needed.
        List<MatchResult> used =
                matches("\\t(\\S+) \\(compatibility", tool(LlvmTool.OBJDUMP, "--macho", "--dylibs-used"));
        for (Map.Entry<String, Set<String>> wanted : byLibrary.entrySet()) {
            String library = used.stream()
                    .map(match -> match.group(1))
                    .filter(name -> (name + ".").contains("/" + wanted.getKey() + "."))
                    .findFirst()
                    .orElseThrow();
            if (!UNLISTED.matcher(library).matches()) {
                assertThat(exportsOf(library)).as("the exports of %s", library).containsAll(wanted.getValue());
            }
        }
    }

    private Set<String> exportsOf(String installName) throws IOException {
        return switch (installName) {
            case LIBCXX -> Binaries.exports(PACKAGES.resolve("libcxx-osx-arm64/lib/libc++.1.0.dylib"));
            case SYSTEM ->
                matches("[\\w$.]+", Files.readString(PACKAGES.resolve("zig/lib/zig/libc/darwin/libSystem.tbd")))
                        .stream()
                        .map(MatchResult::group)
                        .collect(Collectors.toSet());
            default -> Binaries.exports(neighbour(installName));
        };
    }

    private Path neighbour(String installName) {
        return file.resolveSibling(installName.replaceFirst("^@rpath/", ""));
    }

    private String headers() {
        return tool(LlvmTool.OBJDUMP, "--macho", "--private-headers");
    }

    private String tool(LlvmTool tool, String option, String format) {
        return Run.of(List.of(Libclang.executable(tool), option, format, file), Map.of())
                .output();
    }

    private static List<MatchResult> matches(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().toList();
    }
}
