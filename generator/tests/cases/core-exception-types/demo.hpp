#pragma once
#include <new>
#include <stdexcept>
#include <string>

namespace db {
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};
template <int Code>
struct Coded : Failure { Coded() : Failure("coded") {} };
struct Query {
    struct Timeout : Failure { Timeout() : Failure("d\xc3\xa9lai") {} };
};
struct Status { int code; };

inline void throw_nested() { throw Query::Timeout(); }
inline void throw_template() { throw Coded<7>(); }
inline void throw_plain_struct() { throw Status{1}; }
inline void throw_bad_alloc() { throw std::bad_alloc(); }
inline void throw_long_message() { throw Failure(std::string(100000, 'x')); }
inline void write_then_throw(int* out, std::string& log) { *out = 1; log += "tried"; throw Failure("late"); }

struct Lock {
    Lock() { ++held; }
    Lock(const Lock&) { ++held; }
    ~Lock() { --held; }
    static inline int held = 0;
};
struct Transaction {
    explicit Transaction(bool fail) { if (fail) throw Failure("constructor"); }
    Transaction(const Transaction&) { throw Failure("copy"); }
    Transaction& operator=(const Transaction&) { throw Failure("assignment"); }
    Lock lock;
};
inline void commit(Lock, Transaction) {}
struct Journal { Transaction last{false}; };

// Declared for callers, but missing from this build of the library.
int backup(int pages);
inline int backup_all() { return backup(-1); }
extern int backup_count;
int version();
class Cursor {
public:
    int step();
    int rewind();
};
}  // namespace db
