package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.emit.ShimEmitter;
import dev.gatun.emit.ShimOptions;
import dev.gatun.map.Binding;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Api;
import dev.gatun.model.Method;
import dev.gatun.model.Shortcuts;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which functions are called as critical or read as fields without being asked, and above all which are not. */
class ShortcutsTest {
    @TempDir
    Path work;

    @Test
    void eachFunctionIsReachedAsItsNameSays() {
        Binding binding = read(new Case("core-shortcuts").header());

        assertThat(methods(binding).filter(method -> method.name().matches("(critical|field|plain)_.*")))
                .hasSizeGreaterThan(40)
                .allSatisfy(method -> assertThat(method.name()).startsWith(way(method, binding) + "_"));
    }

    @Test
    void aDefaultArgumentIsCodeThatTheBodyDoesNotShow() throws IOException {
        Binding binding = read("int slow(); inline int f(int n = slow()) { return n; }");

        assertThat(methods(binding)
                        .filter(method -> method.name().equals("f"))
                        .map(method -> method.signature() + " " + way(method, binding)))
                .containsExactlyInAnyOrder("f(int) critical", "f() plain");
    }

    @Test
    void onlyTheShimKnowsOfThem() throws IOException {
        Binding quick = read("""
                inline int f() { return 1; }
                class C { int hidden; public: int get() const { return hidden; } };
                """);
        Binding slow = read("""
                inline int f() { int sum = 0; for (int i = 0; i < 2; i++) sum += i; return sum; }
                class C { int renamed; public: int get() const; };
                """);

        assertThat(quick.api().entries()).isEqualTo(slow.api().entries());
        assertThat(shim(quick)).contains("&::C::hidden", "gatun::critical_mark");
        assertThat(shim(slow)).doesNotContain("gatun::Reveal", "gatun::critical_mark");
    }

    private Binding read(String header) throws IOException {
        return read(Files.writeString(work.resolve("demo.hpp"), header));
    }

    private Binding read(Path header) {
        return JavaSide.read(header, List.of(), List.of(), null, work);
    }

    private static String shim(Binding binding) {
        return ShimEmitter.emit(
                        PlatformMerger.merge(binding.api()),
                        binding.shortcuts(),
                        Platform.host().classifier(),
                        "",
                        ShimOptions.WHOLE)
                .units()
                .toString();
    }

    private static Stream<Method> methods(Binding binding) {
        return binding.api().entries().stream()
                .map(Api.Entry::declaration)
                .filter(Method.class::isInstance)
                .map(Method.class::cast);
    }

    private static String way(Method method, Binding binding) {
        return binding.shortcuts()
                .of(method)
                .map(shortcut -> shortcut instanceof Shortcuts.Getter ? "field" : "critical")
                .orElse("plain");
    }
}
