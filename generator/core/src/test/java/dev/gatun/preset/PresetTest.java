package dev.gatun.preset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.model.Api;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Compilation;
import dev.gatun.request.Directive;
import dev.gatun.request.Directive.Kind;
import dev.gatun.request.InputException;
import dev.gatun.request.Linkage;
import dev.gatun.request.PresetOptions;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PresetTest {
    private static final String IMPORTS = """
            import dev.gatun.runtime.annotation.*;
            import org.bytedeco.javacpp.annotation.*;
            import org.bytedeco.javacpp.tools.*;
            """;

    @TempDir
    Path folder;

    private final Messages messages = new Messages();

    private List<Preset> compile(String source) throws IOException {
        Path file = Files.writeString(folder.resolve("Presets.java"), IMPORTS + source);
        return PresetCompiler.compile(List.of(file), List.of(), folder.resolve("classes"));
    }

    private BindRequest request(Preset preset, String classifier) {
        return preset.request(Platform.parse(classifier), List.of(), List.of(), messages);
    }

    @Test
    void aPresetSparesTheCompilersMacrosAndKeepsItsNativeMethodsAndCHeaders() throws IOException {
        Preset preset = compile("""
                @Properties(target = "a", global = "a.demo", value = @Platform(include = "a.hpp", cinclude = "b.h"))
                class demo implements InfoMapper {
                    public void map(InfoMap map) { map.put(new Info("__CUDACC__").define()); }
                    static native @MemberGetter int LIMIT();
                }
                """).getFirst();

        BindRequest now = request(preset, "linux-x86_64");

        assertThat(now.defines()).doesNotContain("__CUDACC__");
        assertThat(now.directives()).isNotEmpty();
        assertThat(now.options().cHeaders()).containsExactly("b.h");
    }

    @Test
    void aNameThatGoesIntoJavaSourceMustBeOne() throws IOException {
        Preset preset = compile("""
                @Properties(target = "a", global = "a.demo", value = @Platform(include = "a.hpp"))
                @dev.gatun.runtime.annotation.Mixin(into = "Box", value = "a.B {} class C")
                class demo {}
                """).getFirst();

        assertThatThrownBy(() -> request(preset, "linux-x86_64")).hasMessageContainingAll("@Mixin", "no Java name");
    }

    @Test
    void eachPlatformAndExtensionGetsItsOwnValues() throws IOException {
        Files.createFile(folder.resolve("impl.cpp"));
        Preset preset = compile("""
                @Properties(target = "a.b", global = "a.b.global.demo",
                    inherit = org.bytedeco.javacpp.presets.javacpp.class, value = {
                    @Platform(include = {"<demo.h>", "part.h", "impl.cpp"}, exclude = "part.h", link = "demo@.1",
                              define = {"A", "B 2", "F(x) (x + 1)"}, compiler = "cpp11"),
                    @Platform(value = "windows", link = "demo1#", compiler = "cpp20"),
                    @Platform(value = "linux-x86_64", extension = "-cuda", link = {"demo", "gpu"})})
                class demo {}
                """).getFirst();

        assertThat(request(preset, "linux-x86_64"))
                .isEqualTo(new BindRequest(
                        "demo",
                        "a.b",
                        "a.b.global.demo",
                        "linux-x86_64",
                        new Compilation(
                                List.of("demo.h"),
                                List.of(folder.resolve("impl.cpp")),
                                List.of(folder),
                                List.of("A", "B=2", "F(x)=(x + 1)"),
                                "c++17"),
                        new Linkage(List.of(), List.of("demo")),
                        List.of(),
                        new PresetOptions(
                                true,
                                List.of("part.h"),
                                List.of(),
                                List.of(),
                                List.of(),
                                List.of(),
                                List.of(),
                                List.of())));
        assertThat(request(preset, "windows-x86_64").libraries()).containsExactly("demo1");
        assertThat(request(preset, "windows-x86_64").standard()).isEqualTo("c++20");
        assertThat(request(preset, "linux-x86_64-cuda").libraries()).containsExactly("demo", "gpu");
        assertThat(messages.all).isEmpty();
    }

    @Test
    void targetsFollowJavaCpp() throws IOException {
        assertThat(compile("""
                        @Properties(target = "p.Lib") class A {}
                        @Properties(target = "p", global = "lib") class B {}
                        @Properties(target = "p", global = "p.global.g", value = @Platform(library = "other")) class C {}
                        """))
                .map(preset -> Target.of(preset.type()))
                .containsExactly(
                        new Target("Lib", "p", "p.Lib"),
                        new Target("lib", "p", "p.lib"),
                        new Target("other", "p", "p.global.g"));
    }

    @Test
    void ownAnnotationsBecomeDirectives() throws IOException {
        Preset preset = compile("""
                @Properties(target = "p.Lib", value = @Platform(include = "x.h"))
                @Instantiate("Layer(int, int)") @SmartPointer("Ref") @OwnedResult({"make", "copy"})
                @CallScoped("each") @ThreadBound("Guard") @Critical("add") @DevicePointer(functions = "launch")
                @Keeps(functions = "watch", parameters = "buffer") @Keeps(functions = "pin", parameters = {"a", "b"})
                class A {}
                """).getFirst();

        assertThat(request(preset, "linux-arm64").directives())
                .containsExactlyInAnyOrder(
                        new Directive(Kind.INSTANTIATE, "Layer(int, int)"),
                        new Directive(Kind.SMART_POINTER, "Ref"),
                        new Directive(Kind.OWNED_RESULT, "make"),
                        new Directive(Kind.OWNED_RESULT, "copy"),
                        new Directive(Kind.CALL_SCOPED, "each"),
                        new Directive(Kind.THREAD_BOUND, "Guard"),
                        new Directive(Kind.CRITICAL, "add"),
                        new Directive(Kind.DEVICE_POINTER, "launch"),
                        new Directive(Kind.KEPT_PARAMETER, "watch", List.of("buffer")),
                        new Directive(Kind.KEPT_PARAMETER, "pin", List.of("a", "b")));
    }

    @Test
    void anHeirTakesSettingsButNotHeadersThatAreBoundAlready() throws IOException {
        List<Preset> presets = compile("""
                @Properties(target = "heir.Heir", inherit = {Base.class, Shared.class},
                            value = @Platform(include = "heir.h", link = "heir"))
                class A {}
                @Properties(target = "base.Base", value = @Platform(include = "base.h", link = "base", define = "X"))
                @SmartPointer("Ref")
                class Base implements InfoMapper {
                    public void map(InfoMap map) { map.put(new Info("hidden").skip()).put(new Info("Y").define()); }
                }
                @Properties(@Platform(include = "shared.h")) @Critical("quick")
                class Shared {}
                """);

        assertThat(presets).map(preset -> preset.type().getName()).containsExactly("Base", "A");
        BindRequest heir = request(presets.getLast(), "macosx-arm64");
        assertThat(heir.headers()).containsExactly("shared.h", "heir.h");
        assertThat(heir.libraries()).containsExactly("base", "heir");
        assertThat(heir.defines()).containsExactly("X", "Y");
        assertThat(heir.directives())
                .containsExactly(
                        new Directive(Kind.SMART_POINTER, "Ref", List.of(), true),
                        new Directive(Kind.CRITICAL, "quick"));
        assertThat(request(presets.getLast(), "linux-x86_64-cuda").classifier()).isEqualTo("linux-x86_64");

        Api base = new Api("Base", "base", "base.Base", List.of(), List.of());
        assertThat(presets.getLast().inheritedApis(List.of(base))).containsExactly(base);
        assertThatThrownBy(() -> presets.getLast().inheritedApis(List.of()))
                .hasMessageContaining("has no base/Base.api on the class path");
    }

    @Test
    void faultsOfAPresetNameTheirRemedy() throws IOException {
        List<Preset> presets = compile("""
                @Properties(target = "p.A", helper = "H", value =
                    @Platform(include = "x.h", framework = "Metal", compiler = "fastfpu"))
                class A {}
                @Properties(target = "p.B", value = @Platform(value = "windows", include = "x.h")) class B {}
                @Properties(target = "C", value = @Platform(include = "x.h")) class C {}
                @Properties(target = "p.D", value = @Platform(include = {"x.h", "gone.cpp"})) class D {}
                @Properties(target = "p.E") class E implements InfoMapper {
                    public void map(InfoMap map) { throw new IllegalStateException("oops"); }
                }
                """);

        assertThat(request(presets.get(0), "linux-x86_64").directives())
                .allMatch(directive -> directive.kind() == Kind.NOT_CARRIED_OVER)
                .extracting(Directive::cppName)
                .containsExactly("@Platform(framework)", "@Properties(helper)", "@Platform(compiler = \"fastfpu\")");
        assertRefused(presets.get(1), "includes no header on linux-x86_64");
        assertRefused(presets.get(2), "must name a package and a class");
        assertRefused(presets.get(3), "gone.cpp", "includepath");
        assertRefused(presets.get(4), "threw java.lang.IllegalStateException: oops");
        assertRefused(
                compile("@Properties(target = \"p.A\", inherit = A.class) class A {}")
                        .getFirst(),
                "inherits itself");
    }

    private void assertRefused(Preset preset, String... parts) {
        assertThatThrownBy(() -> request(preset, "linux-x86_64"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(parts);
    }

    @Test
    void aSourceThatIsNoPresetIsRefused() {
        assertThatThrownBy(() ->
                        compile("class A implements InfoMapper { public void map(InfoMap map) { new Generated(); } }"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("cannot name generated classes", "Presets.java:4");
        assertThatThrownBy(() -> compile("class A {}")).hasMessageContaining("Annotate one with @Properties");
    }
}
