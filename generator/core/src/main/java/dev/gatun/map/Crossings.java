package dev.gatun.map;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Standard;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EditableText;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lent;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.NoValue;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.VectorAsView;
import dev.gatun.map.Forms.Style;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses the crossing for each C++ type, as a parameter and as a result. */
final class Crossings {
    private static final CppType CONST_CHAR = CppType.constant(Builtin.CHAR);

    final Types types;
    final Interfaces interfaces;

    Crossings(Types types, Callbacks callbacks) {
        this.types = types;
        interfaces = new Interfaces(this, callbacks, types.names());
    }

    /** Returns the forms of a parameter that only Java passes. */
    Forms parameter(CppType type) throws Unmappable {
        boolean reference = type instanceof CppType.Reference r && r.isMutable();
        CppType target = switch (type) {
            case CppType.Pointer(CppType pointee) -> pointee;
            case CppType.Reference r when reference -> r.target();
            default -> Builtin.VOID;
        };
        if (target instanceof CppType.Pointer(CppType filled)) {
            Optional<Named> handle = types.asClass(filled).filter(types::isOpaque);
            if (handle.isPresent() || filled.unqualified() == Builtin.VOID) {
                String javaClass = handle.isPresent() ? types.javaName(handle.get()) : "org.bytedeco.javacpp:Pointer";
                return new Forms(new FillIn(javaClass, target.spelling() + "*", reference));
            }
        }
        return twoWayParameter(type);
    }

    /** Returns the forms of a parameter, the first of which C++ can pass to Java too. */
    Forms twoWayParameter(CppType type) throws Unmappable {
        CppType.Reference reference = type instanceof CppType.Reference r && !r.rvalue() ? r : null;
        CppType bare = type.bare();
        Optional<Named> asClass = types.asClass(bare);
        if (asClass.isPresent()) {
            return object(asClass.get(), reference);
        }
        if (bare instanceof CppType.Signature) {
            return new Forms(interfaces.crossing(bare));
        }
        if (reference != null && (reference.isMutable() || bare instanceof CppType.Array)) {
            return Standard.of(bare) == Standard.STRING ? editable(true) : buffer(reference.target(), true);
        }
        Optional<SmartPointer> smart = types.smartPointer(bare, reference != null);
        if (smart.isPresent()) {
            return new Forms(reference == null ? smart.get() : smart.get().asReference());
        }
        Forms forms = value(bare);
        return reference == null || Standard.of(bare) == Standard.FUNCTION ? forms : forms.map(Lent::new);
    }

    private Forms object(Named type, CppType.@Nullable Reference reference) throws Unmappable {
        Instance instance = types.instance(reference == null ? type : reference.target(), Instance.Mode.REFERENCE);
        if (reference == null) {
            instance = types.instance(type, types.classes().isCopyable(type) ? Instance.Mode.COPY : Instance.Mode.MOVE);
        } else if (reference.isMutable()) {
            return new Forms(instance);
        }
        Forms sequence = sequence(type, new Forms(instance));
        Forms made = reference == null ? sequence : sequence.map(Lent::new);
        return new Forms(instance, made.others());
    }

    /** Adds the array that a vector takes, and the array and the vector that a view does. */
    private Forms sequence(Named type, Forms own) {
        CppType element = types.declarations().viewElements().get(type);
        Forms forms = own;
        try {
            if (type.standard() == Standard.VECTOR) {
                return own.with(Style.ELEMENTS, elements(type.arguments().getFirst(), type.spelling(), false));
            }
            if (element == null) {
                return own;
            }
            Named vector = Named.standard("vector", element.unqualified());
            if (types.declarations().classes().containsKey(vector) && element.unqualified() != Builtin.BOOL) {
                forms = forms.with(
                        Style.VECTOR,
                        new VectorAsView(types.instance(vector, Instance.Mode.REFERENCE), type.spelling()));
            }
            Elements array = elements(element, type.spelling(), true);
            // What C++ wrote to copies of objects could not be brought back.
            return element instanceof CppType.Const || array.packed() != null
                    ? forms.with(Style.ELEMENTS, array)
                    : forms;
        } catch (Unmappable noArrayOfThose) {
            return forms;
        }
    }

    /** Returns the crossing of a Java array into a container, or into a view. */
    Elements elements(CppType element, String cppType, boolean view) throws Unmappable {
        CppType cppElement = view ? element : CppType.constant(element);
        return new Elements(
                twoWayParameter(element.unqualified()).primary(), packed(element), spell(cppElement), cppType, view);
    }

    /** The const comes first, as {@link Elements} expects. */
    private static String spell(CppType element) {
        return element instanceof CppType.Const(CppType.Pointer pointer)
                ? "const gatun::Id<" + pointer.spelling() + ">"
                : element.spelling();
    }

    private static @Nullable Pointee packed(CppType element) {
        return element.unqualified() instanceof Builtin builtin
                        && Builtins.pointee(builtin).hasArray()
                ? Builtins.pointee(builtin)
                : null;
    }

