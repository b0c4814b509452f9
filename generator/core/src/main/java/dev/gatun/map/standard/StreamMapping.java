package dev.gatun.map.standard;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Coded;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.types.ClassMapping;
import dev.gatun.map.types.WrittenMembers;
import java.util.List;

/** A parameter {@code std::istream&} or {@code std::ostream&} also takes Java's stream, which C++ then reads or writes as it goes. */
final class StreamMapping implements ClassMapping {

    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.isOutputStream(type)
                || (StandardTypes.is(type, "basic_istream") && type.arguments().equals(List.of(Builtin.CHAR)));
    }

    @Override
    public Forms mutableForms(Named type, Forms object) {
        return withStream(object, type, "Streams", type);
    }

    @Override
    public Forms pointerForms(Named type, Forms object) {
        return withStream(object, type, "Streams.OrNull", new CppType.Pointer(type));
    }

    private static Forms withStream(Forms object, Named type, String codec, CppType taken) {
        ClassName stream =
                new ClassName("java.io", StandardTypes.isOutputStream(type) ? "OutputStream" : "InputStream");
        return object.with(Forms.Style.JAVA_VALUE, new Coded(stream, codec, taken, "streams", Coded.Way.REFERENCE));
    }

    @Override
    public void addMembers(Named type, WrittenMembers members) {}
}
