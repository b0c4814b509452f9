package dev.gatun.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.crossing.Primitive;
import dev.gatun.format.ApiFile;
import dev.gatun.model.Access;
import dev.gatun.model.Expression;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import org.junit.jupiter.api.Test;

class PlatformMergerTest {
    private static final String START = """
            gatun-api 2
            library demo package demo global demo.global.demo
            platform linux headers 0 rules 2 dialect cpp
            platform windows headers 0 rules 2 dialect cpp
            type File = "::File"
            form int = number(int int)
            form long = number(long int64_t)
            form clong = number(long long)
            class File "File"
            """;

    @Test
    void theWiderIntegerServesBoth() {
        MergedApi merged = merge("""
                method "::size()" this:& () on(linux)
                  size() -> int
                method "::size()" this:& () on(windows)
                  size() -> long
                """);

        MergedApi.Row row = merged.row("File#size()").orElseThrow();
        assertThat(((Method) row.declaration()).returnType()).isEqualTo(Primitive.LONG);
        assertThat(row.variants()).containsOnlyKeys("linux", "windows");
    }

    @Test
    void aFieldThatOnlyOnePlatformCanReadInPlaceIsCalledOnBoth() {
        MergedApi merged = merge("""
                method "::at" this:& () via member(this at) on(linux)
                  at() -> clong
                method "::at" this:& () field File at 64 on(windows)
                  at() -> long
                """);

        assertThat(merged.row("File#at()").orElseThrow().variants().values())
                .map(variant -> ((Method) variant).access())
                .containsExactly(
                        new Access.Evaluate(Expression.self().member("at")),
                        new Access.Evaluate(Expression.self().member("at")));
        assertThat(PlatformMerger.conflicts(merged, "windows")).isEmpty();
    }

    @Test
    void aResultThatOnlyOnePlatformOwnsIsReportedForTheOther() {
        MergedApi merged = merge("""
                method "::next()" this:& () on(linux)
                  next() -> this
                method "::next()" this:& () on(windows)
                  next() -> this:*
                """);

        assertThat(PlatformMerger.conflicts(merged, "linux")).isEmpty();
        assertThat(PlatformMerger.conflicts(merged, "windows")).containsExactly("File::next()");
    }

    private static MergedApi merge(String members) {
        return PlatformMerger.merge(ApiFile.parse(START + members + "end", "demo.api"));
    }
}
