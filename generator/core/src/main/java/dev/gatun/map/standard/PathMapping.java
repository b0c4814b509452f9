package dev.gatun.map.standard;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.Crossing;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.types.ClassMapping;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.WrittenMembers;
import dev.gatun.model.Expression;
import java.util.Optional;

/** {@code std::filesystem::path}, which gains {@code toPath()}. A parameter also takes Java's {@code Path}. */
final class PathMapping implements ClassMapping {

    @Override
    public boolean matches(Named type, KnownTypes known) {
        return type.name().isStandard() && type.name().generic().endsWith("::filesystem::path");
    }

    @Override
    public Forms forms(Named type, Forms object, Crossings crossings) {
        return object.with(Forms.Style.JAVA_VALUE, inJava(type));
    }

    /** On Windows a path is made of a wide string. */
    @Override
    public Optional<Crossing> convertingText() {
        return Crossings.wideText(new CppType.Spelled("wchar_t"), new CppType.Spelled("std::wstring"), Coded.Way.VALUE);
    }

    @Override
    public void addMembers(Named type, WrittenMembers members) {
        members.method("toPath").giving(inJava(type), Expression.self());
        members.method("toString")
                .giving(
                        StandardTypes.STRING,
                        Expression.supportIn("paths", "utf8_of").call(Expression.self()));
    }

    private static Coded inJava(Named type) {
        return new Coded(new ClassName("java.nio.file", "Path"), "FilePaths", type, "paths", Coded.Way.VALUE);
    }
}
