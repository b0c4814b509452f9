package dev.gatun.runtime.glue;

import java.util.Objects;
import java.util.function.Function;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * One C++ class: turns its Java objects into addresses, and addresses into Java objects.
 *
 * @param slot the first of its entries in the table
 * @param base the type of the Java superclass
 * @param blank makes an object that points nowhere yet
 */
public record NativeType<T extends NativeObject>(
        Library library,
        int slot,
        Class<T> javaClass,
        @Nullable NativeType<?> base,
        int traits,
        Function<NativeType<?>, T> blank) {
    /** Its bytes may be copied, zeroed and indexed. */
    public static final int TRIVIAL = 1;
    /** It owns nothing, and only points into other objects. */
    public static final int REFERS = 2;
    /** Its elements may move. */
    public static final int RESIZABLE = 4;
    /** The collector must not free it. */
    public static final int THREAD_BOUND = 8;
    /** Only the object knows where its base lies. */
    public static final int VIRTUAL_BASE = 16;
    /** Only the library can destroy it, so Java never owns one by itself. */
    public static final int INDESTRUCTIBLE = 32;

    /** One that Java constructs would crash the library, so it is closed from the start. */
    public static final int MADE_BY_LIBRARY = 64;

    private static final int SIZE = 0;
    private static final int BASE = 1;
    private static final int DESTROY = 2;
    private static final int DESTROY_PEER = 3;
    private static final int SHARE_FROM_THIS = 4;

    public NativeType {
        if ((traits & THREAD_BOUND) != 0) {
            Pinning.prepare();
        }
    }

    /** Returns the type of a generated class, or of the one that a class extends. */
    static NativeType<?> of(Class<?> generated) {
        try {
            return (NativeType<?>) generated.getField("$TYPE").get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(generated.getName() + " is not a generated class", e);
        }
    }

    /** Returns the address of this type's part of {@code object}, for a receiver, a reference or a value. */
    public long at(T object) {
        return object != null && object.isPlainly(this) ? object.address() : checkedAt(object);
    }

    private long checkedAt(@Nullable T object) {
        long address = atOrNull(Objects.requireNonNull(object, "null was passed for a C++ reference or value"));
        if (address == 0) {
            throw new NullPointerException("This " + name() + " is a null pointer");
        }
        return address;
    }

    /** Likewise for a pointer. */
    @SuppressWarnings("ReferenceEquality")
    public long atOrNull(@Nullable T object) {
        if (object == null) {
            return 0;
        }
        long address = CheckedMode.ON ? CheckedMode.use(object) : object.liveAddress();
        return object.type == this ? address : upcast(object.type, address);
    }

    /** Likewise with no check, for the runtime's own look at an object. */
    long partOf(NativeObject object) {
        return upcast(object.type, object.address());
    }

    @SuppressWarnings("ReferenceEquality")
    private long upcast(NativeType<?> from, long derived) {
        long address = derived;
        for (NativeType<?> type = from; type != this && address != 0; type = Objects.requireNonNull(type.base)) {
            address = type.has(VIRTUAL_BASE)
                    ? type.library.call(type.slot + BASE, address)
                    : address + type.library.offset(type.slot + BASE);
        }
        return address;
    }

    /** Completes a Java constructor with the object that C++ made. */
    public void construct(NativeObject object, long address) {
        Handles.Handle peer = object.peer;
        take(object, address, peer == null ? DESTROY : DESTROY_PEER);
        if (has(MADE_BY_LIBRARY)) {
            object.free();
        }
        if (peer != null) {
            Peers.made(object, peer);
            if (sharesFromThis()) {
                SharedPeers.watch(object);
            }
        }
    }

    /** Wraps an object that was made with {@code new}. */
    public @Nullable T own(long address) {
        if (address == 0) {
            return null;
        }
        T peer = Peers.find(this, address);
        if (peer != null) {
            Peers.takeBack(peer);
            return peer;
        }
        T object = blankFor(address);
        take(object, address, DESTROY);
        return object;
    }

    private T blankFor(long address) {
        return blank instanceof Subclasses<T> ? classAt(address).newBlank() : blank.apply(this);
    }

    private T newBlank() {
        return blank.apply(this);
    }

    /** Returns the most derived bound class of the object at an address. */
    NativeType<? extends T> classAt(long address) {
        return blank instanceof Subclasses<T> subclasses ? subclasses.classAt(this, address) : this;
    }

    private void take(NativeObject object, long address, int destroy) {
        object.pointAt(address);
        if (destroy == DESTROY && has(INDESTRUCTIBLE)) {
            return;
        }
        object.bindToCarrier();
        Ownership claim = Ownership.ofObject(object, library.required(slot + destroy), address);
        if (sharesFromThis()) {
            claim.share(library, library.entry(slot + SHARE_FROM_THIS));
        }
        object.own(claim);
    }

    /** Wraps a block that holds one share of an object, or an array of them. */
    public @Nullable T share(long block) {
        if (block == 0) {
            return null;
        }
        T peer = Peers.find(this, Block.word(block, 0));
        if (peer != null && Peers.takeShare(peer, block)) {
            return peer;
        }
        // An array may have no first element to ask.
        T object = Memory.get64(block + Block.COUNT) == 1 ? blankFor(Block.word(block, 0)) : blank.apply(this);
        object.pointAt(Block.word(block, 0));
        object.bindToCarrier();
        object.own(Ownership.ofShare(object, block));
        object.capacity(Memory.get64(block + Block.COUNT));
        return object;
    }

    /**
     * Wraps a pointer or a reference that a call returned. It came from whichever of the receiver and the arguments it
     * lies in; failing that from the receiver, or with no receiver from the arguments.
     */
    public @Nullable T borrow(long address, @Nullable NativeObject receiver, @Nullable Object... arguments) {
        if (address == 0) {
            return null;
        }
        if (isAt(receiver, address)) {
            return javaClass.cast(receiver);
        }
        NativeObject origin = receiver;
        for (Object argument : arguments) {
            if (isAt(argument, address)) {
                return javaClass.cast(argument);
            }
            if (argument instanceof NativeObject object && Sources.contains(object, address)) {
                origin = object;
            }
        }
        Source[] sources = arguments.length > 0
                ? sourcesOf(origin, arguments)
                : origin == null ? Source.NONE : origin.sourcesOfParts();
        T peer = Peers.find(this, address);
        if (peer != null) {
            Peers.borrowed(peer, sources);
            return peer;
        }
        T object = blankFor(address);
        object.pointAt(address);
        object.dependOn(sources);
        return object;
    }

    private Source[] sourcesOf(@Nullable NativeObject origin, @Nullable Object[] arguments) {
        Sources sources = Sources.ofAddress().add(origin, true);
        for (Object argument : arguments) {
            // Raw memory is mostly an error code, and an opaque handle lives in the library: neither is an origin.
            sources.add(argument, origin == null && argument instanceof NativeObject && size() != 0);
        }
        return sources.toArray();
    }

    private boolean isAt(@Nullable Object candidate, long address) {
        return candidate instanceof NativeObject object
                && javaClass.isInstance(object)
                && !object.closed
                && atOrNull(javaClass.cast(object)) == address;
    }

    /** Wraps another part of the same object: a base, or the outcome of a cast. */
    public @Nullable T alias(long address, @Nullable NativeObject whole) {
        T part = borrow(address, whole);
        if (part != null && whole != null && part.peer == null && !part.equals(whole)) {
            part.whole = whole.whole == null ? whole : whole.whole;
        }
        return part;
    }

    T borrowFrom(long address, Pointer source) {
        T object = blank.apply(this);
        object.pointAt(address);
        object.dependOn(Sources.ofAddress().add(source, true).toArray());
        return object;
    }

    public @Nullable T wrap(@Nullable Pointer pointer) {
        long address = Pointers.of(pointer);
        return pointer == null || address == 0 ? null : borrowFrom(address, pointer);
    }

    /** Completes JavaCPP's casting constructor. The position stays apart, since {@code getPointer} sets it afterwards. */
    public void reinterpret(NativeObject object, @Nullable Pointer pointer) {
        long address = Pointers.of(pointer);
        if (pointer == null || address == 0) {
            return;
        }
        long offset = address - pointer.address();
        if (offset != 0 && (size() == 0 || offset % size() != 0)) {
            throw new IllegalArgumentException("The pointer's position is not that of a whole " + name() + ". Write "
                    + name() + ".wrap(pointer).");
        }
        object.pointAt(pointer.address());
        object.dependOn(Sources.ofAddress().add(pointer, true).toArray());
        object.position(offset == 0 ? 0 : offset / size());
    }

    public @Nullable T adopt(@Nullable Pointer pointer) {
        long address = Pointers.of(pointer);
        if (pointer instanceof NativeObject object && isOwnedByJava(Transfers.whole(object))) {
            throw new IllegalStateException("Cannot adopt this " + object.type.name() + ": Java owns it already");
        }
        if (has(INDESTRUCTIBLE)) {
            throw new UnsupportedOperationException("Cannot adopt a " + name() + ": it has no public destructor");
        }
        T owner = own(address);
        if (owner != null && pointer instanceof NativeObject borrowed && borrowed.peer == null) {
            Lifetimes.adopted(owner, borrowed.sources());
            borrowed.dependOn(new Source[] {new Source.Owner(owner)});
            borrowed.whole = owner;
        }
        return owner;
    }

    private static boolean isOwnedByJava(NativeObject object) {
        return object.ownership != null && !object.ownership.isDormant();
    }

    long destructor() {
        return library.required(slot + DESTROY);
    }

    boolean sharesFromThis() {
        return library.entry(slot + SHARE_FROM_THIS) != 0;
    }

    boolean has(int trait) {
        return (traits & trait) != 0;
    }

    /** Returns zero for an incomplete type. */
    long size() {
        return size(library, slot);
    }

    static long size(Library library, int slot) {
        return library.entry(slot + SIZE);
    }

    String name() {
        return javaClass.getSimpleName();
    }
}
