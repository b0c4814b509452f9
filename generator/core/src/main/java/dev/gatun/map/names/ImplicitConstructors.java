package dev.gatun.map.names;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import java.util.stream.Stream;

/** What the constructors of a class convert to it without a cast. */
public final class ImplicitConstructors {
    private ImplicitConstructors() {}

    /** Returns the types of their parameters. A variant takes its alternatives, and what converts to them. */
    public static Stream<CppType> sources(Named type, Declarations declarations) {
        if (StandardTypes.is(type, "variant")) {
            return Stream.concat(
                    type.arguments().stream(),
                    type.arguments().stream()
                            .flatMap(each -> each instanceof Named named ? sources(named, declarations) : null));
        }
        return declarations.membersOf(type).functions().stream()
                .filter(f -> f.kind() == Function.Kind.CONSTRUCTOR && f.isPublic() && !f.is(Function.Trait.EXPLICIT))
                .filter(f -> f.required() <= 1 && !f.parameters().isEmpty())
                .map(f -> f.parameterTypes().getFirst());
    }
}
