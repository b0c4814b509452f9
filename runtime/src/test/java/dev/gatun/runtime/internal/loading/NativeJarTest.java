package dev.gatun.runtime.internal.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.runtime.NativeStatus;
import dev.gatun.runtime.NativeStatus.State;
import dev.gatun.runtime.glue.Contract;
import dev.gatun.runtime.internal.access.Host;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No file here is a real library, so these tests see everything up to the load itself, and how that fails. */
class NativeJarTest {
    private static final String CACHE = "org.bytedeco.javacpp.cachedir";

    /** Stands for a generated class, whose loader finds the jars. */
    public static class Binding {}

    /** Stands for a global class, whose library was never shipped. */
    static class Global {
        public static class Library {
            public static final Object $LIB =
                    dev.gatun.runtime.glue.Library.load(Contract.NUMBER, Global.class, "absent", "absent", 0);
        }
    }

    @TempDir
    Path jars;

    @TempDir
    Path cache;

    private URLClassLoader loader;
    private Class<?> generated;

    @BeforeEach
    void openJars() throws ClassNotFoundException, IOException {
        URL classes = Binding.class.getProtectionDomain().getCodeSource().getLocation();
        loader = new URLClassLoader(new URL[] {jars.toUri().toURL(), classes}, null);
        generated = loader.loadClass(Binding.class.getName());
        System.setProperty(CACHE, cache.toString());
    }

    @AfterEach
    void closeJars() throws IOException {
        System.clearProperty(CACHE);
        System.clearProperty("gatun.cuda");
        loader.close();
    }

    private void ship(String classifier, String file, String content) throws IOException {
        Files.writeString(
                Files.createDirectories(jars.resolve("p/" + classifier)).resolve(file), content);
    }

    private void load() {
        Choice.load(generated, "/p/", "demo");
    }

    @Test
    void aMissingJarIsNamedWithItsRemedy() {
        assertThatThrownBy(this::load)
                .isInstanceOf(UnsatisfiedLinkError.class)
                .hasMessageContainingAll(Host.PLATFORM, "demo-platform");
    }

    @Test
    void librariesAreExtractedUnderTheirDigest() throws IOException {
        ship(Host.PLATFORM, "demo.libraries", "abc\nfirst\nshim\n");
        ship(Host.PLATFORM, "first", "one");
        ship(Host.PLATFORM, "shim", "two");

        assertThatThrownBy(this::load).isInstanceOf(UnsatisfiedLinkError.class).hasMessageContaining("first");
        assertThat(cache.resolve("gatun/abc/first")).hasContent("one");
        assertThat(cache.resolve("gatun/abc/shim")).hasContent("two");
    }

    @Test
    void aJarCannotWriteOutsideTheCache() throws IOException {
        ship(Host.PLATFORM, "demo.libraries", "abc\n../escaped\n");

        assertThatThrownBy(this::load).hasMessageContaining("outside the cache: ../escaped");
    }

    @Test
    void thePropertyForCudaIsChecked() {
        System.setProperty("gatun.cuda", "yes");

        assertThatThrownBy(this::load).hasMessageContaining("Use auto, on or off");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
    void aBuildForCudaThatLacksALibraryExtractsNothing() throws IOException {
        ship("linux-x86_64-cuda", "demo.libraries", "abc\nshim\n");
        ship("linux-x86_64-cuda", "demo.notes", "needs libgatun_absent.so.1\n");

        assertThatThrownBy(this::load)
                .hasMessageContainingAll("To run without CUDA", "libgatun_absent.so.1 is not installed");
        assertThat(cache).isEmptyDirectory();
    }

    @Test
    void theStatusOfABindingThatCannotLoadSaysWhy() {
        NativeStatus status = NativeStatus.of(Global.class);

        assertThat(status.state()).isEqualTo(State.MISSING);
        assertThat(status.reason()).contains("absent has no native library");
        assertThatThrownBy(() -> NativeStatus.of(String.class)).isInstanceOf(IllegalArgumentException.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 5_000_000})
    void aDamagedFileIsReplacedWhateverItsSize(int size) throws IOException {
        ship(Host.PLATFORM, "library", "x".repeat(size));
        Path original = jars.resolve("p/" + Host.PLATFORM + "/library");
        Path file = cache.resolve("library");
        NativeJar jar = new NativeJar(generated, "/p/", "demo", Host.PLATFORM);
        Extraction extraction = new Extraction(new Content.Resource(jar, "/p/" + Host.PLATFORM + "/library"), file);
        extraction.run();

        for (String damaged : List.of("", "x".repeat(size - 1), "x".repeat(size - 1) + "y", "x".repeat(size + 1))) {
            Files.writeString(file, damaged);
            extraction.run();
            assertThat(Files.mismatch(file, original)).isEqualTo(-1);
        }
    }
}
