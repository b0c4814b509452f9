package dev.gatun.crossing;

/**
 * Raw memory: a pointer, or a non-const reference, to anything that has no generated class.
 *
 * @param cppPointer the pointer type, for a reference too
 * @param constant whether C++ promises not to write to it
 */
public record Buffer(Form form, Pointee pointee, String cppPointer, boolean constant, boolean reference)
        implements Crossing {
    public enum Form {
        POINTER,
        ARRAY,
        SEGMENT
    }

    public Buffer as(Form other) {
        return new Buffer(other, pointee, cppPointer, constant, reference);
    }

    @Override
    public String javaType() {
        return switch (form) {
            case POINTER -> JavaTypes.type(pointee.pointerClass()) + (pointee == Pointee.POINTER ? "<?>" : "");
            case ARRAY -> pointee.arrayType();
            case SEGMENT -> JavaTypes.type("java.lang.foreign:MemorySegment");
        };
    }

    @Override
    public String toWord(String value) {
        if (form == Form.ARRAY) {
            return reference
                    ? FRAME + ".reference(" + value + ", " + pointee.element() + ")"
                    : FRAME + ".pointer(" + value + ", " + pointee.element() + ", " + !constant + ")";
        }
        String address = JavaTypes.glue("Pointers") + ".address(" + value + ")";
        return reference ? JavaTypes.glue("Pointers") + ".nonNull(" + address + ")" : address;
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        return JavaTypes.glue("Pointers") + ".borrow(" + word + ", " + JavaTypes.type(pointee.pointerClass()) + "::new"
                + Lenders.trailing(lenders.all()) + ")";
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return (reference ? "*" : "") + "gatun::pointer<" + cppPointer + ">(" + word + ")";
    }

    @Override
    public String fromCpp(String value) {
        return (reference ? "gatun::address_of(" : "gatun::address(") + value + ")";
    }

    @Override
    public Lending lending() {
        return form == Form.ARRAY ? Lending.NONE : constant ? Lending.CONSTANT : Lending.MUTABLE;
    }

    @Override
    public boolean makesTemporary() {
        return form == Form.ARRAY;
    }
}
