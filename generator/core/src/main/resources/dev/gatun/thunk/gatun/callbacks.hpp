// Calls from C++ into Java: lambdas, function pointers and overridden methods.
#pragma once

#include <atomic>
#include <memory>

#include "words.hpp"

namespace gatun {

// Where a thread's variables lie.
struct Stack {
    std::uintptr_t low, size;
    // Null unless a sanitizer keeps some of them elsewhere.
    Thunk holds_elsewhere;
};

// The fields that dev.gatun.runtime.internal.callbacks.Upcall reads.
struct Upcall {
    word handle, method, may_unwind, thrown;
    Thunk accept;
    const word* arguments;
    const Stack* stack;
    const void* stack_pointer;
};

inline Upcall make_upcall(word handle, word method, bool may_unwind = false, const word* arguments = nullptr) {
    return Upcall{handle, method, may_unwind, 0, nullptr, arguments, nullptr, nullptr};
}

// Throws the Java exception, if there was one that may unwind.
word enter_java(Upcall& call);
void release_handle(word handle) noexcept;

// Keeps a Java object reachable.
struct Handle {
    word id;
    explicit Handle(word handle) : id(handle) {}
    Handle(const Handle&) = delete;
    ~Handle() { release_handle(id); }
};

// An object that tells Java when it is deleted. The handle is the first base, and so is destroyed last.
struct WatchHandle {
    Handle gatun_watch;
    explicit WatchHandle(word handle) : gatun_watch(handle) {}
};
template <class T> struct Watched final : WatchHandle, T {
    template <class... A> explicit Watched(word handle, A&&... a) : WatchHandle(handle), T(std::forward<A>(a)...) {}
};

bool& unwinding_forbidden() noexcept;

// Marks a call into a noexcept function, through which the exception of a callback must not unwind.
class NoUnwind {
    bool& forbidden_ = unwinding_forbidden();
    const bool outer_ = forbidden_;

public:
    NoUnwind() { forbidden_ = true; }
    ~NoUnwind() { forbidden_ = outer_; }
};

// Without callbacks, calls need not pay for it.
#ifdef GATUN_CALLBACKS
#define GATUN_NO_UNWIND gatun::NoUnwind no_unwind;
#else
#define GATUN_NO_UNWIND
#endif

// For a result that is a word by itself.
inline word upcall(word handle, word method, bool may_unwind, const word* arguments) {
    Upcall call = make_upcall(handle, method, may_unwind, arguments);
    return enter_java(call);
}

template <class R> class Reply {
    std::unique_ptr<typename std::remove_cv<R>::type> value_;

    template <class T> static auto zero(int) -> decltype(T()) { return T(); }
    template <class T> static T zero(...) {
        refuse(Fault::State, "A Java callback failed, and its result has no zero");
    }

public:
    void set(R (*convert)(word), word w) { value_.reset(new typename std::remove_cv<R>::type(convert(w))); }
    R get() { return value_ ? std::move(*value_) : zero<typename std::remove_cv<R>::type>(0); }
};

template <class R> class Reply<R&> {
    R* value_ = nullptr;

public:
    void set(R& (*convert)(word), word w) { value_ = std::addressof(convert(w)); }
    R& get() {
        if (!value_) refuse(Fault::State, "A Java callback failed, and a reference has no zero");
        return *value_;
    }
};

// For a result that Java's memory backs: Java has it converted before it returns.
template <class R>
R upcall(word handle, word method, bool may_unwind, const word* arguments, Id<R (*)(word)> convert) {
    struct Converting : Upcall {
        R (*convert)(word);
        Reply<R> reply;

        static word take(word thread, word self, word result, word) {
            try {
                Converting& call = *static_cast<Converting*>(pointer<Upcall*>(self));
                return call.reply.set(call.convert, result), 0;
            }
            GATUN_CATCH
        }
    } call;
    static_cast<Upcall&>(call) = make_upcall(handle, method, may_unwind, arguments);
    call.accept = &Converting::take;
    call.convert = convert;
    enter_java(call);
    return call.reply.get();
}

// The copies that C++ has of one lambda. dev.gatun.runtime.internal.lifetimes.HeldLambda reads the first two words.
struct Copies {
    // The second is the exclusive or of their addresses, and so the address itself while there is only one.
    std::atomic<word> count{0}, places{0};
    Handle handle;
    const bool watched;
    Copies(word id, bool is_watched) : handle(id), watched(is_watched) {}
};

// Caller is a generated class, whose call(handle, arguments...) makes the upcall.
template <class Caller, class Signature> struct JavaFunction;
template <class Caller, class R, class... A> struct JavaFunction<Caller, R(A...)> {
private:
    std::shared_ptr<Copies> copies_;

    void note(word change) {
        if (copies_->watched) copies_->count += change, copies_->places ^= address(this);
    }

public:
    // Tells Java where the count is, if it gives a block for that.
    JavaFunction(word handle, word block) : copies_(std::make_shared<Copies>(handle, block != 0)) {
        note(1);
        if (block) *payload(block) = address(copies_.get());
    }
    JavaFunction(const JavaFunction& other) noexcept : copies_(other.copies_) { note(1); }
    JavaFunction& operator=(const JavaFunction&) = delete;
    ~JavaFunction() { note(-1); }

    // The copy keeps the lambda alive even if it replaces itself.
    R operator()(A... a) const { return Caller::call(std::shared_ptr<Copies>(copies_)->handle.id, std::forward<A>(a)...); }
};

template <class F> F to_function(word block) { return block ? Boxed<F>::of(block).value : F(); }
template <class F> word from_function(F f) { return f ? box<F>(std::move(f)) : 0; }

#ifndef GATUN_STUBS
#define GATUN_STUBS 1
#endif

template <int... I> struct Indices {};
template <int N, int... I> struct CountTo : CountTo<N - 1, N - 1, I...> {};
template <int... I> struct CountTo<0, I...> : Indices<I...> {};

// See trampolines.hpp.
word relayed_handle();
word make_trampoline(word handle, word stub);
void free_trampoline(word code);

// The functions that a pointer to a Java lambda can point to, each with the handle that it calls.
template <class Caller, class Signature> class Stubs;
template <class Caller, class R, class... A> class Stubs<Caller, R(A...)> {
    static std::atomic<word> handles_[GATUN_STUBS];

    static R call(A... a, int i) { return Caller::call(handles_[i], std::forward<A>(a)...); }
    // Through a volatile pointer, so that the stubs stay a few instructions each.
    static R (*volatile call_)(A..., int);
    template <int I> static R stub(A... a) { return call_(std::forward<A>(a)..., I); }

    static R relayed(A... a) { return Caller::call(relayed_handle(), std::forward<A>(a)...); }
    template <int... I> static word address_of(int i, Indices<I...>) {
        static R (*const stubs[])(A...) = {&stub<I>...};
        return address(stubs[i]);
    }

public:
    // Puts a handle in place of another, zero being a free stub. Returns the stub, or null if there is none.
    static word replace(word before, word after, word stub_of_before) {
        for (int i = 0; i < GATUN_STUBS; i++) {
            word expected = before;
            if (handles_[i].load(std::memory_order_relaxed) == before && handles_[i].compare_exchange_strong(expected, after)) {
                return address_of(i, CountTo<GATUN_STUBS>());
            }
        }
        return after ? make_trampoline(after, address(&relayed)) : (free_trampoline(stub_of_before), 0);
    }
};

template <class Caller, class R, class... A> std::atomic<word> Stubs<Caller, R(A...)>::handles_[GATUN_STUBS];
template <class Caller, class R, class... A> R (*volatile Stubs<Caller, R(A...)>::call_)(A..., int) = &call;

// A table of functions may leave some out.
template <class F> F* callable(F* function) {
    if (!function) refuse(Fault::Null, "This function pointer is null");
    return function;
}

}  // namespace gatun
