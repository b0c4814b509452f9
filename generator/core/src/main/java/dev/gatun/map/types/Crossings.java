package dev.gatun.map.types;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.ConstReference;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.VectorAsView;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.Callbacks;
import dev.gatun.map.names.Inherited;
import dev.gatun.map.names.JavaBuiltins;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses the crossing for each C++ type, as a parameter and as a result. */
public final class Crossings {
    private static final CppType CONST_CHAR = CppType.constant(Builtin.CHAR);

    /** Many C libraries keep their UTF-8 so. */
    public static final Coded UNSIGNED_TEXT = new Coded(
            ClassName.STRING,
            "WideText.UTF8",
            new CppType.Pointer(CppType.constant(Builtin.UNSIGNED_CHAR)),
            "strings",
            Coded.Way.POINTER);

    private final Types types;
    private final Interfaces interfaces;
    private final ClassConversions conversions;

    public Crossings(Types types, Callbacks callbacks, Inherited inherited) {
        this.types = types;
        conversions = new ClassConversions(types, inherited);
        interfaces = new Interfaces(this, callbacks, types.names());
    }

    public Types types() {
        return types;
    }

    public ClassConversions conversions() {
        return conversions;
    }

    public Interfaces interfaces() {
        return interfaces;
    }

    /** Returns the forms of a parameter that only Java passes. */
    public Forms parameter(CppType type) throws Unmappable {
        boolean reference = type instanceof CppType.Reference;
        CppType target = changeable(type);
        if (target instanceof CppType.Pointer(CppType filled)) {
            Optional<Named> handle = types.asClass(filled).filter(types::isOpaque);
            if (handle.isPresent() || filled.unqualified() == Builtin.VOID) {
                ClassName javaClass = handle.isPresent() ? types.javaName(handle.get()) : ClassName.POINTER;
                return new Forms(new FillIn(javaClass, target, reference));
            }
        }
        return overriddenParameter(type);
    }

    /** Returns the forms of a parameter of a method that Java may override. */
    public Forms overriddenParameter(CppType type) throws Unmappable {
        boolean reference = type instanceof CppType.Reference;
        if (changeable(type) instanceof Named named && mappingOf(named).orElse(null) instanceof ValueMapping mapping) {
            Optional<Forms> replaceable = mapping.replaceable(named, reference, this);
            if (replaceable.isPresent()) {
                return replaceable.get();
            }
        }
        return twoWayParameter(type);
    }

    /** Returns what a pointer or a reference that is not const leads to, and otherwise void. */
    private static CppType changeable(CppType type) {
        return switch (type) {
            case CppType.Pointer(CppType pointee) -> pointee;
            case CppType.Reference reference when reference.isMutable() -> reference.target();
            default -> Builtin.VOID;
        };
    }

    /** Returns the forms of a parameter, the first of which C++ can pass to Java too. */
    public Forms twoWayParameter(CppType type) throws Unmappable {
        CppType.Reference reference = type instanceof CppType.Reference r && !r.rvalue() ? r : null;
        CppType bare = type.bare();
        Optional<Named> asClass = types.asClass(bare);
        if (asClass.isPresent()) {
            return object(asClass.get(), reference);
        }
        if (bare instanceof CppType.Signature) {
            return new Forms(interfaces.crossing(bare));
        }
        if (bare instanceof Named named && mappingOf(named).orElse(null) instanceof ValueMapping mapping) {
            if (reference == null) {
                return mapping.byValue(named, this);
            }
            return reference.isMutable() ? mapping.byMutableReference(named) : mapping.byConstReference(named, this);
        }
        if (reference != null && (reference.isMutable() || bare instanceof CppType.Array)) {
            return buffer(reference.target(), true);
        }
        return reference == null ? plain(bare) : plain(bare).map(ConstReference::new);
    }

    public Crossing result(CppType type) throws Unmappable {
        boolean reference = type instanceof CppType.Reference r && !r.rvalue();
        CppType bare = type.bare();
        Optional<Named> asClass = types.asClass(bare);
        if (asClass.isPresent() && reference) {
            return types.instance(((CppType.Reference) type).target(), Instance.Mode.REFERENCE);
        }
        if (asClass.isPresent()) {
            Forms byValue = object(asClass.get(), null);
            types.requireDestructible(asClass.get());
            return byValue.primary();
        }
        return switch (bare) {
            case Builtin builtin when builtin == Builtin.VOID -> new Nothing();
            case CppType.Signature function -> interfaces.crossing(function);
            case CppType.Array array -> result(new CppType.Pointer(array.element()));
            case Named named
            when mappingOf(named).orElse(null) instanceof ValueMapping mapping ->
                mapping.result(named, reference, this);
            case CppType.Pointer(CppType target)
            when target.unqualified() instanceof Named named
                    && mappingOf(named).orElse(null) instanceof ValueMapping mapping -> mapping.pointerResult(named);
            default -> plain(bare).primary();
        };
    }

    /** Returns the result of the {@code _bytes} twin of a function that returns {@code crossing}. */
    public Optional<Crossing> binaryTwin(Crossing crossing) {
        return switch (crossing) {
            case Text text -> Optional.of(new Text(text.view(), true));
            case CString _ -> Optional.of(new Buffer(Buffer.Form.POINTER, Pointee.BYTE, CONST_CHAR, true, false));
            default -> Optional.empty();
        };
    }

    /** Returns the crossing of a pointer to wide characters as a {@code String}, if the type is one. */
    public Optional<Crossing> widePointer(CppType type) {
        return type.bare() instanceof CppType.Pointer pointer && pointer.target() instanceof CppType.Const(CppType unit)
                ? wideText(unit, pointer, Coded.Way.POINTER)
                : Optional.empty();
    }

