// Objects by address, and the smart pointers that own them.
#pragma once

#include <memory>

#include "words.hpp"

namespace gatun {

template <class T> T& ref(word w) { return *pointer<T*>(w); }
template <class T> word address_of(T& object) { return address(std::addressof(object)); }
template <class T> T copy(const T& object) { return T(object); }

template <class Derived, class Base> word base_offset() {
    // Any aligned address but null will do: the conversion only adds a constant.
    const word somewhere = 1 << 16;
    return address(static_cast<Base*>(pointer<Derived*>(somewhere))) - somewhere;
}

// One share of an object. Java reads the address; the count is that of an array.
struct Share {
    word address;
    std::shared_ptr<const volatile void> owner;
};

word share(std::shared_ptr<const volatile void> owner, word address, word count = 1);

// Runs the thunk that would have freed the object had it stayed Java's alone.
struct Destroy {
    word thunk;
    void operator()(const volatile void* object) const { pointer<Thunk>(thunk)(0, address(object), 0, 0); }
};

template <class T> word from_shared(const std::shared_ptr<T>& p) { return p ? share(p, address(p.get())) : 0; }

// The block has an address, a share and a handle to pin; see Transfers.shared.
std::shared_ptr<const volatile void> owner_of(word block);

template <class T> std::shared_ptr<T> to_shared(word block) {
    return block ? std::shared_ptr<T>(owner_of(block), pointer<T*>(payload(block)[0])) : nullptr;
}

// Any other owning pointer stays as it is, inside the deleter of a share.
template <class P> struct Keeper {
    P kept;
    void operator()(const volatile void*) { P dropped(std::move(kept)); }
};

template <class P> word from_smart(P p) {
    const word object = address(p.get());
    if (!object) return 0;
    return share(std::shared_ptr<const volatile void>(pointer<void*>(object), Keeper<P>{std::move(p)}), object);
}

template <class P> P to_smart(word block) {
    if (!block) return P();
    Keeper<P>* keeper = std::get_deleter<Keeper<P>>(Boxed<Share>::of(payload(block)[1]).value.owner);
    if (!keeper) refuse(Fault::State, "This object did not come from C++ in the smart pointer that the call takes");
    return keeper->kept;
}

// Clearing the cell tells Java that the object is no longer its own.
template <class T> std::unique_ptr<T> to_unique(word cell) {
    std::unique_ptr<T> taken(pointer<T*>(*payload(cell)));
    *payload(cell) = 0;
    return taken;
}

// A unique_ptr that is only looked at.
template <class T> struct Lent {
    std::unique_ptr<T> value;
    explicit Lent(word object) : value(pointer<T*>(object)) {}
    ~Lent() { value.release(); }
};

template <class T> word new_array(word size) {
    if (size < 0) refuse(Fault::Index, "An array cannot have %lld elements", size);
    const Thunk destroy = [](word, word first, word, word) -> word { return delete[] pointer<T*>(first), 0; };
    const void* first = new T[static_cast<std::size_t>(size)]();
    return share(std::shared_ptr<const volatile void>(first, Destroy{address(destroy)}), address(first), size);
}

}  // namespace gatun
