package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.Compound;
import dev.gatun.crossing.Converted;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Wrapper;
import dev.gatun.map.types.Types;
import dev.gatun.model.Parameter;
import java.util.List;
import java.util.function.Predicate;

/** Decides what the result of a call depends on, and so which copies of arguments must outlast the call. */
public final class ResultLifetimes {
    private ResultLifetimes() {}

    /** Returns how an object depends on the arguments of a constructor with these parameters. */
    public static Dependency ofConstructor(Named type, List<CppType> parameters, Types types) {
        boolean copies = parameters.size() == 1
                && parameters.getFirst() instanceof CppType.Reference reference
                && reference.bare().equals(type)
                && !reference.isMutable();
        boolean keeps = types.classes().get(type).is(CppClass.Trait.HOLDS_POINTERS)
                || parameters.stream()
                        .anyMatch(each -> each.bare() instanceof CppType.Pointer(CppType target)
                                && types.asClass(target).isPresent());
        return !keeps ? Dependency.NONE : copies ? Dependency.COPY : Dependency.REFERS;
    }

    /** Returns the result of one overload. A copy of an object that was made for the call depends on the arguments. */
    public static Crossing ofOverload(Crossing declared, List<Parameter> parameters) {
        return declared instanceof Instance copy
                        && copy.dependency() == Dependency.COPY
                        && !(parameters.getFirst().crossing() instanceof Instance)
                ? copy.with(Dependency.REFERS)
                : declared;
    }

    /** Marks the parameters whose copies something may still point to when the call has returned. */
    public static List<Parameter> withLastingCopies(List<Parameter> parameters, Crossing result) {
        boolean all = mayPointIntoCopies(result, parameters);
        Predicate<Parameter> pointedTo =
                parameter -> !parameter.isAny(Parameter.Effect.NOT_KEPT, Parameter.Effect.FILLED)
                        && (all || outlastsCall(parameter));
        if (parameters.stream()
                .filter(pointedTo)
                .noneMatch(each -> each.crossing().makesTemporary())) {
            return parameters.stream()
                    .map(each -> each.without(Parameter.Effect.LASTING))
                    .toList();
        }
        return parameters.stream()
                .map(each -> pointedTo.test(each) ? each.with(Parameter.Effect.LASTING) : each)
                .toList();
    }

    /** A holder has room of its own for plain copies that a later call replaces, but not for C++ objects that are made of them. */
    private static boolean outlastsCall(Parameter parameter) {
        boolean plainCopy = switch (parameter.crossing()) {
            case CString _, Text _, Buffer _ -> true;
            default ->
                parameter.is(Parameter.Effect.COPIED)
                        && !(parameter.crossing() instanceof Wrapper || parameter.crossing() instanceof Elements);
        };
        return parameter.isAny(
                        Parameter.Effect.KEPT,
                        Parameter.Effect.POINTERS_KEPT,
                        Parameter.Effect.RESULT_KEEPS,
                        Parameter.Effect.RESULT_KEEPS_POINTERS,
                        Parameter.Effect.SETS_FIELD,
                        Parameter.Effect.VIEWED,
                        Parameter.Effect.LASTING)
                || (parameter.isAny(Parameter.Effect.LATEST, Parameter.Effect.RECENT)
                        && !plainCopy
                        && parameter.crossing().makesTemporary());
    }

    private static boolean mayPointIntoCopies(Crossing result, List<Parameter> parameters) {
        boolean makesObjects = parameters.stream()
                .flatMap(parameter -> parameter.crossing().parts())
                .anyMatch(part -> part instanceof Elements || part instanceof Converted || part instanceof Compound);
        return result.parts().anyMatch(part -> switch (part) {
            case Buffer _ -> true;
            case Instance object ->
                switch (object.mode()) {
                    case OWNED -> object.dependency() != Dependency.NONE;
                    case REFERENCE, POINTER -> object.constant() && makesObjects;
                    default -> object.dependency() == Dependency.VIEW;
                };
            default -> false;
        });
    }
}
