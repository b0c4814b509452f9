// Every value crosses between Java and C++ as one word. The Java half of each layout is in dev.gatun.runtime.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

#ifdef _WIN32
#define GATUN_EXPORT __declspec(dllexport)
#define GATUN_HIDDEN
#else
#define GATUN_EXPORT __attribute__((visibility("default")))
#define GATUN_HIDDEN __attribute__((visibility("hidden")))
#endif

namespace gatun {

typedef std::int64_t word;

// Lets any type, a function's or an array's too, be written as a simple name.
template <class T> using Id = T;
template <class T>
using Bare = typename std::remove_cv<typename std::remove_all_extents<typename std::remove_reference<T>::type>::type>::type;

// The Java exception that a failure becomes.
enum class Fault : word { Native, Java, Index, NoSuchElement, Arithmetic, State, Stack, Errno, Null };

[[noreturn]] void refuse(Fault fault, const char* format, long long a = 0, long long b = 0);

// Each files the exception under the Java thread's id, and returns the word that says so.
word failed(word thread, const std::exception& exception) noexcept;
word failed(word thread) noexcept;

// A call that leaves errno set files that as if it had failed, with its result. Other calls cost Java nothing.
void clear_errno() noexcept;
word with_errno(word thread, word result);

#define GATUN_THUNK GATUN_HIDDEN
#define GATUN_NARROW (gatun::word thread, gatun::word a0, gatun::word a1, gatun::word a2)
#define GATUN_WIDE                                                                                     \
    (gatun::word thread, gatun::word a0, gatun::word a1, gatun::word a2, gatun::word a3, gatun::word a4, \
     gatun::word a5, gatun::word a6, gatun::word a7)
#ifdef __GLIBCXX__
// One clause makes a thunk a sixth smaller, and this library can tell what was caught without throwing it again.
#define GATUN_CATCH catch (...) { return gatun::failed(thread); }
#else
#define GATUN_CATCH                                                          \
    catch (const std::exception& e) { return gatun::failed(thread, e); } \
    catch (...) { return gatun::failed(thread); }
#endif

typedef word (*Thunk)(word thread, word, word, word);

GATUN_HIDDEN word share_object(word thread, word object, word destroy, word);
GATUN_HIDDEN word connect_java(word, word upcall_stub, word running, word get_created_java_vms);
GATUN_HIDDEN word other_holders(word, word share, word weak_too, word);
GATUN_HIDDEN word take_failure(word thread, word, word, word);
GATUN_HIDDEN word control_traps(word, word operation, word, word);

// The entries that come before a library's own; see dev.gatun.runtime.internal.calls.Shim.
#define GATUN_FIRST_SLOT 6
#define GATUN_TABLE_START(digest)                                                                             \
    static_cast<gatun::word>(digest), (gatun::word) &gatun::control_traps, (gatun::word) &gatun::other_holders, \
        (gatun::word) &gatun::share_object, (gatun::word) &gatun::connect_java, (gatun::word) &gatun::take_failure

GATUN_HIDDEN word call_in_place(word thunk, word thread, word words, word cell0, word array0, word cell1, word array1,
                                word cell2, word array2, word cell3, word array3);

// Marks on an entry: Java may call its thunk without leaving its thread state, and may also lend it arrays.
const word critical_mark = INT64_MIN, in_place_mark = word(1) << 62;

template <std::size_t N> bool mark_entries(word* table, const int (&slots)[N], word marks) {
    for (int slot : slots) {
        if (table[slot]) table[slot] |= marks;
    }
    return true;
}

// These say inline, since under -Og GCC inlines nothing else, and would emit a copy for each type.
template <class P> inline P pointer(word w) { return (P) static_cast<std::intptr_t>(w); }
template <class T> inline word address(T* p) { return static_cast<word>((std::intptr_t) p); }
inline word address(std::nullptr_t) { return 0; }

// The payload follows the header. A block that is part of another has no release function.
struct Block {
    Thunk release;
    word count;
};

Block* allocate(std::size_t count, std::size_t bytes);

inline std::size_t count(word block) { return static_cast<std::size_t>(pointer<Block*>(block)->count); }
template <class T = word> inline T* payload(word block) { return reinterpret_cast<T*>(pointer<Block*>(block) + 1); }

// A block of numbers may only be lent them. Its count is then complemented, and its payload is their address.
inline bool is_lent(word block) { return pointer<Block*>(block)->count < 0; }
inline std::size_t length(word block) { return is_lent(block) ? ~count(block) : count(block); }
template <class T> inline T* elements(word block) { return is_lent(block) ? pointer<T*>(*payload(block)) : payload<T>(block); }

// A block that owns a C++ object.
template <class T> struct Boxed : Block {
    T value;

    template <class... A> explicit Boxed(A&&... a) : Block{&destroy, 1}, value(std::forward<A>(a)...) {}
    static word destroy(word, word block, word, word) { return delete &of(block), 0; }
    static Boxed& of(word block) { return *static_cast<Boxed*>(pointer<Block*>(block)); }
};

template <class T, class... A> word box(A&&... a) { return address<Block>(new Boxed<T>(std::forward<A>(a)...)); }
template <class T> inline T& unbox(word block) { return Boxed<T>::of(block).value; }

// Specialised for each type that crosses as a few integers: `join` makes a value of them, and `split` a block.
template <class T> struct Compound;

// Specialised for each type that has a layout of its own: `in` makes a value of a word, and `out` a word.
template <class T> struct Codec;

// A value that the callee may replace. The cell holds its word, and afterwards the new value's and a flag.
// Parameters that got one array share the value of whichever was evaluated first. See dev.gatun.runtime.glue.Cells.
template <class T> class InOut {
    struct Cell {
        word value, flag, shared, type;
    };
    static const word alias = -1;

    word (*out_)(T&);
    Cell* cell_;  // Null if there is nothing to write back.
    T own_;
    T* value_;

    // Not const, so that no linker folds the tags of two types into one.
    static word type() {
        static char tag;
        return address(&tag);
    }

    T* share(Cell& cell) {
        if (!cell.shared) cell.shared = address(std::addressof(own_)), cell.type = type();
        if (cell.type != type()) refuse(Fault::State, "One array was passed for two values of different C++ types");
        return pointer<T*>(cell.shared);
    }

public:
    InOut(word block, T (*in)(word), word (*out)(T&))
        : out_(out),
          cell_(block && out && payload(block)[1] != alias ? payload<Cell>(block) : nullptr),
          own_(cell_ || (block && !out) ? in(*payload(block)) : T()),
          value_(block ? std::addressof(own_) : nullptr) {
        if (block && out) value_ = share(cell_ ? *cell_ : *payload<Cell>(*payload(block)));
        if (cell_ && value_ != std::addressof(own_)) {
            // The value need not be assignable.
            value_->~T();
            ::new (const_cast<void*>(static_cast<const volatile void*>(value_))) T(std::move(own_));
        }
    }
    InOut(const InOut&) = delete;
    ~InOut() {
        if (cell_) cell_->value = out_(*value_), cell_->flag = 1;
    }
    T* get() { return value_; }
};

template <class To, class From> inline To bits(From from) {
    To to;
    std::memcpy(&to, &from, sizeof to);
    return to;
}

// Java's long is wider than C's on Windows.
template <class T> T narrow(word w) {
    if (static_cast<word>(static_cast<T>(w)) != w) refuse(Fault::Arithmetic, "%lld does not fit a 32-bit long", w);
    return static_cast<T>(w);
}

// Makes a temporary an lvalue, so that the overload that takes a const reference is the one called.
template <class T> inline const T& lend(const T& value) { return value; }

// What a loop over a range gets. A proxy that cannot even be copied only stands for a value, so Java gets that.
template <class R> using Dereferenced = decltype(*std::declval<R>().begin());
template <class R, class = void> struct Element {
    using type = Dereferenced<R>;
};
template <class R>
struct Element<R, typename std::enable_if<
                      !std::is_reference<Dereferenced<R>>::value && !std::is_copy_constructible<Dereferenced<R>>::value &&
                      std::is_convertible<Dereferenced<R>, typename std::decay<R>::type::value_type>::value>::type> {
    using type = typename std::decay<R>::type::value_type;
};
template <class R> using ElementOf = typename Element<R>::type;

// Gives a list in braces its type.
template <class T> inline T braced(T value) { return value; }

// Temporaries that outlast the call, listed in a cell that Java reads afterwards.
class Held {
    struct Entry : Block {
        Entry* next;
        virtual ~Entry() { delete next; }
    };
    template <class T> struct Value : Entry {
        T value;
        explicit Value(T&& from) : value(std::move(from)) {}
    };
    static word destroy(word, word list, word, word) { return delete static_cast<Entry*>(pointer<Block*>(list)), 0; }

    word& list_;

public:
    explicit Held(word cell) : list_(*pointer<word*>(cell)) {}

    template <class T> T& operator()(T value) const {
        Value<T>* entry = new Value<T>(std::move(value));
        entry->release = &destroy;
        entry->next = static_cast<Entry*>(pointer<Block*>(list_));
        list_ = address<Block>(entry);
        return entry->value;
    }
};

// The sign of a three-way comparison; unordered values compare as greater, as Java's NaN does.
template <class T> int sign(T order) { return order < 0 ? -1 : order == 0 ? 0 : 1; }

}  // namespace gatun
