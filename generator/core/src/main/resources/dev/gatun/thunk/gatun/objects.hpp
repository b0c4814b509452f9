// Objects by address, and the smart pointers that own them.
#pragma once

#include <memory>

#include "words.hpp"

namespace gatun {

template <class T> inline T& ref(word w) { return *pointer<T*>(w); }
template <class T> inline word address_of(T& object) { return address(std::addressof(object)); }
template <class T> T copy(const T& object) { return T(object); }

template <class Derived, class Base> word base_offset() {
    // Any aligned address but null will do: the conversion only adds a constant.
    const word somewhere = 1 << 16;
    return address(static_cast<Base*>(pointer<Derived*>(somewhere))) - somewhere;
}

template <class Field, class Class> word member_offset(Field Class::*member) {
    const word somewhere = 1 << 16;
    return address(std::addressof(pointer<Class*>(somewhere)->*member)) - somewhere;
}

// An explicit instantiation may name a private member, and the friend that it defines hands the offset on.
namespace {
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-template-friend"  // One plain function for each number is the point.
#endif
template <int Number> struct Revealed {
    friend word offset_of(Revealed);
};
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif
template <int Number, class Member, Member member> struct Reveal {
    friend word offset_of(Revealed<Number>) { return member_offset(member); }
};
}  // namespace

struct Pinned;

// One share of an object. Java reads the address; the count is that of an array.
struct Share {
    word address;
    // What C++ is given in place of the owner, if the object needs anything of Java. Held so that weak pointers last.
    std::shared_ptr<Pinned> pinned;
    std::shared_ptr<const volatile void> owner;
    // Whether a library's own pointer counts the object, so that the owner's count says nothing.
    bool counted_elsewhere;
};

word share(std::shared_ptr<const volatile void> owner, word address, word count = 1);

// Runs the thunk that would have freed the object had it stayed Java's alone.
struct Destroy {
    word thunk;
    // Set once a library's own pointer counts the object, which is then no longer Java's to delete.
    std::shared_ptr<void> counted;
    explicit Destroy(word destroy) : thunk(destroy) {}
    void operator()(const volatile void* object) {
        if (counted) return counted.reset();
        pointer<Thunk>(thunk)(0, address(object), 0, 0);
    }
};

template <class T> word from_shared(const std::shared_ptr<T>& p) { return p ? share(p, address(p.get())) : 0; }

// The block has an address, a share and a handle to pin; see OwnershipTransfers.shared.
std::shared_ptr<const volatile void> pinned_owner(word block);

template <class T> std::shared_ptr<T> to_shared(word block) {
    if (!block) return nullptr;
    T* object = pointer<T*>(payload(block)[0]);
    if (payload(block)[2]) return std::shared_ptr<T>(pinned_owner(block), object);
    return std::shared_ptr<T>(unbox<Share>(payload(block)[1]).owner, object);
}

// Any other owning pointer stays as it is, inside the deleter of a share.
template <class P> struct Keeper {
    P kept;
    void operator()(const volatile void*) { P dropped(std::move(kept)); }
};

template <class P> word from_smart(P p) {
    const word object = address(p.get());
    if (!object) return 0;
    const word block = share(std::shared_ptr<void>(pointer<void*>(object), Keeper<P>{std::move(p)}), object);
    unbox<Share>(block).counted_elsewhere = true;
    return block;
}

template <class P> using Target = typename std::remove_pointer<decltype(std::declval<P&>().get())>::type;

template <class P> auto empty(int) -> decltype(P()) { return P(); }
template <class P> P empty(long) { return P(nullptr); }

template <class Deleter> Deleter* deleter_of(word block) {
    return std::get_deleter<Deleter>(Boxed<Share>::of(payload(block)[1]).value.owner);
}

template <class P> auto remade(word block, int) -> decltype(P(to_shared<Target<P>>(block))) {
    return P(to_shared<Target<P>>(block));
}
template <class P> P remade(word, long) {
    refuse(Fault::State, "This object did not come from C++ in the smart pointer that the call takes");
}

template <class P> P to_smart(word block) {
    if (!block) return empty<P>(0);
    Keeper<P>* keeper = deleter_of<Keeper<P>>(block);
    return keeper ? keeper->kept : remade<P>(block, 0);
}

// Stands for a deleter that code outside its class cannot name.
struct PrivateDeleter;

template <class P> auto with_default_deleter(Target<P>* object, int) -> decltype(P(object)) { return P(object); }
template <class P> P with_default_deleter(Target<P>*, long) {
    refuse(Fault::State, "This object did not come from C++ with the deleter that the call takes");
}

// Takes a unique_ptr with a deleter back out of its share. Clearing the address tells Java.
template <class P> P take_smart(word block) {
    if (!block) return P(nullptr, typename P::deleter_type());
    Keeper<P>* keeper = deleter_of<Keeper<P>>(block);
    Destroy* javas = deleter_of<Destroy>(block);
    if ((!keeper && !javas) || unbox<Share>(payload(block)[1]).owner.use_count() > 1) {
        refuse(Fault::State, "This object has another owner, so a unique_ptr cannot take it");
    }
    P taken = keeper ? std::move(keeper->kept) : with_default_deleter<P>(pointer<Target<P>*>(*payload(block)), 0);
    if (javas) javas->counted = std::make_shared<bool>();
    // Nothing will say when the object is destroyed, so what it needs of Java stays for good.
    payload(block)[0] = payload(block)[2] = 0;
    return taken;
}

// Whether an object is a D that starts where it does. One from a library that was built without RTTI has no type.
template <class D, class B> bool is_at(B* object) {
#ifndef _MSC_VER
    if (!(*reinterpret_cast<const void* const* const*>(object))[-1]) return false;
#endif
    return static_cast<const void*>(dynamic_cast<D*>(object)) == object;
}

// The first count of an object is taken as from a unique_ptr, where the pointer tells that from a later one.
template <class P, class T, class Retain> auto first_count(T* object, Retain, int) -> decltype(P(std::unique_ptr<T>())) {
    return P(std::unique_ptr<T>(object));
}
template <class P, class T, class Retain> P first_count(T* object, Retain retain, long) { return retain(object); }

// Locks, so that two threads that pass one object do not both take its first count.
struct Counting {
    Counting();
    ~Counting();
};

template <class P, class Retain> P to_counted(word block, Retain retain) {
    if (!block) return empty<P>(0);
    Target<P>* object = pointer<Target<P>*>(payload(block)[0]);
    if (Destroy* javas = deleter_of<Destroy>(block)) {
        const Counting lock;
        if (!javas->counted) {
            javas->counted = std::make_shared<P>(first_count<P>(object, retain, 0));
            // Nothing will say when the last count is dropped, so what the object needs of Java stays for good.
            payload(block)[2] = 0;
        }
    }
    return retain(object);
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
