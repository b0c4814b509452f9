// Stands in for the static part of Visual C++'s runtime, and for what libc++'s headers leave to its library.
#include <cstdlib>
#include <cstring>
#include <exception>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <typeinfo>

typedef void (*Initialiser)();

#pragma section(".CRT$XCA", read)
#pragma section(".CRT$XCZ", read)
#pragma section(".tls", read, write)
#pragma section(".tls$ZZZ", read, write)

__declspec(allocate(".CRT$XCA")) Initialiser first_initialiser;
__declspec(allocate(".CRT$XCZ")) Initialiser last_initialiser;
__declspec(allocate(".tls")) char tls_start;
__declspec(allocate(".tls$ZZZ")) char tls_end;

extern "C" {
int _fltused;
unsigned _tls_index;
extern void* const _tls_used[5] = {&tls_start, &tls_end, &_tls_index};

int _DllMainCRTStartup(void*, unsigned reason, void*) {
    const unsigned process_attach = 1;
    for (Initialiser* volatile each = &first_initialiser; reason == process_attach && each < &last_initialiser; each++) {
        if (*each) (*each)();
    }
    return 1;
}

int atexit(void (*)()) { return 0; }
}

void* operator new(std::size_t size) { return std::malloc(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
void* operator new[](std::size_t size) { return std::malloc(size); }
void operator delete[](void* memory) noexcept { std::free(memory); }

#pragma comment(lib, "ucrtbase")
#pragma comment(lib, "vcruntime140")
#pragma comment(lib, "kernel32")
#pragma comment(lib, "msvcp140")

// What every type descriptor points to, and nothing calls through.
extern void* const type_info_vtable[1] __asm__("??_7type_info@@6B@") = {};

extern "C" const char* __std_type_info_name(void* data, void* list);

void __ExceptionPtrCreate(void* pointer);
void __ExceptionPtrCopy(void* to, const void* from);
void __ExceptionPtrDestroy(void* pointer);
void __ExceptionPtrCurrentException(void* pointer);
[[noreturn]] void __ExceptionPtrRethrow(const void* pointer);

namespace std {

exception_ptr::exception_ptr() noexcept { __ExceptionPtrCreate(this); }
exception_ptr::exception_ptr(const exception_ptr& other) noexcept { __ExceptionPtrCopy(this, &other); }
exception_ptr::~exception_ptr() noexcept { __ExceptionPtrDestroy(this); }
exception_ptr current_exception() noexcept {
    exception_ptr current;
    __ExceptionPtrCurrentException(&current);
    return current;
}
void rethrow_exception(exception_ptr thrown) { __ExceptionPtrRethrow(&thrown); }

type_info::~type_info() {}
int type_info::__compare(const type_info& other) const noexcept {
    return strcmp(__data.__decorated_name, other.__data.__decorated_name);
}
const char* type_info::name() const noexcept {
    alignas(16) static void* list[2];
    return __std_type_info_name(&__data, list);
}

exception::~exception() noexcept {}
const char* exception::what() const noexcept { return "std::exception"; }
bad_alloc::bad_alloc() noexcept {}
bad_alloc::~bad_alloc() noexcept {}
const char* bad_alloc::what() const noexcept { return "std::bad_alloc"; }
bad_array_new_length::~bad_array_new_length() noexcept {}
const char* bad_array_new_length::what() const noexcept { return "std::bad_array_new_length"; }

// The text is never freed.
__libcpp_refstring::__libcpp_refstring(const char* text) : __imp_(_strdup(text)) {}
__libcpp_refstring::__libcpp_refstring(const __libcpp_refstring& other) noexcept : __imp_(other.__imp_) {}
__libcpp_refstring::~__libcpp_refstring() {}
logic_error::logic_error(const char* text) : __imp_(text) {}
logic_error::logic_error(const logic_error& other) noexcept : __imp_(other.__imp_) {}
logic_error::~logic_error() noexcept {}
const char* logic_error::what() const noexcept { return __imp_.c_str(); }
runtime_error::runtime_error(const char* text) : __imp_(text) {}
runtime_error::runtime_error(const string& text) : __imp_(text.c_str()) {}
runtime_error::runtime_error(const runtime_error& other) noexcept : __imp_(other.__imp_) {}
runtime_error& runtime_error::operator=(const runtime_error& other) noexcept { return *new (this) runtime_error(other); }
runtime_error::~runtime_error() noexcept {}
const char* runtime_error::what() const noexcept { return __imp_.c_str(); }
length_error::~length_error() noexcept {}
out_of_range::~out_of_range() noexcept {}
bad_weak_ptr::~bad_weak_ptr() noexcept {}
const char* bad_weak_ptr::what() const noexcept { return "std::bad_weak_ptr"; }

__shared_count::~__shared_count() {}
__shared_weak_count::~__shared_weak_count() {}
const void* __shared_weak_count::__get_deleter(const type_info&) const noexcept { return nullptr; }
void __shared_weak_count::__release_weak() noexcept {
    if (__libcpp_atomic_refcount_decrement(__shared_weak_owners_) == -1) __on_zero_shared_weak();
}
__shared_weak_count* __shared_weak_count::lock() noexcept {
    for (long owners = __shared_owners_; owners != -1;) {
        if (__atomic_compare_exchange_n(&__shared_owners_, &owners, owners + 1, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) {
            return this;
        }
    }
    return nullptr;
}

}  // namespace std
