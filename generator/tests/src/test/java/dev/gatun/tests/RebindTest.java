package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cache.Fingerprint;
import dev.gatun.cli.WarmGatun;
import dev.gatun.tests.EditedHeader.Edit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A bind that keeps the last one's work gives the same bytes as one that starts with the API file alone. */
class RebindTest {
    private static final List<Edit> ALL = List.of(Edit.values());
    private static final List<Edit> LOCAL = ALL.subList(0, ALL.indexOf(Edit.NEW_OVERLOAD));

    @TempDir
    Path folder;

    private int colds;

    @Test
    void afterLocalEditsAndThenAnother() throws IOException {
        Random random = new Random(1);
        EditedHeader header = new EditedHeader(random);
        bind(header, folder.resolve("kept"));

        Map<Path, Long> before = shards();
        assertSameAsCold(header, List.of(Edit.BODY, Edit.COMMENT));
        assertThat(before).hasSizeGreaterThan(1);
        assertThat(shards().entrySet())
                .filteredOn(shard -> !before.entrySet().contains(shard))
                .hasSize(1);

        assertSameAsCold(header, LOCAL);
        assertSameAsCold(header, List.of(ALL.get(LOCAL.size() + random.nextInt(ALL.size() - LOCAL.size()))));
    }

    @Tag("platforms")
    @Tag("full")
    @Test
    void afterEachKindOfEditInARandomOrder() throws IOException {
        Random random = new Random(Long.getLong("seed", 2));
        EditedHeader header = new EditedHeader(random);
        bind(header, folder.resolve("kept"));
        List<Edit> edits = new ArrayList<>(ALL);
        Collections.shuffle(edits, random);
        for (Edit edit : edits) {
            assertSameAsCold(header, List.of(LOCAL.get(random.nextInt(LOCAL.size())), edit));
        }
    }

    private void assertSameAsCold(EditedHeader header, List<Edit> edits) throws IOException {
        Path kept = folder.resolve("kept");
        Path cold = Files.createDirectory(folder.resolve("cold" + colds++));
        Files.copy(kept.resolve("demo.api"), cold.resolve("demo.api"));
        edits.forEach(header::apply);

        bind(header, kept);
        bind(header, cold);

        assertThat(published(kept))
                .as("after %s", edits)
                .isEqualTo(published(cold))
                .containsKey("demo.jar");
    }

    private void bind(EditedHeader header, Path out) throws IOException {
        Path file = Files.writeString(
                Files.createDirectories(folder.resolve("include")).resolve("demo.hpp"), header.text());
        WarmGatun.run(List.of("bind", file, "--package", "demo", "--name", "demo", "--out", out))
                .output();
    }

    private static Map<String, String> published(Path out) throws IOException {
        Map<String, String> digests = new TreeMap<>();
        try (Stream<Path> files = Files.walk(out)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = out.relativize(file).toString();
                if (!name.startsWith(".")) {
                    digests.put(
                            name, new Fingerprint().addContents(List.of(file)).finish());
                }
            }
        }
        return digests;
    }

    private Map<Path, Long> shards() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("kept"))) {
            return files.filter(file -> file.getFileName().toString().matches("shim_.*\\.obj"))
                    .collect(
                            Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
        }
    }
}
