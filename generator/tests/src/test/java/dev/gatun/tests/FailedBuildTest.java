package dev.gatun.tests;

import static dev.gatun.tests.NativeProject.EXPORT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.gatun.build.Outcome.DefinedTwice;
import dev.gatun.build.Outcome.Rejected;
import dev.gatun.build.Outcome.Symbol;
import dev.gatun.build.Outcome.Unresolved;
import dev.gatun.request.InputException;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A failed compile or link is traced to exactly the thunks that cause it, on each target. */
class FailedBuildTest {
    private static final String TARGETS = "dev.gatun.tests.NativeProject#targets";

    @TempDir
    Path temp;

    private NativeProject project(Platform platform) {
        return new NativeProject(temp, Require.toolchain(platform));
    }

    @ParameterizedTest
    @MethodSource(TARGETS)
    void eachMissingSymbolListsTheThunksThatReachIt(Platform platform) {
        tracesMissingSymbols(project(platform), platform);
    }

    /** Clang lays out an ELF object otherwise than GCC does, and a machine that has g++ would never choose it. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void clangsElfObjectsAreTracedAsExactly() {
        Toolchain zig = Require.zig(Platform.LINUX_ARM64);

        tracesMissingSymbols(new NativeProject(temp.resolve("symbols"), zig), zig.platform());
        tracesHandlers(new NativeProject(temp.resolve("handlers"), zig), zig.platform());
    }

    private static void tracesMissingSymbols(NativeProject project, Platform platform) {
        project.write("library.h", """
                #ifdef _MSC_VER
                #define NOINLINE __declspec(noinline)
                #else
                #define NOINLINE __attribute__((noinline))
                #endif
                namespace geo { int direct(int); }
                extern "C" { int deep(int); int at_load(); int for_user(); int supplied(const char*); }
                extern int variable;
                int in_vtable();
                struct Keyless { virtual int f() { return in_vtable(); } virtual ~Keyless() {} };
                struct Keyed { virtual int key(); };
                NOINLINE static int local(int x) { return deep(x) + 1; }
                NOINLINE inline int branches(int x) {
                  switch (x) { case 0: return local(1); case 1: return supplied("a"); case 2: return local(7) * 3;
                               case 3: return supplied("b") + 2; case 4: return local(x) - 9; default: return 0; }
                }
                int helper(int);
                """);
        project.shim.add(project.write("first.cpp", """
                #include "library.h"
                extern "C" {
                int gatun_t_direct(int x) { return geo::direct(x); }
                int gatun_t_twin(int x) { return geo::direct(x); }
                int gatun_t_inline(int x) { return branches(x); }
                int gatun_t_across(int x) { return helper(x); }
                void* gatun_t_keyless() { return new Keyless; }
                void* gatun_t_keyed() { return new Keyed; }
                int gatun_t_cold(int x) { try { return supplied("c"); } catch (...) { return variable; } }
                int gatun_t_fine() { return supplied("d"); }
                int gatun_t_at_load() { return at_load(); }
                }
                """));
        project.shim.add(project.write("table.cpp", EXPORT + """
                #include "library.h"
                int loaded = at_load();
                int helper(int x) { return deep(x); }
                extern "C" {
                int gatun_t_direct(int); int gatun_t_fine();
                static int gatun_t_static() { return variable + for_user(); }
                }
                void* table[] = {(void*) gatun_t_direct, (void*) gatun_t_static, (void*) gatun_t_fine};
                EXPORT void** entry() { return table; }
                """));
        project.sources.add(
                project.write("user.c", "int for_user(void); int supplied(const char* s) { return for_user(); }"));

        Unresolved unresolved = (Unresolved) project.build();

        assertThat(unresolved.missing())
                .extracting(Symbol::demangled, Symbol::thunks, Symbol::neededElsewhere)
                .containsExactlyInAnyOrder(
                        tuple("geo::direct(int)", Set.of("gatun_t_direct", "gatun_t_twin"), false),
                        tuple("deep", Set.of("gatun_t_inline", "gatun_t_across"), false),
                        tuple("in_vtable()", Set.of("gatun_t_keyless"), false),
                        tuple("vtable for Keyed", Set.of("gatun_t_keyed"), false),
                        tuple("variable", Set.of("gatun_t_cold", "gatun_t_static"), false),
                        tuple("at_load", Set.of("gatun_t_at_load"), true),
                        tuple("for_user", Set.of("gatun_t_static"), true));
        String prefix = platform.os() == Platform.Os.MACOS ? "_" : "";
        assertThat(unresolved.missing()).extracting(Symbol::name).contains(prefix + "_ZN3geo6directEi");
        assertThat(unresolved.resolved())
                .contains(prefix + "supplied")
                .doesNotContain(prefix + "deep", prefix + "gatun_t_fine");
    }

    /** Except on Windows, where each object has its own copy of every typeinfo. */
    @ParameterizedTest
    @MethodSource(TARGETS)
    void aHandlerNeedsTheTypeinfoThatItCatches(Platform platform) {
        tracesHandlers(project(platform), platform);
    }

