package dev.gatun.map.standard;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EditableText;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.Text;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.NameParts;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.ValueMapping;
import java.util.Optional;
import java.util.function.Predicate;

/** {@code std::string} and {@code std::string_view}, as a {@code String} or its bytes. */
final class StringMapping implements ValueMapping {
    /** A support class that is made like an optional, and converts to a pointer to its value or to null. */
    private static final CppType POINTED = new CppType.Spelled("gatun::Pointed<std::string>");

    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.isString(type) || StandardTypes.isStringView(type);
    }

    @Override
    public Optional<String> namePart(Named type, NameParts parts) {
        return Optional.of(parts.precise() && StandardTypes.isStringView(type) ? "StringView" : "String");
    }

    @Override
    public Forms byValue(Named type, Crossings crossings) {
        boolean view = StandardTypes.isStringView(type);
        return new Forms(new Text(view, false)).with(Forms.Style.BYTES, new Text(view, true));
    }

    @Override
    public Forms byMutableReference(Named type) throws Unmappable {
        requireOwner(type);
        return editable(true);
    }

    @Override
    public Forms byPointer(Named type, boolean constant, Crossings crossings) throws Unmappable {
        requireOwner(type);
        return constant ? byValue(type, crossings).map(StringMapping::pointedTo) : editable(false);
    }

    @Override
    public Crossing pointerResult(Named type) throws Unmappable {
        requireOwner(type);
        return pointedTo(new Text(false, false));
    }

    @Override
    public boolean pointsElsewhere(Named type, Predicate<CppType> other) {
        return StandardTypes.isStringView(type);
    }

    @Override
    public boolean isConversionSource() {
        return true;
    }

    private static void requireOwner(Named type) throws Unmappable {
        if (StandardTypes.isStringView(type)) {
            throw ValueMapping.cannotChange(type);
        }
    }

    private static Crossing pointedTo(Crossing text) {
        return new Maybe(Maybe.Form.NULLABLE, text, POINTED);
    }

    private static Forms editable(boolean reference) {
        return new Forms(new EditableText(reference, false))
                .with(Forms.Style.NATIVE_STRING, new EditableText(reference, true));
    }
}