    private Forms value(CppType type) throws Unmappable {
        Optional<Crossing> scalar = types.scalar(type);
        if (scalar.isPresent()) {
            return new Forms(scalar.get());
        }
        if (type instanceof CppType.Pointer(CppType target)) {
            return pointer(target);
        }
        if (!(type instanceof Named named)) {
            throw Types.unsupported(type);
        }
        boolean view = named.standard() == Standard.STRING_VIEW;
        return switch (named.standard()) {
            case STRING, STRING_VIEW -> new Forms(new Text(view, false)).with(Style.BYTES, new Text(view, true));
            case NULLOPT -> new Forms(new NoValue());
            case FUNCTION -> new Forms(interfaces.crossing(named));
            case REFERENCE_WRAPPER -> new Forms(types.instance(named.arguments().getFirst(), Instance.Mode.REFERENCE));
            case INITIALIZER_LIST ->
                new Forms(elements(CppType.constant(named.arguments().getFirst()), named.spelling(), true));
            case OPTIONAL -> {
                Forms value = twoWayParameter(named.arguments().getFirst().unqualified());
                Forms optional = value.map(crossing -> new Maybe(Maybe.Form.NULLABLE, crossing, named.spelling()));
                yield value.primary() instanceof Scalar
                        ? optional.with(Style.UNBOXED, new Maybe(Maybe.Form.UNBOXED, value.primary(), named.spelling()))
                        : optional;
            }
            default -> throw Types.unsupported(type);
        };
    }

    private Forms pointer(CppType target) throws Unmappable {
        if (target.equals(CONST_CHAR)) {
            return new Forms(new CString(false))
                    .with(Style.BYTES, new CString(true))
                    .with(Style.BYTE_POINTER, types.buffer(target, false));
        }
        if (types.asClass(target).isPresent()) {
            return new Forms(types.instance(target, Instance.Mode.POINTER));
        }
        if (Standard.of(target.unqualified()) == Standard.STRING) {
            return target instanceof CppType.Const
                    ? value(target.unqualified()).map(Crossings::pointedString)
                    : editable(false);
        }
        if (target instanceof CppType.Signature) {
            try {
                return new Forms(interfaces.crossing(new CppType.Pointer(target)));
            } catch (Unmappable noLambda) {
                // It can still be null, or a pointer that came from C++.
                return new Forms(types.buffer(target, false));
            }
        }
        return buffer(target, false);
    }

    private static Crossing pointedString(Crossing text) {
        return new Maybe(Maybe.Form.NULLABLE, text, "gatun::Pointed<std::string>");
    }

    private static Forms editable(boolean reference) {
        return new Forms(new EditableText(reference, false))
                .with(Style.NATIVE_STRING, new EditableText(reference, true));
    }

    private Forms buffer(CppType target, boolean reference) throws Unmappable {
        Buffer buffer = types.buffer(target, reference);
        Forms forms = buffer.pointee() == Pointee.POINTER
                ? new Forms(buffer)
                : new Forms(buffer).with(Style.SEGMENT, buffer.as(Buffer.Form.SEGMENT));
        return buffer.pointee().hasArray() ? forms.with(Style.ARRAY, buffer.as(Buffer.Form.ARRAY)) : forms;
    }

    Crossing result(CppType type) throws Unmappable {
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
        Optional<SmartPointer> smart = types.smartPointer(bare, reference);
        if (smart.isPresent()) {
            return smart.get();
        }
        return switch (bare) {
            case Builtin builtin when builtin == Builtin.VOID -> new Nothing();
            case CppType.Signature function -> interfaces.crossing(function);
            case CppType.Array array -> result(new CppType.Pointer(array.element()));
            case CppType.Pointer(CppType target)
            when Standard.of(target.unqualified()) == Standard.STRING -> pointedString(new Text(false, false));
            case Named named
            when named.standard() == Standard.OPTIONAL -> {
                CppType value = named.arguments().getFirst();
                // What cannot be copied out of an optional is borrowed from it.
                boolean borrowed = reference
                        && types.asClass(value)
                                .filter(types.declarations().classes()::containsKey)
                                .filter(types.classes()::isCopyable)
                                .isEmpty();
                yield new Maybe(
                        Maybe.Form.OPTIONAL,
                        result(borrowed ? CppType.constReference(value) : value),
                        named.spelling());
            }
            case Named named
            when named.standard() == Standard.INITIALIZER_LIST -> {
                CppType element = CppType.constant(named.arguments().getFirst());
                Crossing each = result(CppType.constReference(element));
                // Java has no arrays of a generic type.
                Crossing plain = each instanceof Maybe maybe
                        ? new Maybe(Maybe.Form.NULLABLE, maybe.value(), maybe.cppType())
                        : each;
                yield new Elements(plain, packed(element), spell(element), named.spelling(), true);
            }
            default -> value(bare).primary();
        };
    }

    /** Returns the result of the {@code _bytes} twin of a function that returns {@code crossing}. */
    Optional<Crossing> binaryTwin(Crossing crossing) {
        return switch (crossing) {
            case Text text -> Optional.of(new Text(text.view(), true));
            case CString text -> Optional.of(new Buffer(Buffer.Form.POINTER, Pointee.BYTE, "const char*", true, false));
            default -> Optional.empty();
        };
    }
}
