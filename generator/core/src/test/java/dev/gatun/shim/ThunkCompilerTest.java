package dev.gatun.shim;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThunkCompilerTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "template <class T> const char* name() { return __PRETTY_FUNCTION__; }",
                "template <class T> auto id() { check(\"a/b.h\"); return hash(__PRETTY_FUNCTION__); }",
                "template <class T> auto name() { return std::source_location::current().function_name(); }"
            })
    void aFunctionsNameAsAValueMayBeAnId(String text) {
        assertThat(ThunkCompiler.namesTypes(text)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "void f() { __assert_fail(\"p\", \"lib.hpp\", 3, __extension__ __PRETTY_FUNCTION__); }",
                "void f() { fail(__PRETTY_FUNCTION__, \"/usr/include/c++/12/optional\", 3); }",
                "const char* function_name() const;"
            })
    void oneInAMessageIsNot(String text) {
        assertThat(ThunkCompiler.namesTypes(text)).isFalse();
    }
}
