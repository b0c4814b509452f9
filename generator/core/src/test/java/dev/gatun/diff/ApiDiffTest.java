package dev.gatun.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.format.ApiFile;
import dev.gatun.format.RandomApi;
import dev.gatun.model.Access;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.Expression;
import dev.gatun.model.Identifier;
import dev.gatun.model.Method;
import dev.gatun.model.Omission;
import dev.gatun.model.Parameter;
import dev.gatun.model.Placement;
import dev.gatun.request.Dialect;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What needs several platforms, or more declarations than a header should have. Real headers are in the other module. */
class ApiDiffTest {
    private static final String LINUX = "linux-x86_64";
    private static final String WINDOWS = "windows-x86_64";
    private static final Method OPEN = function("open", "open(int)");
    private static final Method FORK = function("fork", "fork(int)");

    @Property(seed = "7", tries = 200)
    void anApiDoesNotDifferFromItself(@ForAll long seed) {
        Api api = RandomApi.of(seed);

        assertThat(ApiDiff.of(api, ApiFile.parse(ApiFile.write(api), "demo.api"))
                        .changes())
                .isEmpty();
    }

    @Property(seed = "7", tries = 200)
    void whatOneWayIsAddedTheOtherWayIsLost(@ForAll long seed) {
        Api api = RandomApi.of(seed).only(LINUX::equals);
        Api none = api(LINUX);

        assertThat(ApiDiff.of(none, api).changes()).isNotEmpty().allMatch(change -> change.kind() == Change.Kind.ADDED);
        assertThat(ApiDiff.of(api, none).changes()).allMatch(Change::breaking);
    }

    @Test
    void aMoveToAnotherPartBreaks() {
        Placement.Home io = new Placement.Home("demo.io", "demo.global.io");
        Api whole = api(LINUX, OPEN, FORK);
        Api split = whole.placed(new Placement(Map.of(Placement.Item.of(OPEN), io)));

        assertThat(report(whole, split))
                .contains("1 breaking change", "open(int) moved: demo.global.demo -> demo.global.io");
        assertThat(split.updatedWith(api(WINDOWS, FORK)).placement()).isEqualTo(split.placement());
        assertThat(split.updatedWith(whole).placement()).isEqualTo(Placement.NONE);
    }

    @Test
    void aPlatformThatLosesADeclarationBreaks() {
        Api both = api(LINUX, OPEN, FORK).updatedWith(api(WINDOWS, OPEN, FORK));
        Api fewer = both.updatedWith(api(WINDOWS, OPEN));

        assertThat(report(both, fewer))
                .isEqualTo(
                        "demo: 1 breaking change, 0 other changes. Breaking changes demo.global.demo removed static int fork(int) on windows-x86_64");
        assertThat(report(fewer, both))
                .endsWith("Compatible changes demo.global.demo added static int fork(int) on windows-x86_64");
    }

    @Test
    void theReasonMayDifferBetweenPlatforms() {
        Api both = api(LINUX, FORK).updatedWith(api(WINDOWS, FORK));
        Api neither = api(LINUX)
                .omitting(List.of(new Omission("fork(int)", "skipped on request")))
                .updatedWith(api(WINDOWS));

        assertThat(report(both, neither))
                .contains("removed static int fork(int) on windows-x86_64")
                .contains("no longer bound static int fork(int) skipped on request on linux-x86_64");
    }

    @Test
    void anInstanceIsLostToItsTemplateOnlyIfThatIsNewlyUnbound() {
        Method instance = function("sum", "ns::Box<int>::sum<float>(const std::vector<float>&)");
        List<Omission> template =
                List.of(new Omission("ns::Box<int>::sum(const std::vector<T, A> &)", "template with no instance"));

        assertThat(report(api(LINUX, instance), api(LINUX).omitting(template)))
                .contains("no longer bound", "no instance");
        assertThat(report(api(LINUX, instance).omitting(template), api(LINUX).omitting(template)))
                .contains("removed");
    }

