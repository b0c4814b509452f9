// Defines what the other headers declare. Exactly one unit of a shim includes it.
#pragma once

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <list>
#include <map>
#include <typeinfo>
#ifdef _MSC_VER
extern "C" void** __current_exception();
#else
#include <cxxabi.h>
#endif

#include "gatun.hpp"
#include "java_entry.hpp"
#include "traps.hpp"
#ifdef GATUN_CALLBACKS
#include "trampolines.hpp"
#endif

namespace gatun {
namespace {

// <mutex> would add to every build, and these locks are held for a few instructions.
void acquire(std::atomic_flag& flag) {
    while (flag.test_and_set(std::memory_order_acquire)) {}
}

class Lock {
    std::atomic_flag& flag_;

public:
    explicit Lock(std::atomic_flag& flag) : flag_(flag) { acquire(flag_); }
    ~Lock() { flag_.clear(std::memory_order_release); }
};

struct Refusal : std::exception {
    Fault fault;
    char message[160];
    const char* what() const noexcept override { return message; }
};

struct JavaException : std::exception {
    std::shared_ptr<Handle> thrown;
    const char* what() const noexcept override { return "a Java callback threw an exception"; }
};

// Java reads the first five words. For errno, the type and the message are the number and the call's result.
struct Failure {
    Fault fault;
    word type, message, handle, exception;
    word thread, next;
    std::shared_ptr<Handle> thrown;
};

std::atomic_flag failures_lock = ATOMIC_FLAG_INIT;
word failures;
std::atomic_flag counting_lock = ATOMIC_FLAG_INIT;
std::atomic_flag pinning_lock = ATOMIC_FLAG_INIT;

// The standard has no way to ask. In libstdc++, libc++ and Microsoft's library, a shared_ptr's second word is the
// control block, which begins with a virtual table and the two counts.
word weak_pointers(const std::shared_ptr<const volatile void>& owner) {
#ifdef _LIBCPP_VERSION
    typedef long Count;
    const Count when_none = 0;
#else
    typedef std::int32_t Count;
    const Count when_none = 1;
#endif
    const char* words[2];
    static_assert(sizeof words == sizeof owner, "a shared_ptr is two pointers");
    std::memcpy(words, static_cast<const void*>(&owner), sizeof words);
    if (!words[1]) return INT32_MAX;
    return reinterpret_cast<const std::atomic<Count>*>(words[1] + sizeof(void*))[1].load() - when_none;
}

word free_block(word, word block, word, word) { return std::free(pointer<void*>(block)), 0; }

#ifndef _MSC_VER
// Demangling is slow, and a program throws few types.
const char* demangled(const char* name) {
    struct Entry {
        std::string name;
        const char* readable;
        Entry* next;
    };
    static std::atomic_flag known_lock = ATOMIC_FLAG_INIT;
    static Entry* known;
    const Lock lock(known_lock);
    for (const Entry* entry = known; entry; entry = entry->next) {
        if (entry->name == name) return entry->readable;
    }
    const char* readable = abi::__cxa_demangle(name, nullptr, nullptr, nullptr);
    if (readable) known = new Entry{name, readable, known};
    return readable ? readable : name;
}
#endif

word type_name(const std::type_info* type) {
    if (!type) return c_text("unknown");
#ifdef _MSC_VER
    // As other compilers spell it.
    std::string name = type->name();
    for (const char* noise : {"class ", "struct ", "union ", "enum ", " __ptr64", " *"}) {
        for (std::size_t at = 0; (at = name.find(noise, at)) != std::string::npos;) {
            const bool in_a_word = *noise != ' ' && at > 0 && !std::strchr("<,( ", name[at - 1]);
            in_a_word ? void(at++) : void(name.erase(at, noise[1] == '*' ? 1 : std::strlen(noise)));
        }
    }
    return c_text(name.c_str());
#else
    return c_text(demangled(type->name()));
#endif
}

// Returns the type of what is being handled.
const std::type_info* thrown_type() {
#ifdef _MSC_VER
    // An EXCEPTION_RECORD. Its ThrowInfo leads, by offsets into a module, to the types that catch it, the exact one first.
    struct Record {
        std::uint32_t code, flags;
        const void *next, *address;
        std::uint32_t count;
        const void *magic, *object;
        const std::int32_t* throw_info;
        const char* module;
    };
    const Record* record = static_cast<const Record*>(*__current_exception());
    if (!record || record->code != 0xE06D7363 || record->count < 4 || !record->throw_info) return nullptr;
    const std::int32_t* types = reinterpret_cast<const std::int32_t*>(record->module + record->throw_info[3]);
    const std::int32_t* exact = reinterpret_cast<const std::int32_t*>(record->module + types[1]);
    const std::type_info* type = reinterpret_cast<const std::type_info*>(record->module + exact[1]);
    // That a pointer's target is const is kept apart from its type.
    return *type == typeid(char*) && (record->throw_info[0] & 1) ? &typeid(const char*) : type;
#else
    return abi::__cxa_current_exception_type();
#endif
}

word file(Failure failure) {
    const word block = box<Failure>(std::move(failure));
    Lock lock(failures_lock);
    Boxed<Failure>::of(block).value.next = failures;
    failures = block;
    return static_cast<word>(0x8E57A11ED0FFC0DEULL);
}

word file(word thread, Fault fault, const std::type_info* type, const char* message, std::shared_ptr<Handle> thrown) {
    const word handle = thrown ? thrown->id : 0;
#ifdef GATUN_EXCEPTIONS
    const word exception = fault == Fault::Native ? box<std::exception_ptr>(std::current_exception()) : 0;
#else
    const word exception = 0;
#endif
    return file(Failure{fault, type_name(type), c_text(message ? message : ""), handle, exception, thread, 0, thrown});
}

word assign_text(word, word target, word content, word) {
    return ref<std::string>(target) = string<std::string>(content), 0;
}

}  // namespace

word take_failure(word thread, word, word, word) {
    Lock lock(failures_lock);
    for (word* link = &failures; *link;) {
        const word block = *link;
        Failure& failure = Boxed<Failure>::of(block).value;
        if (failure.thread == thread) return *link = failure.next, block;
        link = &failure.next;
    }
    return 0;
}

// The arrays lie in Java's heap, and stay there only during this call; see dev.gatun.runtime.glue.InPlace.
word call_in_place(word thunk, word thread, word words, word cell0, word array0, word cell1, word array1,
                   word cell2, word array2, word cell3, word array3) {
    if (cell0) *pointer<word*>(cell0) = array0;
    if (cell1) *pointer<word*>(cell1) = array1;
    if (cell2) *pointer<word*>(cell2) = array2;
    if (cell3) *pointer<word*>(cell3) = array3;
    const word* a = payload(words);
    if (count(words) <= 3) return pointer<Thunk>(thunk)(thread, a[0], a[1], a[2]);
    if (count(words) > 8) return pointer<Thunk>(thunk)(thread, words, 0, 0);
    return pointer<word(*) GATUN_WIDE>(thunk)(thread, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
}

void clear_errno() noexcept { errno = 0; }

word with_errno(word thread, word result) {
    const int number = errno;
    return number ? file(Failure{Fault::Errno, number, result, 0, 0, thread, 0, nullptr}) : result;
}

word share_object(word thread, word object, word destroy, word) {
    try {
        return share(std::shared_ptr<const volatile void>(pointer<void*>(object), Destroy{destroy}), object);
    }
    GATUN_CATCH
}

void refuse(Fault fault, const char* format, long long a, long long b) {
    Refusal refusal;
    refusal.fault = fault;
    std::snprintf(refusal.message, sizeof refusal.message, format, a, b);
    throw refusal;
}

word failed(word thread, const std::exception& e) noexcept {
    if (typeid(e) == typeid(JavaException)) {
        return file(thread, Fault::Java, nullptr, "", static_cast<const JavaException&>(e).thrown);
    }
    const Fault fault = typeid(e) == typeid(Refusal) ? static_cast<const Refusal&>(e).fault : Fault::Native;
    return file(thread, fault, &typeid(e), e.what(), nullptr);
}

word failed(word thread) noexcept {
    const std::type_info* type = thrown_type();
#ifdef __GLIBCXX__
    // An exception_ptr is the address of what was thrown, and a catch clause asks its type_info the same question.
    void* thrown = bits<void*>(std::current_exception());
    if (thrown && typeid(std::exception).__do_catch(type, &thrown, 1)) {
        return failed(thread, *static_cast<const std::exception*>(thrown));
    }
#endif
    try {
        throw;
    } catch (const char* message) {
        return file(thread, Fault::Native, type, message, nullptr);
    } catch (const std::string& message) {
        return file(thread, Fault::Native, type, message.c_str(), nullptr);
    } catch (...) {
        return file(thread, Fault::Native, type, "a C++ exception that is not a std::exception", nullptr);
    }
}

Block* allocate(std::size_t count, std::size_t bytes) {
    void* memory = std::malloc(sizeof(Block) + bytes);
    if (!memory) throw std::bad_alloc();
    return new (memory) Block{&free_block, static_cast<word>(count)};
}

word text(const char* bytes, std::size_t size) {
    const word block = address(allocate(size, size));
    if (size) std::memcpy(payload<char>(block), bytes, size);
    return block;
}

word text(std::string&& s) {
    if (s.size() < 1024) return text(s.data(), s.size());
    struct Lent {
        word bytes;
        std::string owner;
    };
    const word block = box<Lent>(Lent{0, std::move(s)});
    Lent& lent = unbox<Lent>(block);
    lent.bytes = address(lent.owner.data());
    pointer<Block*>(block)->count = ~static_cast<word>(lent.owner.size());
    return block;
}

const std::string& intern(word site, std::string value) {
    const std::size_t fewest = 16, most_bytes = 1 << 20, overhead = 128;
    struct Strings {
        // Each string has its place in the order of use, where the oldest is first.
        std::map<std::string, std::list<const std::string*>::iterator> all;
        std::list<const std::string*> order;
        std::size_t bytes = 0;
    };
    static std::atomic_flag interned_lock = ATOMIC_FLAG_INIT;
    static auto& by_site = *new std::map<word, Strings>;
    Lock lock(interned_lock);
    Strings& strings = by_site[site];
    const auto entry = strings.all.emplace(std::move(value), strings.order.end()).first;
    if (entry->second != strings.order.end()) {
        strings.order.splice(strings.order.end(), strings.order, entry->second);
        return entry->first;
    }
    entry->second = strings.order.insert(strings.order.end(), &entry->first);
    strings.bytes += overhead + entry->first.size();
    while (strings.order.size() > fewest && strings.bytes > most_bytes) {
        strings.bytes -= overhead + strings.order.front()->size();
        strings.all.erase(strings.all.find(*strings.order.front()));
        strings.order.pop_front();
    }
    return entry->first;
}

word editable(std::string* value) {
    return value ? pack<word>(std::initializer_list<word>{text(*value), address(&assign_text), address(value)}) : 0;
}

word share(std::shared_ptr<const volatile void> owner, word object, word count) {
    const word block = box<Share>(Share{object, nullptr, std::move(owner), false});
    pointer<Block*>(block)->count = count;
    return block;
}

struct Pinned {
    std::unique_ptr<Handle> handle;
    std::shared_ptr<const volatile void> owner;
};

std::shared_ptr<const volatile void> pinned_owner(word block) {
    Share& javas = unbox<Share>(payload(block)[1]);
    word& pin = payload(block)[2];
    // Declared before the lock, since releasing the handle that it replaces calls Java.
    std::unique_ptr<Handle> handle(new Handle(pin));
    pin = 0;
    const Lock lock(pinning_lock);
    if (!javas.pinned) javas.pinned = std::make_shared<Pinned>(Pinned{nullptr, javas.owner});
    javas.pinned->handle.swap(handle);
    return javas.pinned;
}

word other_holders(word, word block, word weak_too, word) {
    const Share& javas = unbox<Share>(block);
    const Destroy* destroy = std::get_deleter<Destroy>(javas.owner);
    if (javas.counted_elsewhere || (destroy && destroy->counted)) return INT32_MAX;
    const Lock lock(pinning_lock);
    const word weak = weak_too ? weak_pointers(javas.owner) : 0;
    return weak + javas.owner.use_count() - 1 + (javas.pinned ? javas.pinned.use_count() - 2 : 0);
}

Counting::Counting() { acquire(counting_lock); }

Counting::~Counting() { counting_lock.clear(std::memory_order_release); }

word enter_java(Upcall& call) {
    const word result = guarded_upcall(call);
    if (call.thrown) {
        JavaException exception;
        exception.thrown = std::make_shared<Handle>(call.thrown);
        throw exception;
    }
    return result;
}

}  // namespace gatun
