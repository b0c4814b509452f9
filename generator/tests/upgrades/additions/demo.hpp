// Two releases of one library: the second is this header with NEXT defined. It only adds, but each addition would take
// a name or change a kind if the header were bound afresh.
#pragma once
#include <optional>
#include <string>
#include <vector>

#ifdef NEXT
#define NEW(...) __VA_ARGS__
#else
#define NEW(...)
#endif

// A clashing type, function and constant, each in a shallower namespace.
namespace v2 {
struct Point { int x = 2; };
inline int area(int side) { return side * side; }
constexpr int kLimit = 2;
}
NEW(struct Point { int x = 1; };)
NEW(inline int area(int) { return -1; })
NEW(constexpr int kLimit = 1;)

// An instance gains its first alias, and another its second.
template <typename T> struct Box { T value{}; };
inline Box<double> half() { return {0.5}; }
NEW(using Real = Box<double>;)
using Count = Box<int>;
NEW(using Tally = Box<int>;)

// So do callbacks.
inline int twice(int (*f)(int)) { return f(f(1)); }
NEW(using Step = int (*)(int);)
using Test = bool (*)(double);
inline bool holds(bool (*test)(double)) { return test(1); }
NEW(using Filter = bool (*)(double);)

struct Setter {
  NEW(explicit Setter(int) : made("int") {})
  explicit Setter(unsigned) : made("unsigned") {}
  std::string made;

  NEW(std::string set(int) { return "int"; })
  std::string set(unsigned) { return "unsigned"; }

  // Newcomers that want the signature of another's further form.
  NEW(std::string sum(const int*) { return "pointer"; })
  std::string sum(const std::vector<int>&) { return "vector"; }
  NEW(std::string cap(int) { return "int"; })
  std::string cap(std::optional<int>) { return "optional"; }
  std::string name() const { return "name"; }
  NEW(int name_bytes() const { return 4; })

  // A twin with another result.
  const char* text() const { return "const"; }
  NEW(char* text() { return nullptr; })

  int operator~() const { return 7; }
  NEW(bool operator!() const { return false; })
};

// A base gains a method that its subclass's could not override.
struct Base { NEW(std::string id() const { return "base"; }) };
struct Derived : Base { int id() const { return 3; } };

// An enum gains what would make it a record, and a variable what would make it a field.
enum class Flag { Read = 1, Write = 2 };
NEW(inline Flag operator|(Flag a, Flag b) { return Flag(int(a) | int(b)); })
inline int five() { return 5; }
#ifdef NEXT
constexpr int kPages = 5;
#else
inline const int kPages = five();
#endif
