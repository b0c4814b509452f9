#pragma once

namespace net {
struct Error { int code = 1; };
struct URL { int id = 2; };
namespace http {
struct Header { int id = 3; };
struct Url { int id = 4; };
inline int version() { return 11; }
inline int port(int) { return 80; }
namespace detail { struct State { int id = 5; }; }
}  // namespace http
namespace mail {
struct Header { int id = 6; };
inline int version() { return 22; }
inline int port(double) { return 25; }
namespace detail { struct State { int id = 7; }; }
}  // namespace mail
inline namespace v3 { struct Socket { int id = 8; }; }
namespace { struct Local { int id = 9; }; }
namespace post = mail;
inline int header_id(const post::Header& h) { return h.id; }

class Session {
public:
    struct Options {
        enum class Level { Low, High };
        struct Retry { int times = 3; };
        Retry retry;
        Level level = Level::High;
    };
    class Cursor;
    enum Mode { kRead = 1, kWrite };

    // Each of these is taken in Java.
    int address() const { return 1; }
    int position() const { return 2; }
    int limit() const { return 3; }
    int getClass() const { return 4; }
    int hashCode() const { return 5; }
    int notify() const { return 6; }
    int finalize() const { return 7; }
    int clone() const { return 8; }
    bool isNull() const { return true; }
    int synchronized(int instanceof, int null) const { return instanceof - null; }
    static int interface() { return 9; }
    int package = 10;
};
class Session::Cursor {
public:
    int row = 12;
};
}  // namespace net

struct Thread { int id = 13; };
inline int thread_id(const Thread& t) { return t.id; }

typedef struct point_s { int x; } point_t;
typedef struct { point_t corner; } box_t;
typedef enum { LEFT, RIGHT } side_t;
typedef union { int whole; char first; } cell_t;

inline int open_file(int flags) { return 100 + flags; }
inline int open_v2(int flags) { return 200 + flags; }
#define open_file open_v2
