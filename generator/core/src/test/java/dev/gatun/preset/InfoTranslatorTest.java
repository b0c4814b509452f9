package dev.gatun.preset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.request.Directive;
import dev.gatun.request.Directive.Kind;
import dev.gatun.request.InputException;
import java.util.List;
import org.bytedeco.javacpp.tools.Info;
import org.junit.jupiter.api.Test;

class InfoTranslatorTest {
    private final Messages messages = new Messages();
    private final Verdicts verdicts = new Verdicts();
    private final Macros macros = new Macros(verdicts);

    private List<Directive> translate(Info... infos) {
        InfoTranslator translator = new InfoTranslator(macros, verdicts);
        InfoEntry.of(map -> List.of(infos).forEach(map::put)).forEach(translator::translate);
        verdicts.report("demo", messages);
        return translator.directives();
    }

    private static Directive rename(String cppName, String javaName) {
        return new Directive(Kind.RENAME, cppName, List.of(javaName));
    }

    @Test
    void flagsBecomeDirectivesForEveryName() {
        assertThat(translate(
                        new Info("a", "ns::b").skip(),
                        new Info("C").virtualize().purify().immutable().skipDefaults()))
                .containsExactlyInAnyOrder(
                        new Directive(Kind.SKIP, "a"),
                        new Directive(Kind.SKIP, "ns::b"),
                        new Directive(Kind.VIRTUALIZE, "C"),
                        new Directive(Kind.PURIFY, "C"),
                        new Directive(Kind.IMMUTABLE, "C"),
                        new Directive(Kind.SKIP_DEFAULTS, "C"));
        assertThat(messages.all).isEmpty();
    }

    @Test
    void namingRenamesAndAsksForATemplateInstance() {
        assertThat(translate(
                        new Info("f", "g").javaNames("first", "second"),
                        new Info("ns::get<int>").javaNames("getInt"),
                        new Info("ns::Box<float>").pointerTypes("Floats").define(),
                        new Info("ns::Thing").pointerTypes("Item")))
                .containsExactlyInAnyOrder(
                        rename("f", "first"),
                        rename("g", "second"),
                        new Directive(Kind.INSTANTIATE, "ns::get<int>"),
                        rename("ns::get<int>", "getInt"),
                        new Directive(Kind.INSTANTIATE, "ns::Box<float>"),
                        rename("ns::Box<float>", "Floats"),
                        rename("ns::Thing", "Item"));
    }

    @Test
    void cppTypesGiveASignature() {
        assertThat(translate(new Info("MAX").cppTypes("int", "int", "int"), new Info("RESET").cppTypes("void", "")))
                .containsExactly(
                        new Directive(Kind.SIGNATURE, "MAX", List.of("int", "int", "int")),
                        new Directive(Kind.SIGNATURE, "RESET", List.of("void")));
    }

    @Test
    void needlessOptionsShareOneNote() {
        assertThat(translate(
                        new Info("DEMO_API").cppTypes().annotations(),
                        new Info("byte_t").cast().valueTypes("byte").pointerTypes("BytePointer", "byte[]"),
                        new Info("handle").pointerTypes("@ByPtrPtr handle"),
                        new Info("X").translate().upcast(),
                        new Info().enumerate().friendly()))
                .isEmpty();
        assertThat(messages.all)
                .singleElement()
                .asString()
                .contains("annotations", "cast", "cppTypes", "enumerate", "friendly", "pointerTypes")
                .contains("translate", "upcast", "valueTypes");
    }

    @Test
    void conditionsOnOneMacroBecomeDefines() {
        translate(
                new Info("A", "defined(B)", "defined C").define(),
                new Info("!defined(D)").define(false),
                new Info("E").define(false));
        assertThat(macros.flags()).containsExactlyInAnyOrder("A", "B", "C", "D");
        assertThat(messages.all).singleElement().asString().contains("define(false)");
    }

    @Test
    void conditionsThatNoDefineCanDecideAreNoted() {
        macros.define("ON 1");
        translate(
                new Info("defined(A) && B > 2", "defined(__cplusplus)", "_WIN32").define(),
                new Info("V < 3").define(false),
                new Info("ON").define(false));
        assertThat(macros.flags()).containsExactly("ON=1");
        assertThat(messages.all).singleElement().asString().contains("compound condition", "stays defined");
    }

    @Test
    void whatDoesNotCarryOverIsListedWithItsRemedy() {
        assertThat(translate(
                        new Info("a").javaText("int a;"),
                        new Info("b").cppText("#define b"),
                        new Info("c.h").linePatterns("x", "y").skip(),
                        new Info("D").base("Base").beanify().objectify()))
                .isEmpty();
        assertThat(verdicts.notCarried())
                .extracting(Directive::cppName)
                .containsExactlyInAnyOrder(
                        "Info(a).javaText",
                        "Info(b).cppText",
                        "Info(c.h).linePatterns",
                        "Info(D).base",
                        "Info(D).beanify",
                        "Info(D).objectify");
        assertThat(verdicts.notCarried().toString()).contains("@Mixin", "Set a macro", "skip()");
        assertThat(messages.all).singleElement().asString().contains("do not carry over");
    }

    @Test
    void everyRefusalIsListedWithItsRemedy() {
        assertThatThrownBy(() -> translate(
                        new Info("e").javaNames("not valid"),
                        new Info("f", "g", "h").javaNames("x", "y"),
                        new Info().skip()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("'not valid' is not a Java identifier")
                .hasMessageContaining("one for each C++ name")
                .hasMessageContaining("Info() with no C++ name");
    }
}
