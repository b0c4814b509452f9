package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.emit.Table;
import dev.gatun.model.Access;
import dev.gatun.model.Api;
import dev.gatun.model.ApiFile;
import dev.gatun.model.Method;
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
        List<Method> methods = methods(read(new Case("core-shortcuts").header()))
                .filter(method -> method.name().matches("(critical|field|plain)_.*"))
                .toList();
        assertThat(methods)
                .hasSizeGreaterThan(40)
                .allSatisfy(method -> assertThat(method.name()).startsWith(way(method) + "_"));
    }

    @Test
    void aDefaultArgumentIsCodeThatTheBodyDoesNotShow() throws IOException {
        Api api = read(
                Files.writeString(work.resolve("demo.hpp"), "int slow(); inline int f(int n = slow()) { return n; }"));
        assertThat(methods(api)
                        .filter(method -> method.name().equals("f"))
                        .map(method -> method.signature() + " " + way(method)))
                .containsExactlyInAnyOrder("f(int) critical", "f() plain");
    }

    @Test
    void aShortcutThatOnePlatformLacksIsTakenOnNone() throws IOException {
        Api first = read(Files.writeString(work.resolve("demo.hpp"), """
                inline int everywhere() { return 1; }
                inline int f() { return 1; }
                class C { int n; public: int get() const { return n; } };
                """));
        Api second = read(Files.writeString(work.resolve("demo.hpp"), """
                inline int everywhere() { return 1; }
                int f();
                class C { int n; public: int get() const; };
                """));
        String host = first.platforms().getFirst();
        Api elsewhere = ApiFile.read(Files.writeString(
                work.resolve("demo.api"), ApiFile.write(second).replace(host, "linux-x86_64-cuda")));
        assertThat(methods(first.updatedWith(elsewhere)).map(method -> method.name() + " " + way(method)))
                .contains("everywhere critical", "f plain", "get plain");
    }

    private Api read(Path header) {
        return JavaSide.read(header, List.of(), List.of(), null, work).api();
    }

    private static Stream<Method> methods(Api api) {
        return new Table(api)
                .rows.stream()
                        .map(Table.Row::declaration)
                        .filter(Method.class::isInstance)
                        .map(Method.class::cast);
    }

    private static String way(Method method) {
        if (method.access() instanceof Access.Getter) {
            return "field";
        }
        return method.is(Method.Flag.CRITICAL) ? "critical" : "plain";
    }
}
