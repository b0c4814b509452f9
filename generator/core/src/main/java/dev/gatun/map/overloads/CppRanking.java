package dev.gatun.map.overloads;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.ConstReference;
import dev.gatun.crossing.Converted;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.VectorAsView;
import dev.gatun.crossing.Wrapper;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Types;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Guesses how well C++ thinks that an argument from Java suits a parameter. It only proposes: the compiler has the last word,
 * but would take too long over every list of arguments.
 *
 * @param unsignedToo whether a Java number may be the unsigned type of its width, which is not what a literal is
 */
record CppRanking(Types types, JavaArguments java, boolean unsignedToo) {
    private static final int EXACT = 0;
    private static final int PROMOTION = 1;
    private static final int CONVERSION = 100;

    /** Added for a conversion that a class defines. Two of those are equally good, whatever comes before them. */
    private static final int BY_A_CLASS = 1_000;

    /**
     * One way to pass an argument.
     *
     * @param form takes the argument's own Java type, where it can
     * @param given the argument's type in C++, if that is not the parameter's
     */
    record Match(int cost, Crossing form, Optional<CppType> given) {
        int rank() {
            return Math.min(cost, BY_A_CLASS);
        }
    }

    /** Returns the best way to pass an argument to a parameter that has these forms, unless there are two. */
    Optional<Match> best(JavaType argument, Collection<Crossing> forms) {
        List<Match> matches = forms.stream()
                .flatMap(form -> match(argument, form).stream())
                .sorted(Comparator.comparingInt(Match::cost))
                .toList();
        boolean tie = matches.size() > 1
                && matches.getFirst().cost() >= BY_A_CLASS + CONVERSION
                && matches.get(1).cost() == matches.getFirst().cost();
        return tie ? Optional.empty() : matches.stream().findFirst();
    }

    /** Returns whether an argument in this form becomes an object of another type. */
    static boolean converts(Crossing form) {
        return form.parts()
                .anyMatch(part -> part instanceof Converted
                        || part instanceof Convertible
                        || part instanceof VectorAsView
                        || (part instanceof Maybe maybe && maybe.form() == Maybe.Form.UNBOXED));
    }

    /** Returns whether a form's Java type has a closer counterpart in C++: a vector for an array, and a string for bytes. */
    static boolean standsIn(Crossing form) {
        Crossing plain = Wrapper.strip(form);
        return (plain instanceof Elements array && array.view()) || (plain instanceof CString text && text.binary());
    }

    /** Returns the number that a form passes on, to the function or to a converting constructor. */
    static Optional<Scalar> numberIn(Crossing form) {
        return form.javaType() instanceof Primitive
                ? form.parts()
                        .filter(Scalar.class::isInstance)
                        .map(Scalar.class::cast)
                        .findFirst()
                : Optional.empty();
    }

    private Optional<Match> match(JavaType argument, Crossing form) {
        int extra = converts(form) ? BY_A_CLASS : 0;
        Optional<Scalar> number = numberIn(form);
        if (number.isPresent()) {
            return (argument instanceof Primitive given
                            ? ofNumber(given, number.get())
                            : ofNumberLike(argument, number.get())
                                    .filter(_ -> extra == 0
                                            || java.plainEnumOf(argument).isPresent()))
                    .map(inner -> new Match(inner.cost() + extra, around(form, inner.form()), inner.given()));
        }
        if (form.javaType().erased().equals(argument)) {
            // A literal is a const char*.
            boolean made = Wrapper.strip(form) instanceof Text && argument.equals(ClassName.STRING);
            return Optional.of(new Match(
                    made || standsIn(form) ? BY_A_CLASS : extra,
                    form,
                    Wrapper.strip(form) instanceof EnumValue value ? Optional.of(value.cppType()) : Optional.empty()));
        }
        Optional<Match> ofObject = java.cppClassOf(argument).flatMap(type -> ofObject(type, form));
        return ofObject.isPresent() || !java.takes(form.javaType().erased(), argument)
                ? ofObject
                : Optional.of(new Match(CONVERSION + extra, form, Optional.empty()));
    }