    @Test
    void aWholePlatformIsOneChange() {
        Api one = api(LINUX, OPEN, FORK);
        Api both = one.updatedWith(api(WINDOWS, OPEN));

        assertThat(report(one, both)).contains("0 breaking changes, 1 other change.", "added platform windows-x86_64");
        assertThat(report(both, one))
                .contains("1 breaking change, 0 other changes.", "removed platform windows-x86_64");
    }

    @Test
    void aConstantThatANewPlatformTurnsIntoAMethodBreaks() {
        ApiDiff diff = ApiDiff.ofUpdate(api(LINUX, limit("1")), api(WINDOWS, limit("2")));

        assertThat(diff.isBreaking()).isTrue();
        assertThat(TextReport.of(diff)).contains("int LIMIT -> int LIMIT()");
    }

    @Test
    void anUpdateIsJudgedWithoutThePlatformsThatWaitForTheirs() {
        Api both = api(LINUX, limit("1")).updatedWith(api(WINDOWS, limit("1")));

        assertThat(ApiDiff.ofUpdate(both, api(LINUX, limit("2"))).changes())
                .map(Change::detail)
                .containsExactly(new Change.Detail(true, "value", "1", "2"));
    }

    @Test
    void aTypeThatMovesIsListedAndItsUsersAreCounted() {
        Api before = api(LINUX, type("a::Item"), function("f", "f(a::Item*)"), function("g", "g(a::Item*)"));
        Api after = api(LINUX, type("a::b::Item"), function("f", "f(a::b::Item*)"), function("g", "g(a::b::Item*)"));

        assertThat(report(before, after))
                .contains("0 breaking changes, 2 other changes.", "a::Item -> a::b::Item")
                .endsWith("static int f(int) static int g(int) only the generated glue differs");
    }

    @Test
    void manyClassesWhoseGlueAloneDiffersAreOneEntry() {
        assertThat(report(classes(Set.of()), classes(Set.of(ClassType.Trait.REFERS))))
                .contains("1 other change.")
                .endsWith("class A class B class C and 8 more only the generated glue differs");
    }

    private static Api classes(Set<ClassType.Trait> traits) {
        return api(
                LINUX,
                "ABCDEFGHIJK"
                        .chars()
                        .mapToObj(Character::toString)
                        .map(name -> new ClassType(
                                name, name, new CppType.Spelled(name), null, traits, ClassType.Iteration.NONE, false))
                        .toArray(Declaration[]::new));
    }

    @Test
    void fiftyThousandDeclarationsAreSavedReadAndCompared() {
        Api before = ApiFile.parse(ApiFile.write(functions(0, 50_000)), "demo.api");

        assertThat(ApiDiff.of(before, functions(10_000, 60_000)).summary())
                .isEqualTo("10000 breaking changes, 10000 other changes.");
    }

    private static Api functions(int from, int to) {
        return api(
                LINUX,
                IntStream.range(from, to)
                        .mapToObj(i -> function("f" + i, "f" + i + "(int)"))
                        .toArray(Declaration[]::new));
    }

    private static String report(Api older, Api newer) {
        return TextReport.of(ApiDiff.of(older, newer)).replaceAll("\\s+", " ").strip();
    }

    private static Api api(String platform, Declaration... declarations) {
        return Api.of(
                "demo",
                "demo",
                "demo.global.demo",
                new Api.Reading(platform, "0", Api.Reading.REVISION, Dialect.CPP, false),
                List.of(declarations));
    }

    private static Constant limit(String value) {
        return new Constant("", "LIMIT", "LIMIT", Primitive.INT, value, "", false);
    }

    private static ClassType type(String cppName) {
        return new ClassType(
                "Item", cppName, new CppType.Spelled("::" + cppName), null, Set.of(), ClassType.Iteration.NONE, false);
    }

    private static Method function(String name, String cppName) {
        Scalar integer = new Scalar(Primitive.INT, Builtin.INT);
        return new Method(
                "",
                name,
                Method.Kind.STATIC,
                cppName,
                null,
                List.of(new Parameter("x", integer)),
                integer,
                new Access.Evaluate(
                        new Expression.Global(List.of(), Identifier.of(name)).call(Expression.allArguments())),
                Set.of());
    }
}