    private static void tracesHandlers(NativeProject project, Platform platform) {
        project.shim.add(project.write("shim.cpp", """
                struct Failure { virtual ~Failure(); };
                extern "C" {
                int gatun_t_before(int (*f)()) { try { return f(); } catch (int) { return 1; } }
                int gatun_t_catches(int (*f)()) { try { return f(); } catch (Failure&) { return 2; } }
                int gatun_t_after(int (*f)()) { try { return f(); } catch (long) { return 3; } }
                }
                """));

        if (platform.os() == Platform.Os.WINDOWS) {
            assertThat(project.link("demo")).hasSize(1);
        } else {
            assertThat(((Unresolved) project.build()).missing())
                    .extracting(Symbol::demangled, Symbol::thunks)
                    .containsExactly(tuple("typeinfo for Failure", Set.of("gatun_t_catches")));
        }
    }

    @ParameterizedTest
    @MethodSource(TARGETS)
    void noLinkerLimitHidesAMissingSymbol(Platform platform) {
        NativeProject project = project(platform);
        project.shim.add(project.write(
                "shim.cpp",
                IntStream.range(0, 100)
                        .mapToObj("int f%1$d(); extern \"C\" int gatun_t_%1$d() { return f%1$d(); }\n"::formatted)
                        .collect(Collectors.joining())));

        assertThat(((Unresolved) project.build()).missing())
                .hasSize(100)
                .allMatch(symbol -> symbol.thunks().size() == 1);
    }

    @ParameterizedTest
    @MethodSource(TARGETS)
    void eachLinkersWordsForASecondDefinitionAreKnown(Platform platform) {
        NativeProject project = project(platform);
        project.shim.add(project.write("first.cpp", EXPORT + "EXPORT int counter = 1;"));
        project.shim.add(project.write("second.cpp", EXPORT + "EXPORT int counter = 2;"));

        assertThat(((DefinedTwice) project.build()).diagnostics()).contains("counter");
    }

    @ParameterizedTest
    @MethodSource(TARGETS)
    void aLinkThatMergesHiddenDefinitionsIsNotReliedOn(Platform platform) {
        NativeProject project = project(platform);
        project.shim.add(project.write("first.cpp", "int counter = 1;"));
        project.shim.add(project.write("second.cpp", "int counter = 2;"));

        boolean reliedOn = project.nativeBuild("demo").reportsSecondDefinitions();

        assertThat(project.build()).matches(outcome -> outcome instanceof DefinedTwice || !reliedOn);
    }

    @ParameterizedTest
    @MethodSource(TARGETS)
    void eachCompileErrorNamesTheIdOfItsLine(Platform platform) {
        NativeProject project = project(platform);
        project.write("library.h", """
                template <class T> int inner(T t) { return t.absent; }
                template <class T> int outer(T t) { return inner(t); }
                struct Locked { Locked(const Locked&) = delete; };
                """);
        Path shim = project.write("shim.cpp", """
                #include "library.h"
                #line 1 "<gatun_t_2>"
                extern "C" int gatun_t_2() { return outer(1); }
                #line 1 "<gatun_t_3>"
                extern "C" int gatun_t_3() { return 3; }
                #line 1 "<gatun_t_4>"
                extern "C" void gatun_t_4(Locked* l) { new Locked(*l); }
                #line 1 "<gatun_t_5>"
                extern "C" int gatun_t_5() { return outer(1.0); }
                """);
        project.shim.add(shim);

        Rejected rejected = (Rejected) project.build();

        assertThat(rejected.errors())
                .extracting(error -> tuple(error.message().contains("deleted"), error.ids()))
                .containsExactlyInAnyOrder(
                        tuple(false, List.of("gatun_t_2")),
                        tuple(true, List.of("gatun_t_4")),
                        tuple(false, List.of("gatun_t_5")));
    }

    @Test
    void anErrorInAHeaderOrAUsersSourceIsTheInputsFault() {
        NativeProject project = project(Platform.host());
        project.write("broken.h", "\nint broken = ;");
        project.shim.add(project.write("shim.cpp", "#include \"broken.h\"\n"));

        assertThatThrownBy(project::build).isInstanceOf(InputException.class).hasMessageFindingMatch("broken.h[:(]2");

        project.sources.add(project.write("user.cpp", "\n\nint user = ;"));
        assertThatThrownBy(project::build).isInstanceOf(InputException.class).hasMessageFindingMatch("user.cpp[:(]3");
    }

    @Test
    void aForgottenLibraryIsFound() {
        NativeProject project = project(Platform.host());
        project.shim.add(project.write("other.cpp", EXPORT + "EXPORT int offered() { return 1; }"));
        project.libraryPath.add(project.link("other").getLast().getParent());
        String symbol = Platform.host().os() == Platform.Os.MACOS ? "_offered" : "offered";

        assertThat(project.nativeBuild("demo").librariesExporting(Set.of(symbol)))
                .isEqualTo(Map.of(symbol, "gatun_other"));
    }
}
