package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.rebind.KeptText;
import dev.gatun.rebind.LocalChanges;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which changes to preprocessed headers are known to leave all else as it was. */
class LocalChangesTest {
    @TempDir
    Path folder;

    private Optional<LocalChanges> compare(String before, String now) throws IOException {
        return new KeptText("", before + "\n")
                .changesTo(now + "\n", folder.resolve("text.cpp"), "x86_64-linux-gnu", "c++17");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            inline int f() { return 1; } int g();               | inline int f() { return 2 + 3; } int g();
            struct A { int f() { return '}'; } int x; };        | struct A { int f() { return "}"[0]; } int x; };
            struct A { int f() { return 1'0; } int x; };        | struct A { int f() { return R"(")"[0]; } int x; };
            struct A { A() : x{1} { x++; } int x; };            | struct A { A() : x{1} { x--; } int x; };
            namespace n { struct A { int x; }; }                | namespace n { struct A { int f() { return 1; } int x; }; }
            int g();                                            | int g(); [[nodiscard]] int f(int);
            """)
    void areLocal(String before, String now) throws IOException {
        assertThat(compare(before, now).orElseThrow().functions()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            constexpr int f() { return 1; }                     | constexpr int f() { return 2; }
            auto f() { return 1; }                              | auto f() { return 1.0; }
            template <class T> int f() { return 1; }            | template <class T> int f() { return 2; }
            template <class T> struct A { int f() { return 1; } }; | template <class T> struct A { int f() { return 2; } };
            inline int f(int a = 1) { return a; }               | inline int f(int a = 2) { return a; }
            inline int f() { return 1; }                        | inline int f() noexcept { return 1; }
            inline int f() { return 1; }                        | inline int f() { return 1; } int x;
            inline int f() { return 1; }                        | inline int f() { extern int x; return x; }
            struct A { int x = 1; };                            | struct A { int x = 2; };
            struct A { int f(); };                              | struct A { int f(); int f(int); };
            struct A { int x; };                                | struct A { int x; virtual int f(); };
            struct A { int x; };                                | struct A { int x; A(); };
            struct A { int x; };                                | struct A { int x; operator bool(); };
            struct A { int x; };                                | struct A { int x; private: int f(); };
            struct A { int f(); int x; };                       | struct A { int x; };
            struct A {}; template <class T> int g(T t) { return t.f(); } | struct A { int f(); }; template <class T> int g(T t) { return t.f(); }
            """)
    void mayReachEverything(String before, String now) throws IOException {
        assertThat(compare(before, now)).isEmpty();
    }
}
