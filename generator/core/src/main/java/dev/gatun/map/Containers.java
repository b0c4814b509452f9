package dev.gatun.map;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Standard;
import dev.gatun.crossing.Bond;
import dev.gatun.crossing.Instance;
import dev.gatun.model.Access;
import dev.gatun.model.ClassType;
import dev.gatun.model.Method;
import dev.gatun.model.Method.Flag;
import java.util.ArrayList;
import java.util.List;

/** The members of one standard container. They are written here, not read, so that every access is checked. */
final class Containers {
    private static final CppType INDEX = Builtin.INT64;

    private final Crossings crossings;
    private final Functions functions;
    private final Named type;
    private final CppClass read;
    private final Instance self;
    private final List<CppType> contents;
    private final List<Callable> members = new ArrayList<>();

    private Containers(Crossings crossings, Functions functions, Named type) throws Unmappable {
        this.crossings = crossings;
        this.functions = functions;
        this.type = type;
        read = crossings.types.classes().get(type);
        self = crossings.types.instance(type, Instance.Mode.REFERENCE);
        contents = type.standard().contents(type);
    }

    static List<Callable> membersOf(Named type, Crossings crossings, Functions functions) throws Unmappable {
        Containers container = new Containers(crossings, functions, type);
        container.addCommon();
        switch (type.standard()) {
            case VECTOR, DEQUE, LIST -> container.addGrowable();
            case ARRAY -> container.addArray();
            case SPAN -> container.addSpan();
            case SET -> container.addSet();
            case MAP, MULTIMAP -> container.addMap();
            case PAIR, TUPLE -> container.addTuple();
            default -> container.addVariant();
        }
        return container.members;
    }

    static ClassType.Iteration iteration(Named type) {
        return switch (type.standard()) {
            case VECTOR, DEQUE, ARRAY, SPAN -> ClassType.Iteration.INDEXED;
            case LIST, SET -> ClassType.Iteration.COPIED;
            case MAP, MULTIMAP -> ClassType.Iteration.ENTRIES;
            default -> ClassType.Iteration.NONE;
        };
    }

    private void addCommon() throws Unmappable {
        constructor("");
        Callable copy = constructor("@0").taking("other", CppType.constReference(type));
        copy.restrictAll(forms -> new Forms(forms.primary()));
        copy.fixedResult = functions.made(type, read.is(CppClass.Trait.HOLDS_POINTERS) ? Bond.COPY : Bond.NONE);
        Callable assign =
                method("put").taking("other", CppType.constReference(type)).doing("@this = @0");
        assign.with(self.bond() == Bond.NONE ? Flag.RESIZES : Flag.REBINDS)
                .restrictAll(forms -> new Forms(forms.primary()));
        if (iteration(type) != ClassType.Iteration.NONE) {
            method("size").giving(INDEX, "@this.size()");
            method("empty").giving(Builtin.BOOL, "@this.empty()");
        }
    }

    private void addIndexed() {
        CppType element = contents.getFirst();
        // The elements of a vector of bool have no address.
        CppType reference = element.unqualified() instanceof Builtin ? element : new CppType.Reference(element, false);
        method("get").taking("i", INDEX).giving(reference, "gatun::at(@this, @0)").quiet = false;
        method("get").giving(arrayOf(element), "@this");
        method("front").giving(reference, "gatun::non_empty(@this).front()");
        method("back").giving(reference, "gatun::non_empty(@this).back()");
        if (!(element instanceof CppType.Const)) {
            storing(method("put").taking("i", INDEX).taking("value", element).doing("gatun::at(@this, @0) = @1"));
        }
        if (element.unqualified() instanceof Builtin
                && element != Builtin.BOOL
                && type.standard() != Standard.DEQUE
                && type.standard() != Standard.LIST) {
            method("data").giving(new CppType.Pointer(element.unqualified()), "@this.data()");
        }
    }

    private void addGrowable() throws Unmappable {
        addIndexed();
        fromElements("@0", type.spelling());
        CppType element = contents.getFirst();
        // Only a vector moves its elements as it grows at the end.
        storing(method("push_back").taking("value", element).doing("@this.push_back(@0)"))
                .with(type.standard() == Standard.VECTOR ? new Flag[] {Flag.RESIZES} : new Flag[0]);
        method("pop_back").giving(element, "gatun::take_back(@this)").with(Flag.RESIZES);
        method("resize")
                .taking("size", INDEX)
                .doing("@this.resize(gatun::size(@0))")
                .with(Flag.RESIZES);
        method("erase")
                .taking("i", INDEX)
                .doing("@this.erase(gatun::position(@this, @0))")
                .with(Flag.RESIZES);
        method("clear").doing("@this.clear()").with(Flag.RESIZES);
    }

    private void addArray() throws Unmappable {
        addIndexed();
        fromElements(
                "gatun::to_array<" + type.spelling() + ">(@0)",
                Named.standard("vector", contents.getFirst()).spelling());
    }

