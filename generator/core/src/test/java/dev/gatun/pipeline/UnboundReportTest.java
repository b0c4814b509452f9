package dev.gatun.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cpp.Unbound;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UnboundReportTest {
    private static final Map<String, Integer> DEPTHS = Map.of("main.hpp", 0, "base.hpp", 1);

    private static UnboundReport of(Stream<Unbound> lines) {
        return UnboundReport.of(lines.toList(), DEPTHS, Stream.of("Doc<int>::get<int>()"));
    }

    @Test
    void leadsWithTheClassesAndFunctionsOfTheNamedHeaders() {
        UnboundReport report = of(Stream.of(
                new Unbound("base.hpp", 1, "helper(T)", Unbound.Reason.NO_INSTANCE, ""),
                new Unbound("main.hpp", 1, "API", Unbound.Reason.MACRO, ""),
                new Unbound("main.hpp", 2, "Doc::operator,(int)", Unbound.Reason.NO_JAVA_FORM, ""),
                new Unbound("main.hpp", 3, "Doc<int>::parse(T&&)", Unbound.Reason.NO_INSTANCE, ""),
                new Unbound("main.hpp", 5, "Doc<int>::get(T*)", Unbound.Reason.NO_INSTANCE, ""),
                new Unbound("main.hpp", 4, "Index", Unbound.Reason.NO_INSTANCE, "")));

        assertThat(report.lines())
                .extracting(line -> line.substring(0, line.indexOf(": ")))
                .containsExactly("main.hpp:4", "main.hpp:3", "base.hpp:1", "main.hpp:1", "main.hpp:2", "main.hpp:5");
        assertThat(report.missing()).containsExactly("Index", "Doc::parse", "helper");
    }

    @Test
    void givesAFamilyOneLineThatNamesEveryMember() {
        UnboundReport report = of(IntStream.range(0, 5)
                .boxed()
                .flatMap(i -> Stream.of(
                        new Unbound("main.hpp", i, "sk_free" + i, Unbound.Reason.MACRO, ""),
                        new Unbound(
                                "main.hpp",
                                9,
                                "Box<T" + i + ">::sum()",
                                Unbound.Reason.DOES_NOT_COMPILE,
                                "no + in 'T" + i + "'"))));

        assertThat(report.lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("main.hpp:9: Box<T0>::sum(): does not compile: no + in 'T0'")
                                .endsWith("Box<T4>::sum()"),
                        line -> assertThat(line)
                                .startsWith("main.hpp:0: sk_free0")
                                .endsWith("Likewise 4 more: sk_free1; sk_free2; sk_free3; sk_free4"));
    }

    @Test
    void keepsApartDifferentFunctionsWithOneReason() {
        assertThat(of(IntStream.range(0, 6)
                                .mapToObj(i -> new Unbound(
                                        "main.hpp", i, "db_call" + i + "()", Unbound.Reason.NOT_LINKED, "")))
                        .lines())
                .hasSize(6);
    }
}
