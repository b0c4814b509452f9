#pragma once
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>

namespace mem {
enum Unit { kBytes, kPages };
enum class Tier : std::uint8_t { Hot = 1, Cold = 2 };

inline void mix(const float* in, int* count, double& total) { total = in[0] + in[1] + (*count)++; }
inline void measure(long* offset, std::size_t* size, std::int64_t* stamp) { *offset = -5; *size = 7; *stamp = 1LL << 40; }
inline long second_of(const long* values) { return values[1]; }
inline void classify(Unit* unit, Tier* tier) { *unit = kPages; *tier = Tier::Cold; }
inline void toggle(bool* flag, short& level) { *flag = !*flag; level = -3; }
inline bool is_null(const int* p) { return !p; }
inline int read_int(const int* p) { return *p; }
inline void increment(int& n) { ++n; }
inline void scribble(const int* p) { *const_cast<int*>(p) = 99; }
inline int sum3(const int values[3]) { return values[0] + values[1] + values[2]; }
inline void fill3(int (&values)[3]) { values[0] = values[1] = values[2] = 4; }
inline long* offsets() { static long values[] = {1, -2}; return values; }
inline std::size_t* sizes() { static std::size_t values[] = {3, 4}; return values; }
inline const unsigned char* signature() { static const unsigned char values[] = {200}; return values; }
inline double* nothing() { return nullptr; }
inline double& gain() { static double value = 1.5; return value; }
inline std::size_t no_position() { return static_cast<std::size_t>(-1); }
inline bool is_largest(std::size_t n) { return n == static_cast<std::size_t>(-1); }
inline unsigned long high_bit() { return 0x80000000ul; }

inline void clear(void* p, std::size_t n) { std::memset(p, 0, n); }
inline int peek(const void* p) { return *static_cast<const int*>(p); }
inline void allocate(void** out) { static int cells[] = {41, 42}; *out = cells; }

struct Block { int id = 0; };
inline void first_block(Block** out) { static Block block{17}; *out = &block; }
inline int total_ids(Block* const* blocks, int n) { return n ? blocks[0]->id + total_ids(blocks + 1, n - 1) : 0; }
inline std::string join_args(int argc, char** argv) { return argc ? argv[0] + join_args(argc - 1, argv + 1) : ""; }
inline void last_error(const char** message) { *message = "disk full"; }
inline const char* const* names() { static const char* const all[] = {"ann", "bob"}; return all; }
inline int corner(int** rows) { return rows[1][0]; }

struct Pool;
inline void open_pool(Pool** out) { static int state = 23; if (out) *out = reinterpret_cast<Pool*>(&state); }
inline int pool_state(Pool* pool) { return pool ? *reinterpret_cast<int*>(pool) : -1; }
inline void close_pool(Pool** pool) { *pool = nullptr; }
}  // namespace mem