    private void addSpan() throws Unmappable {
        addIndexed();
        CppType element = contents.getFirst();
        constructor("gatun::view<" + type.spelling() + ">(@0, gatun::size(@1))")
                .taking("first", new CppType.Pointer(element))
                .taking("size", INDEX);
        constructor("gatun::view_of<" + type.spelling() + ">(@0)")
                .taking("vector", new CppType.Reference(Named.standard("vector", element.unqualified()), false));
        method("subspan")
                .taking("offset", INDEX)
                .taking("size", INDEX)
                .giving(Named.standard("span", element), "gatun::subspan(@this, @0, @1)");
    }

    private void addSet() throws Unmappable {
        CppType element = contents.getFirst();
        fromElements("@0", type.spelling());
        method("get").giving(arrayOf(element), "@this").quiet = false;
        storing(method("insert").taking("value", element).doing("@this.insert(@0)"));
        addLookup(element);
    }

    private void addMap() {
        CppType key = contents.get(0);
        CppType value = contents.get(1);
        method("get")
                .taking("key", CppType.constReference(key))
                .giving(new CppType.Reference(value, false), "gatun::find(@this, @0)")
                .quiet = false;
        storing(method("put")
                .taking("key", key)
                .taking("value", value)
                .doing(type.standard() == Standard.MAP ? "gatun::put(@this, @0, @1)" : "@this.emplace(@0, @1)"));
        method("keys").giving(arrayOf(key), "gatun::keys(@this)");
        method("values").giving(arrayOf(value), "gatun::values(@this)");
        addLookup(key);
    }

    private void addLookup(CppType key) {
        method("contains").taking("key", CppType.constReference(key)).giving(Builtin.BOOL, "@this.count(@0) != 0");
        method("erase")
                .taking("key", CppType.constReference(key))
                .giving(INDEX, "@this.erase(@0)")
                .with(Flag.RESIZES);
        method("clear").doing("@this.clear()").with(Flag.RESIZES);
    }

    private void addTuple() throws Unmappable {
        String arguments = Access.Expression.arguments(contents.size());
        Callable all = constructor(arguments.substring(1, arguments.length() - 1));
        for (int i = 0; i < contents.size(); i++) {
            CppType part = contents.get(i);
            String name = type.standard() == Standard.PAIR
                    ? List.of("first", "second").get(i)
                    : "get" + i;
            String place = "std::get<" + i + ">(@this)";
            all.taking(type.standard() == Standard.PAIR ? name : "value" + i, part);
            method(name)
                    .giving(part instanceof CppType.Reference ? part : new CppType.Reference(part, false), place)
                    .quiet = false;
            if (type.standard() == Standard.PAIR && !(part instanceof CppType.Const)) {
                storing(method(name).taking("value", part).doing(place + " = @0"));
            }
        }
    }

    private void addVariant() throws Unmappable {
        method("index").giving(Builtin.INT, "@this.index()");
        for (int i = 0; i < contents.size(); i++) {
            constructor("std::in_place_index<" + i + ">, @0").taking("value", contents.get(i));
            method("get" + i)
                    .giving(
                            new CppType.Reference(contents.get(i), false),
                            "std::get<" + i + ">(gatun::holding(@this, " + i + "))")
                    .quiet = false;
        }
    }

    /** Adds the constructor that takes elements, as varargs, which first go into a {@code collected}. */
    private void fromElements(String arguments, String collected) throws Unmappable {
        try {
            Forms elements = new Forms(crossings.elements(contents.getFirst(), collected, false));
            constructor(arguments)
                    .taking("elements", arrayOf(contents.getFirst()))
                    .with(Flag.VARARGS)
                    .restrictAll(forms -> elements);
        } catch (Unmappable reportedWithGet) {
            return;
        }
    }

    /** An initializer list is the C++ type that crosses as a Java array. */
    private static CppType arrayOf(CppType element) {
        return Named.standard("initializer_list", element.unqualified());
    }

    private Callable storing(Callable callable) {
        return Variables.keeping(callable, crossings.types);
    }

    private Callable constructor(String arguments) throws Unmappable {
        Callable constructor =
                add("", Method.Kind.CONSTRUCTOR).giving(Builtin.VOID, "new " + type.spelling() + "(" + arguments + ")");
        constructor.fixedResult =
                functions.made(type, read.is(CppClass.Trait.HOLDS_POINTERS) ? Bond.REFERS : Bond.NONE);
        return constructor;
    }

    private Callable method(String name) {
        return add(name, Method.Kind.INSTANCE).on(self);
    }

    private Callable add(String name, Method.Kind kind) {
        String display = type.display() + (name.isEmpty() ? "" : "::" + name);
        members.add(new Callable(
                        self.javaClass(), name, kind, display, read.origin().withoutComment())
                .quietly());
        return members.getLast();
    }
}
