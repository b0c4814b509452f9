package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.NativeBuild;
import dev.gatun.build.Outcome;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class SupportCacheTest {
    @TempDir
    Path folder;

    private int projects;

    @Test
    void anotherProjectCompilesTheSupportUnitOnlyIfItsHeadersOrFlagsDiffer() throws IOException {
        assertThat(compilesSupport("int one() { return 1; }", "")).isTrue();
        assertThat(compilesSupport("int one() { return 1; }", "")).isFalse();
        assertThat(compilesSupport("int one() { return 2; }", "")).isTrue();
        assertThat(compilesSupport("int one() { return 1; }", "-DOTHER")).isTrue();
    }

    @Test
    void aHeaderFromOutsideTheProjectCountsToo() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.h"), "#define ONE 1");
        String flags = "-include " + outside;
        assertThat(compilesSupport("int one() { return ONE; }", flags)).isTrue();
        assertThat(compilesSupport("int one() { return ONE; }", flags)).isFalse();

        Files.writeString(outside, "#define ONE 2");
        assertThat(compilesSupport("int one() { return ONE; }", flags)).isTrue();
    }

    @Test
    void aCacheThatCannotBeWrittenCostsOnlyTime() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("cache")).resolve("support"), "not a folder");
        assertThat(compilesSupport("int one() { return 1; }", "")).isTrue();
        assertThat(compilesSupport("int one() { return 1; }", "")).isTrue();
    }

    private boolean compilesSupport(String header, String flags) throws IOException {
        Path root = Files.createDirectory(folder.resolve("project" + projects++));
        Path log = root.resolve("log");
        Path launcher =
                Files.writeString(folder.resolve("launcher"), "#!/bin/sh\necho \"$@\" >>'" + log + "'\nexec \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.put("GATUN_CACHE", folder.resolve("cache").toString());
        environment.put(Toolchain.LAUNCHER, launcher.toString());
        environment.put("CXXFLAGS", flags);

        NativeProject project = new NativeProject(root, Toolchain.find(Platform.host(), environment));
        Path include = project.write("include/one.hpp", header).resolveSibling("");
        Path support = project.write("support.cpp", "#include <one.hpp>");
        Path shim = project.write("shim.cpp", "int one(); int two() { return 2 * one(); }");
        assertThat(project.nativeBuild("demo").build(new NativeBuild.Sources(support, List.of(shim), null, include)))
                .isInstanceOf(Outcome.Linked.class);
        return Files.readString(log).contains("support.cpp");
    }
}
