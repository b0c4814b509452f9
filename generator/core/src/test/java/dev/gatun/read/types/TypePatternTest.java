package dev.gatun.read.types;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.read.types.TypePattern.Derived;
import dev.gatun.read.types.TypePattern.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TypePatternTest {
    private static final Name PAIR = Name.global("Pair");
    private static final TypePattern T = new TypePattern.Variable("T");
    private static final TypePattern U = new TypePattern.Variable("U");

    private static TypePattern pattern(TypePattern... arguments) {
        return new TypePattern.Instance(PAIR, List.of(arguments));
    }

    private static Named pair(CppType... arguments) {
        return Named.instance(PAIR, List.of(arguments));
    }

    @Test
    void matchingBindsEachVariable() {
        Map<String, CppType> bound = new HashMap<>();

        assertThat(pattern(T, new Derived(Step.POINTER, U))
                        .match(pair(Builtin.INT, new CppType.Pointer(Builtin.FLOAT)), bound))
                .isTrue();
        assertThat(bound).isEqualTo(Map.of("T", Builtin.INT, "U", Builtin.FLOAT));
    }

    @Test
    void aVariableStandsForOneType() {
        assertThat(pattern(T, T).match(pair(Builtin.INT, Builtin.INT), new HashMap<>()))
                .isTrue();
        assertThat(pattern(T, T).match(pair(Builtin.INT, Builtin.FLOAT), new HashMap<>()))
                .isFalse();
    }

    @Test
    void anotherTemplateOrAMissingPointerDoesNotMatch() {
        assertThat(pattern(T).match(Named.standard("vector", Builtin.INT), new HashMap<>()))
                .isFalse();
        assertThat(pattern(new Derived(Step.POINTER, T)).match(pair(Builtin.INT), new HashMap<>()))
                .isFalse();
    }

    @Test
    void resolvingLeavesUnboundTrailingArgumentsToTheirDefaults() {
        TypePattern parameter = new Derived(Step.REFERENCE, new Derived(Step.CONST, pattern(T, U)));

        assertThat(parameter.resolve(Map.of("T", Builtin.INT))).contains(CppType.constReference(pair(Builtin.INT)));
        assertThat(parameter.resolve(Map.of("U", Builtin.INT))).isEmpty();
    }

    @Test
    void aMemberTypeDoesNotRevealItsVariable() {
        assertThat(new Derived(Step.POINTER, pattern(T)).reveals("T")).isTrue();
        assertThat(pattern(T).reveals("U")).isFalse();
        assertThat(new TypePattern.Other("typename T::value_type", false).reveals("T"))
                .isFalse();
    }
}