    private Optional<Match> ofNumber(Primitive given, Scalar wanted) {
        Scalar form = new Scalar(given, wanted.cppType());
        if (!(wanted.cppType() instanceof Builtin type)) {
            // It is a plain enum, which no other number converts to.
            return Optional.of(new Match(EXACT, form, Optional.<CppType>empty()))
                    .filter(_ -> given == wanted.primitive());
        }
        boolean own = given == wanted.primitive()
                && !type.isOtherReal()
                && (unsignedToo || !type.isUnsigned() || type == Builtin.BOOL || type == Builtin.UNSIGNED_CHAR);
        boolean promoted = given == Primitive.FLOAT ? type == Builtin.DOUBLE : type == Builtin.INT && given.bits() < 32;
        CppType plainest = switch (given) {
            case BOOLEAN -> Builtin.BOOL;
            case BYTE -> Builtin.CHAR;
            case SHORT -> Builtin.SHORT;
            case INT -> Builtin.INT;
            case LONG -> Builtin.LONG_LONG;
            case FLOAT -> Builtin.FLOAT;
            case DOUBLE -> Builtin.DOUBLE;
        };
        return Optional.of(
                new Match(own ? EXACT : promoted ? PROMOTION : CONVERSION, form, Optional.of(own ? type : plainest)));
    }

    /** A plain enum passes for a number, and so does a class with a conversion operator. */
    private Optional<Match> ofNumberLike(JavaType argument, Scalar wanted) {
        if (!(wanted.cppType() instanceof Builtin type)) {
            return Optional.empty();
        }
        try {
            Enumeration plain = java.plainEnumOf(argument).orElse(null);
            if (plain != null) {
                boolean fixed = type == plain.underlying() && type != Builtin.UNSIGNED_INT;
                return Optional.of(new Match(
                        fixed ? PROMOTION : type == Builtin.INT ? PROMOTION + 1 : CONVERSION,
                        new Converted(types.scalar(plain.type()).orElseThrow(), type),
                        Optional.of(plain.type())));
            }
            if (java.numberOf(argument).isEmpty()) {
                return Optional.empty();
            }
            Instance object = types.instance(java.cppClassOf(argument).orElseThrow(), Instance.Mode.REFERENCE);
            CppType own = java.numberOf(argument).orElseThrow();
            boolean nearest = own == type || (own == Builtin.HALF && type == Builtin.FLOAT);
            return Optional.of(passing(BY_A_CLASS - (nearest ? 1 : 0), new Converted(object, type), object));
        } catch (Unmappable cannotBePassed) {
            return Optional.empty();
        }
    }

    /** Returns a form with another in the place of its number. */
    private static Crossing around(Crossing form, Crossing inner) {
        return switch (form) {
            case ConstReference(Crossing part) -> new ConstReference(around(part, inner));
            case Converted(Crossing part, CppType made) -> new Converted(around(part, inner), made);
            case Maybe maybe -> new Maybe(maybe.form(), around(maybe.value(), inner), maybe.cppType());
            default -> inner;
        };
    }

    /** Java has one spelling for an object and for its address, so each suits a reference as well as a pointer. */
    private Optional<Match> ofObject(Named type, Crossing form) {
        try {
            Instance value = types.instance(CppType.constant(type), Instance.Mode.REFERENCE);
            return switch (form) {
                case Instance base
                when base.mode() != Instance.Mode.MOVE -> {
                    Optional<Named> above = java.cppClassOf(base.javaType())
                            .filter(types.classes().ancestors(type)::contains);
                    Instance own = base.mode() == Instance.Mode.COPY
                            ? value
                            : types.instance(base.constant() ? CppType.constant(type) : type, base.mode());
                    // The nearer of two bases has more of its own. To add const costs a little.
                    yield above.map(each -> passing(
                            CONVERSION
                                    - 2 * (1 + types.classes().ancestors(each).size())
                                    + (own.constant() ? 1 : 0),
                            base.mode() == Instance.Mode.COPY ? new Converted(own, base.cppClass()) : own,
                            own));
                }
                case Buffer memory
                when memory.pointee() == Pointee.VOID && memory.form() == Buffer.Form.POINTER -> {
                    // It stays a Pointer. As its class, an object of a subclass would give the address of that part of
                    // it.
                    yield Optional.of(passing(
                            CONVERSION + (memory.constant() ? 1 : 0),
                            memory,
                            types.instance(type, Instance.Mode.POINTER)));
                }
                case Convertible(Instance target)
                when java.takes(form.javaType(), value.javaType()) -> {
                    Crossing made = new Converted(value, target.cppClass());
                    yield Optional.of(passing(
                            BY_A_CLASS,
                            target.mode() == Instance.Mode.REFERENCE ? new ConstReference(made) : made,
                            value));
                }
                default -> Optional.empty();
            };
        } catch (Unmappable cannotBePassed) {
            return Optional.empty();
        }
    }

    private static Match passing(int cost, Crossing form, Instance object) {
        return new Match(
                cost,
                form,
                Optional.of(
                        object.isNullable()
                                ? new CppType.Pointer(object.qualified())
                                : new CppType.Reference(object.qualified(), false)));
    }
}
