package dev.gatun.map.names;

import static dev.gatun.cpp.Named.standard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.format.ApiFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class StandardIteratorTest {
    private static final CppType ENTRY = standard("pair", CppType.constant(Builtin.INT), Builtin.DOUBLE);

    /** The other two libraries are here to be read, and {@code MergedPlatformsTest} reads them. */
    @Test
    void microsoftsAreNamedAfterTheirContainers() {
        assertThat(StandardIterator.of(
                        microsofts("_Vector_const_iterator", "_Vector_val", "_Simple_types", Builtin.INT)))
                .contains(new StandardIterator(List.of(Builtin.INT), "VectorConstIterator"));
        assertThat(StandardIterator.of(microsofts("_Tree_iterator", "_Tree_val", "_Tree_simple_types", ENTRY)))
                .contains(new StandardIterator(List.of(Builtin.INT, Builtin.DOUBLE), "MapIterator"));
        assertThat(StandardIterator.of(microsofts("_List_iterator", "_List_val", "_List_simple_types", ENTRY)))
                .contains(new StandardIterator(List.of(Builtin.INT, Builtin.DOUBLE), "UnorderedMapIterator"));
        assertThat(StandardIterator.of(standard("reverse_iterator", new CppType.Pointer(Builtin.INT))))
                .isEmpty();
    }

    @Test
    void anEarlierNameHoldsUnlessAnotherPlatformLacksIt() {
        String file = """
                gatun-api 3
                library demo package demo global demo.global.demo
                platform linux headers 0 rules 2 dialect cpp
                %s
                type Earlier = "::std::_List_iterator<int>"
                class Earlier "std::_List_iterator<int>" on(linux)
                end""";
        Named type = standard("_List_iterator", Builtin.INT);

        assertThat(new Pins(ApiFile.parse(file.formatted(""), "demo.api"), "linux").ofType(type))
                .contains(new Pins.Pin("Earlier", true));
        String both = file.formatted("platform macos headers 0 rules 2 dialect cpp");
        assertThat(new Pins(ApiFile.parse(both, "demo.api"), "linux").ofType(type))
                .isEmpty();
    }

    private static Named microsofts(String iterator, String value, String types, CppType element) {
        return standard(iterator, standard(value, standard(types, element)));
    }
}
