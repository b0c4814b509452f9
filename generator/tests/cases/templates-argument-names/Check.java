import demo.*;
import java.util.List;

import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        primitives();
        aliases();
        containers();
        otherArguments();
    }

    static void primitives() throws Exception {
        show("bool", () -> nameOf(of_bool()));
        show("8 bits", () -> nameOf(of_uint8()));
        show("unsigned", () -> nameOf(of_ushort()) + " " + nameOf(wide()));
        show("64 bits", () -> nameOf(of_int64()));
        show("const", () -> nameOf(of_const()));
        show("size_t", () -> nameOf(of_size()));
    }

    static void aliases() throws Exception {
        show("template alias", () -> nameOf(through_alias_template()) + " " + nameOf(row()));
        show("vectors never", () -> nameOf(aliased_vector()));
        show("maps do", () -> nameOf(aliased_map()));
    }

    static void containers() throws Exception {
        show("nested", () -> nameOf(nested()) + " " + nameOf(of_vector()));
        show("packed", () -> nameOf(flags()));
        show("hashed", () -> nameOf(hashed()) + " " + nameOf(hashed_set()));
        show("array", () -> nameOf(fixed()));
        show("tuple and variant", () -> nameOf(tuple()) + " " + nameOf(variant()));
    }

    static void otherArguments() throws Exception {
        show("class and enum", () -> nameOf(of_class()) + " " + nameOf(of_enum()));
        show("pack", () -> nameOf(full_pack()) + " " + full_pack().count() + " " + empty_pack().count());
        show("all defaulted", () -> nameOf(plain()) + " " + plain().value());
        show("template", () -> via().held().value());
        show("negative", () -> left().by() + " " + right().by());
        show("function type", () -> slot().fire(2));
        show("member template", () -> new Outer().inner().value());
        show("taken name", () -> new DoubleTag().id());
        List<Object> all = List.of(of_void(), of_class(), of_pointer(), of_reference(), of_char(), of_int8(),
                sorted(), unsorted(), red(), green(), of_double(), new DoubleTag());
        show("distinct classes", () -> all.stream().map(Object::getClass).distinct().count());
    }

    static String nameOf(Object object) {
        return object.getClass().getSimpleName();
    }
}
