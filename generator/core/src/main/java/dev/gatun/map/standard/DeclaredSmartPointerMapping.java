package dev.gatun.map.standard;

import dev.gatun.cpp.Directives;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.map.types.Types;
import dev.gatun.request.Directive;

/** A library's own counting pointer, which a preset names, mapped like {@code std::shared_ptr}. */
public final class DeclaredSmartPointerMapping extends SmartPointerMapping {
    private final Directives directives;

    public DeclaredSmartPointerMapping(Directives directives) {
        this.directives = directives;
    }

    @Override
    public boolean matches(Named type, KnownTypes known) {
        return !type.arguments().isEmpty() && directives.say(Directive.Kind.SMART_POINTER, type);
    }

    @Override
    SmartPointer owning(Named type, ClassName javaClass, Types types) {
        String retainer = directives.about(Directive.Kind.SMART_POINTER, type).stream()
                .flatMap(directive -> directive.values().stream())
                .findFirst()
                .map(member -> member.equals(type.name().simple()) ? "" : member)
                .orElse(null);
        return new SmartPointer(javaClass, SmartPointer.Kind.OTHER, type, retainer, false);
    }
}
