package dev.gatun.map.names;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.CppType.Signature;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The function pointers and {@code std::function}s that the declarations mention, an interface for each. */
public final class Callbacks {
    /** One interface; {@code key} tells it from the others, and a {@code shared} one also serves the written-out type. */
    public record Callback(String key, Signature signature, boolean pointer, boolean shared) {
        public CppType type() {
            return pointer ? new CppType.Pointer(signature) : Named.standard("function", signature);
        }
    }

    private final Map<String, List<Signature>> aliased = new HashMap<>();
    private final Map<String, Callback> found = new LinkedHashMap<>();

    private final KnownTypes known;
    private final Pins pins;
    private final FunctionTables tables;
    private final CallbackPlaces places;

    public Callbacks(Declarations declarations, KnownTypes known, Pins pins) {
        this.known = known;
        this.pins = pins;
        for (Declarations.Alias alias : declarations.aliases()) {
            signatureOf(alias.type())
                    .ifPresent(signature -> aliased.computeIfAbsent(
                                    unaliasedKey(alias.type(), signature), key -> new ArrayList<>())
                            .add(signature));
        }
        tables = new FunctionTables(declarations);
        places = new CallbackPlaces(declarations);
        declarations.aliases().forEach(alias -> collect(alias.type(), places.of(alias.name(), ""), false));
        Stream.concat(
                        Stream.of(declarations.globals()),
                        declarations.classes().keySet().stream().map(declarations::membersOf))
                .forEach(members -> {
                    members.variables().forEach(this::collect);
                    members.functions().forEach(this::collect);
                });
        declarations.classes().keySet().forEach(type -> collect(type, places.of(type.name(), ""), false));
    }

    FunctionTables tables() {
        return tables;
    }

    CallbackPlaces places() {
        return places;
    }

    List<Callback> all() {
        return List.copyOf(found.values());
    }

    public Optional<Callback> of(CppType type) {
        return signatureOf(type).map(written -> {
            String key = unaliasedKey(type, written);
            Callback unnamed = new Callback(key, written, !(type instanceof Named), true);
            Optional<Signature> shared = sharedTypedef(unnamed, aliased.getOrDefault(key, List.of()));
            Signature signature = written.alias() == null ? shared.orElse(written) : written;
            Signature.Alias alias = signature.alias();
            return alias == null
                    ? unnamed
                    : new Callback(
                            key + alias.name().spelling(),
                            signature,
                            unnamed.pointer(),
                            shared.map(Callbacks::typedefName)
                                    .filter(typedefName(signature)::equals)
                                    .isPresent());
        });
    }

    /**
     * A type that is written out shares the interface of its typedef, if it has exactly one. Typedefs that come or go
     * later do not move it to another interface.
     */
    private Optional<Signature> sharedTypedef(Callback unnamed, List<Signature> typedefs) {
        Optional<Signature> sole = typedefs.size() == 1 ? Optional.of(typedefs.getFirst()) : Optional.empty();
        return pins.sharedInterface(unnamed.type())
                .map(earlier -> typedefs.stream()
                        .filter(typedef -> typedefName(typedef).equals(earlier.cppName()))
                        .findFirst()
                        .or(() -> sole.filter(typedef -> pins.ofTypedef(typedefName(typedef), unnamed.pointer())
                                .isEmpty())))
                .orElse(sole);
    }

    private static String typedefName(Signature signature) {
        return signature.alias() == null ? "" : signature.alias().name().display();
    }

    private static String unaliasedKey(CppType type, Signature signature) {
        return (type instanceof Named ? "function " : "pointer ") + signature.spelling();
    }

    private static Optional<Signature> signatureOf(CppType type) {
        CppType function = switch (type) {
            case CppType.Pointer(CppType target) -> target;
            case Named named
            when StandardTypes.is(named, "function") -> named.arguments().getFirst();
            default -> type;
        };
        return function instanceof Signature signature ? Optional.of(signature) : Optional.empty();
    }

    private void collect(Variable variable) {
        for (Function.Parameter parameter : variable.parameters()) {
            collect(parameter.type(), places.of(variable.name(), parameter.name()), tables.isEntry(variable));
        }
        if (tables.isEntry(variable)) {
            collect(variable.function().orElseThrow().result(), places.of(variable.name(), "result"), false);
        } else {
            collect(variable.type(), places.of(variable.name(), ""), !variable.isMacro());
        }
    }

    private void collect(Function function) {
        boolean isPlain = function.operatorSymbol().isEmpty()
                && function.isPublic()
                && !function.name().isStandard();
        Name name = function.kind() == Function.Kind.CONSTRUCTOR
                        || !function.operatorSymbol().isEmpty()
                ? new Name(function.name().namespaces(), function.name().outer(), "")
                : function.name();
        function.parameters().forEach(each -> collect(each.type(), places.of(name, each.name()), isPlain));
        collect(function.result(), places.of(name, "result"), false);
    }

    /** Notes the callbacks in a type. The {@code place} may be one that {@code takes} that type itself from a program. */
    private void collect(CppType type, Supplier<String> place, boolean takes) {
        Optional<Callback> callback = of(type);
        if (callback.isPresent()) {
            places.note(callback.get(), place.get(), takes);
            if (found.putIfAbsent(callback.get().key(), callback.get()) == null) {
                Signature signature = callback.get().signature();
                signature.parameters().forEach(each -> collect(each, place, false));
                collect(signature.result(), place, false);
            }
            return;
        }
        switch (type) {
            case CppType.Const(CppType inner) -> collect(inner, place, takes);
            case CppType.Pointer(CppType target) -> collect(target, place, false);
            case CppType.Reference reference -> collect(reference.target(), place, takes);
            case CppType.Array array -> collect(array.element(), place, takes);
            case Named named -> known.contents(named).forEach(each -> collect(each, place, false));
            default -> {}
        }
    }
}
