package dev.gatun.read.symbols;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeaderSymbolsTest {
    private final HeaderSymbols declared =
            new HeaderSymbols(Set.of("geo_init"), Set.of("geo::Box", "geo::sum", "geo::operator"), 1);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "vtable for geo::Box<int>",
                "__remove_const(float const) const* geo::sum<float const, 0>()",
                "geo::Box<std::pair<int, int>>::size() const",
                "geo::Box<int>::operator<(geo::Box<int> const&)",
                "geo::Box<int>::Lid::open()",
                "void geo::operator==<int>(geo::Box<int> const&, geo::Box<int> const&)",
                "bool geo::operator<<int>(geo::Box<int> const&, int)",
                "decltype(fp + fp0) geo::operator+<int>(int, int)",
                "geo::Box<int>::name[abi:cxx11]()",
                "float geo::sum<float>(std::vector<float> const&)"
            })
    void theHeadersOwnTheMembersAndInstancesOfTheirTemplates(String demangled) {
        assertThat(declared.owns(demangled)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "other::use(geo::Box<int>)",
                "std::vector<geo::Box<int>>::clear()",
                "geo::Boxes::size()",
                "geo::Boxes::operator==(int)",
                "geo::other()"
            })
    void mentioningTheirTypeIsNotEnough(String demangled) {
        assertThat(declared.owns(demangled)).isFalse();
    }

    @Test
    void aPlainFunctionIsKnownByItsSymbol() {
        assertThat(declared.contains("geo_init", "geo_init")).isTrue();
        assertThat(declared.contains("geo_exit", "geo_exit")).isFalse();
    }
}
