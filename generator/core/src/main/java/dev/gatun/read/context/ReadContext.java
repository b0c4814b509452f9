package dev.gatun.read.context;

import dev.gatun.clang.Cursor;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Selection;
import dev.gatun.cpp.Unbound;
import dev.gatun.read.headers.BoundFiles;
import dev.gatun.read.probes.Probes;
import dev.gatun.read.types.LayoutAnalysis;
import dev.gatun.read.types.Origins;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import java.util.Optional;
import java.util.Set;

/**
 * What the readers of one set of headers share.
 *
 * @param callMacros the names of function-like macros, which a call must keep from expanding
 * @param plainMacros the names of the other macros
 * @param linksLibraries whether anything but the headers can define a function
 * @param forJavaCpp whether the directives were written for JavaCPP's parser
 */
public record ReadContext(
        BoundFiles boundFiles,
        Probes probes,
        Guard guard,
        DeclarationsBuilder builder,
        TypeWorklist worklist,
        Directives directives,
        KnownTypes knownTypes,
        Bodies bodies,
        Set<String> callMacros,
        Set<String> plainMacros,
        ErrnoUsers errnoUsers,
        boolean linksLibraries,
        boolean forJavaCpp) {
    public LayoutAnalysis layouts() {
        return bodies.layouts();
    }

    public Selection selection() {
        return directives.selection();
    }

    /** Returns whether Java will be able to subclass a class that has been read, and so needs its protected members. */
    public boolean isOverridable(Named type) {
        CppClass read = builder.classes().get(type);
        return (read != null && read.is(CppClass.Trait.ABSTRACT)) || directives.say(Directive.Kind.VIRTUALIZE, type);
    }

    /**
     * Returns false for a declaration in an internal namespace, such as {@code detail}, and reports that namespace.
     * Such a type is still bound if a public declaration uses it.
     */
    public boolean wants(Name name, Cursor declaration) {
        Optional<String> internal = directives.internalNamespaceOf(name);
        internal.ifPresent(namespace -> builder.internal().computeIfAbsent(namespace, _ -> Origins.of(declaration)));
        return internal.isEmpty();
    }

    /** Returns whether a declaration is in a header of which only the constants are bound. */
    public boolean wantsOnlyConstantsBeside(Cursor declaration) {
        return directives.wantOnlyConstantsOf(declaration.location().file());
    }

    /** Fails over a directive that is not valid C++. JavaCPP's parser does not need them to be, so those are only reported. */
    public void reject(String cppName, String message) {
        if (!forJavaCpp) {
            throw new InputException(message);
        }
        builder.unbound(Origin.PRESET, cppName, Unbound.Reason.PRESET, message);
    }

    /** Returns whether the user asked to leave a declaration out, and reports it if so. */
    public boolean skips(Name name, Origin origin) {
        boolean skipped = directives.say(Directive.Kind.SKIP, name);
        if (skipped) {
            builder.unbound(origin, name.display(), Unbound.Reason.SKIPPED, "");
        }
        return skipped;
    }
}
