package dev.gatun.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.model.ClassType;
import dev.gatun.model.Declaration;
import dev.gatun.request.Directive;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class NameMappingTest {
    private final Declared header = new Declared();

    @Test
    void theShallowestNamespaceKeepsThePlainName() {
        header.type("a::b::Point");
        header.type("a::Point");
        header.type("x::Size");
        header.type("y::Size");

        assertThat(typeNames())
                .isEqualTo(
                        Map.of("a::Point", "Point", "a::b::Point", "BPoint", "x::Size", "XSize", "y::Size", "YSize"));
    }

    @Test
    void aTypeDoesNotHideOneOfJavasOwn() {
        header.type("String");
        header.type("json::Object");

        assertThat(typeNames()).isEqualTo(Map.of("String", "_String", "json::Object", "JsonObject"));
    }

    @Test
    void anInstanceIsNamedAfterItsArguments() {
        Named point = header.type("Point");
        header.instance("std::vector", Named.standard("shared_ptr", point));
        header.instance("std::map", StandardTypes.STRING, Builtin.UNSIGNED_INT);

        assertThat(typeNames().values()).containsExactlyInAnyOrder("Point", "PointVector", "StringUIntMap");
    }

    @Test
    void instancesThatJavaCannotTellApartGetPreciseNames() {
        header.instance("Box", Builtin.INT64);
        header.instance("Box", Builtin.LONG_LONG);

        assertThat(typeNames()).isEqualTo(Map.of("Box<std::int64_t>", "LongBox", "Box<long long>", "LongLongBox"));
    }

    @Test
    void overloadsThatCollapseAreToldApartByASuffix() {
        header.function(Builtin.VOID, "set", Builtin.UNSIGNED_INT).function(Builtin.VOID, "set", Builtin.INT);

        assertThat(header.globals())
                .map(method -> method.name() + " " + method.cppName())
                .containsExactly("set set(int)", "set_uint set(unsigned int)");
    }

    @Test
    void aPresetRenamesTypesAndFunctions() {
        header.say(Directive.Kind.RENAME, "a::Point", "Dot")
                .say(Directive.Kind.RENAME, "make", "create")
                .function(header.type("a::Point"), "make");

        assertThat(header.signatures()).containsExactly("Dot create()");
    }

    private Map<String, String> typeNames() {
        return header.declarations()
                .filter(ClassType.class::isInstance)
                .collect(Collectors.toMap(Declaration::cppName, Declaration::key));
    }
}