    /** Returns the crossing of a string or a pointer with that kind of character. */
    public static Optional<Crossing> wideText(CppType unit, CppType type, Coded.Way way) {
        return Optional.ofNullable(
                        Map.of("wchar_t", "WCHAR", "char8_t", "UTF8", "char16_t", "UTF16", "char32_t", "UTF32")
                                .get(unit.spelling()))
                .map(codec -> new Coded(ClassName.STRING, "WideText." + codec, type, "strings", way));
    }

    /** Returns the crossing of a Java array into a container, or into a view. */
    public Elements elements(CppType element, CppType container, boolean view) throws Unmappable {
        CppType cppElement = view ? element : CppType.constant(element);
        return new Elements(
                twoWayParameter(element.unqualified()).primary(), packed(element), cppElement, container, view);
    }

    /** Returns the layout of elements that can be copied to and from a Java array as they are. */
    public static @Nullable Pointee packed(CppType element) {
        return element.unqualified() instanceof Builtin builtin
                        && JavaBuiltins.pointee(builtin).hasArray()
                ? JavaBuiltins.pointee(builtin)
                : null;
    }

    private Optional<TypeMapping> mappingOf(Named type) {
        return types.registry().of(type);
    }

    private Forms object(Named type, CppType.@Nullable Reference reference) throws Unmappable {
        Instance instance = types.instance(reference == null ? type : reference.target(), Instance.Mode.REFERENCE);
        if (reference == null) {
            instance = types.instance(type, types.classes().isCopyable(type) ? Instance.Mode.COPY : Instance.Mode.MOVE);
        } else if (reference.isMutable()) {
            return mappingOf(type).orElse(null) instanceof ClassMapping mapping
                    ? mapping.mutableForms(type, new Forms(instance))
                    : new Forms(instance);
        }
        Forms all = mappingOf(type).orElse(null) instanceof ClassMapping mapping
                ? mapping.forms(type, new Forms(instance), this)
                : new Forms(instance);
        Forms made = reference == null ? asView(type, all) : asView(type, all).map(ConstReference::new);
        return new Forms(instance, made.others());
    }

    /** Adds the vector and the array that a parameter also takes, if its class is a contiguous view. */
    private Forms asView(Named type, Forms own) {
        CppType element = types.declarations().viewElements().get(type);
        if (element == null) {
            return own;
        }
        Forms forms = own;
        try {
            Named vector = Named.standard("vector", element.unqualified());
            if (types.declarations().classes().containsKey(vector) && element.unqualified() != Builtin.BOOL) {
                forms = forms.with(
                        Forms.Style.VECTOR, new VectorAsView(types.instance(vector, Instance.Mode.REFERENCE), type));
            }
            Elements array = elements(element, type, true);
            // What C++ wrote to copies of objects could not be brought back.
            return element instanceof CppType.Const || array.packed() != null
                    ? forms.with(Forms.Style.ELEMENTS, array)
                    : forms;
        } catch (Unmappable noArrayOfThose) {
            return forms;
        }
    }

    /** Returns the forms of a number, an enum or a pointer. */
    private Forms plain(CppType type) throws Unmappable {
        Optional<Crossing> scalar = types.scalar(type);
        if (scalar.isPresent()) {
            return new Forms(scalar.get());
        }
        if (type instanceof CppType.Pointer(CppType target)) {
            return pointer(target);
        }
        throw Types.unsupported(type);
    }

    private Forms pointer(CppType target) throws Unmappable {
        if (target.equals(CONST_CHAR)) {
            return new Forms(new CString(false))
                    .with(Forms.Style.BYTES, new CString(true))
                    .with(Forms.Style.BYTE_POINTER, types.buffer(target, false));
        }
        if (types.asClass(target).isPresent()) {
            Forms object = new Forms(types.instance(target, Instance.Mode.POINTER));
            return target instanceof Named named && mappingOf(named).orElse(null) instanceof ClassMapping mapping
                    ? mapping.pointerForms(named, object)
                    : object;
        }
        if (target.unqualified() instanceof Named named
                && mappingOf(named).orElse(null) instanceof ValueMapping mapping) {
            return mapping.byPointer(named, target instanceof CppType.Const, this);
        }
        if (target instanceof CppType.Signature signature) {
            try {
                Crossing lambda = interfaces.crossing(new CppType.Pointer(target));
                // Programs pass such a pointer as raw memory, which it was before it had an interface.
                return Interfaces.endsInList(signature)
                        ? new Forms(types.buffer(target, false)).with(Forms.Style.JAVA_VALUE, lambda)
                        : new Forms(lambda);
            } catch (Unmappable noLambda) {
                // It can still be null, or a pointer that came from C++.
                return new Forms(types.buffer(target, false));
            }
        }
        Forms memory = buffer(target, false);
        return widePointer(new CppType.Pointer(target))
                .map(text -> memory.with(Forms.Style.JAVA_VALUE, text))
                .orElse(memory);
    }

    private Forms buffer(CppType target, boolean reference) throws Unmappable {
        Buffer buffer = types.buffer(target, reference);
        Forms forms = buffer.pointee() == Pointee.POINTER
                ? new Forms(buffer)
                : new Forms(buffer).with(Forms.Style.SEGMENT, buffer.as(Buffer.Form.SEGMENT));
        return buffer.pointee().hasArray() ? forms.with(Forms.Style.ARRAY, buffer.as(Buffer.Form.ARRAY)) : forms;
    }
}
