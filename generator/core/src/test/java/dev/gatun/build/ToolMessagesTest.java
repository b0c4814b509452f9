package dev.gatun.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.Outcome.Position;
import dev.gatun.build.Outcome.ShimError;
import java.nio.file.Path;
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
        Path shim = Path.of("shim.cpp").toAbsolutePath();

        assertThat(ShimDiagnostics.errors("""
                C:\\Program Files (x86)\\geo.h(4): error C2039: 'x': is not a member of 'A'
                %s(12,5): note: see reference to function template instantiation 'void f<A>()' being compiled
                """.formatted(shim), List.of(shim)))
                .containsExactly(new ShimError("'x': is not a member of 'A'", List.of(new Position(shim, 12))));
    }
}
