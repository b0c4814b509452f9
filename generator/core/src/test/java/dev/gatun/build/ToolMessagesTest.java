package dev.gatun.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.Outcome.ShimError;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The message formats of Apple's and Microsoft's tools, which the end-to-end tests meet only on their own hosts. */
class ToolMessagesTest {
    @Test
    void undefinedSymbolsOfBothLinkers() {
        assertThat(UndefinedSymbols.reportedIn("""
                Undefined symbols for architecture arm64:
                  "geo::area(int)", referenced from:
                      _gatun_t_1 in shim.obj
                a.obj : error LNK2019: unresolved external symbol "int __cdecl f(int)" (?f@@YAHH@Z) referenced in function g
                a.obj : error LNK2001: unresolved external symbol __imp_plain
                """)).containsExactlyInAnyOrder("geo::area(int)", "?f@@YAHH@Z", "plain");
    }

    @Test
    void msvcNotesLeadToTheShim() {
        assertThat(ShimDiagnostics.errors("""
                C:\\Program Files (x86)\\geo.h(4): error C2039: 'x': is not a member of 'A'
                <gatun_t_1f>(1,5): note: see reference to function template instantiation 'void f<A>()' being compiled
                C:\\work\\<gatun_l_2e>(1): error C2027: use of undefined type 'B'
                """))
                .containsExactly(
                        new ShimError("'x': is not a member of 'A'", List.of("gatun_t_1f")),
                        new ShimError("use of undefined type 'B'", List.of("gatun_l_2e")));
    }
}
