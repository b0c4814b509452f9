package dev.gatun.map.style;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Variable;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Nothing;
import dev.gatun.map.types.Types;
import dev.gatun.model.Addition.Description;
import dev.gatun.model.Addition.Description.Shown;
import dev.gatun.model.Method;
import java.util.List;
import java.util.Optional;

/** What the Java style needs to know of plain structs. */
final class Structs {
    private Structs() {}

    /** Returns whether a type is a struct with fields and no methods. */
    static boolean isPlain(Types types, CppType type) {
        return type.unqualified() instanceof Named struct
                && types.declarations().classes().containsKey(struct)
                && types.classes().isTrivial(struct)
                && !fieldsOf(types, struct).isEmpty()
                && types.declarations().membersOf(struct).functions().stream()
                        .allMatch(each -> each.is(Function.Trait.IMPLICIT));
    }

    /** Returns whether its bytes are all there is to it. */
    static boolean isOfValues(Types types, CppType type) {
        return isPlain(types, type)
                && !types.classes().get((Named) type.unqualified()).is(CppClass.Trait.HOLDS_POINTERS)
                && types.layout((Named) type.unqualified()).places().isEmpty();
    }

    /** Returns whether a caller must fill in its size or version, even where a function writes the rest. */
    static boolean needsSetUp(Types types, Named struct) {
        return fieldsOf(types, struct)
                .getFirst()
                .name()
                .simple()
                .matches("(?i)(dw|cb|struct_?|api_?|abi_?)?(size|version)|cb|s_?type");
    }

    private static List<Variable> fieldsOf(Types types, Named struct) {
        return types.declarations().membersOf(struct).variables().stream()
                .filter(Variable::isField)
                .toList();
    }

    /** Returns the {@code toString} of a struct that has these methods. */
    static Optional<Description> describe(Types types, Named struct, List<Method> methods) {
        List<Variable> fields = fieldsOf(types, struct);
        // Text may have no end where a field is its length, and need be no text at all in a union.
        boolean followsText = !types.classes().get(struct).is(CppClass.Trait.OVERLAPPING)
                && fields.stream().noneMatch(each -> each.name().simple().matches("(?i)n|.*(len|length|size|end)"));
        List<Description.Field> shown = fields.stream()
                .flatMap(field -> methods.stream()
                        .filter(each -> each.cppName().equals(field.name().display()))
                        .flatMap(getter -> shown(field, getter, followsText).stream())
                        .limit(1))
                .toList();
        return shown.isEmpty() || methods.stream().anyMatch(each -> each.name().matches("_?toString"))
                ? Optional.empty()
                : Optional.of(new Description(methods.getFirst().owner(), shown));
    }

    private static Optional<Description.Field> shown(Variable field, Method getter, boolean followsText) {
        Crossing value = getter.result();
        boolean isValue = (value.isWord() && !(value instanceof Nothing))
                || (value instanceof CString && followsText)
                || (value instanceof Instance object && object.mode() == Instance.Mode.REFERENCE);
        if (field.type() instanceof CppType.Array array) {
            return Optional.of(new Description.Field(
                            getter.name(),
                            array.element().unqualified() == Builtin.CHAR ? Shown.TEXT : Shown.ELEMENTS,
                            Math.clamp(array.size(), 0, Integer.MAX_VALUE)))
                    .filter(_ -> isValue && getter.parameters().size() == 1 && array.size() > 1);
        }
        boolean isAddress = value instanceof Buffer || value instanceof Instance;
        return Optional.of(new Description.Field(getter.name(), isValue ? Shown.VALUE : Shown.ADDRESS, 0))
                .filter(_ -> getter.parameters().isEmpty() && (isValue || isAddress));
    }
}
