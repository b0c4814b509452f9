package dev.gatun.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.crossing.CString;
import dev.gatun.crossing.Primitive;
import dev.gatun.format.ApiFile;
import dev.gatun.model.Access;
import dev.gatun.model.Expression;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.List;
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
            form text = c-string()
            form wide = coded(java.lang:String WideText.WCHAR wchar_t:const* strings pointer)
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

    @Test
    void javaPassesNarrowTextWhereOnePlatformTakesWide() {
        MergedApi merged = merge("""
                method "::open(const wchar_t*)" this:& (path) on(linux)
                  open(wide) -> int
                method "::open(const char*)" this:& (path) on(windows)
                  open(text) -> int
                """);

        MergedApi.Row row = merged.row("File#open(String)").orElseThrow();
        assertThat(((Method) row.declaration()).parameters().getFirst().crossing())
                .isEqualTo(new CString(false));
        assertThat(row.variants()).containsOnlyKeys("linux", "windows");
    }

    @Test
    void aCopyThatLastsOnOnePlatformLastsOnBoth() {
        MergedApi merged = merge("""
                method "::open(const char*)" this:& (path) on(linux)
                  open(text) -> int
                method "::open(const char*)" this:& (path) on(windows)
                  open(text lasting) -> int
                """);

        MergedApi.Row row = merged.row("File#open(String)").orElseThrow();
        assertThat(((Method) row.declaration()).hasLastingArguments()).isTrue();
        assertThat(row.variants().values()).hasSize(2).allMatch(each -> ((Method) each).hasLastingArguments());
    }

    @Test
    void whatAPlatformLacksIsNamedAsInJava() {
        MergedApi merged = merge("""
                method "::seek(int)" this:& (to)
                  seek(int) -> int
                method "::seek(long)" this:& (to) on(linux)
                  seek(clong) -> int
                method "::sync()" this:& () on(linux)
                  sync() -> int
                """);

        assertThat(PlatformLosses.on("windows", merged))
                .isEqualTo(new PlatformLosses(List.of("File.seek(long)"), List.of("File.sync()")));
        assertThat(PlatformLosses.on("linux", merged)).isEqualTo(new PlatformLosses(List.of(), List.of()));
    }

    private static MergedApi merge(String members) {
        return PlatformMerger.merge(ApiFile.parse(START + members + "end", "demo.api"));
    }
}
