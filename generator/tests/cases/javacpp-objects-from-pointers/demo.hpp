#pragma once
#include <string>

struct Header {
    int length = 3;
};
struct Packet {
    Header header;
    std::string name = "first";
};
inline void open_all(Packet** out) {
    static Packet packets[2];
    packets[1].name = "second";
    out[0] = packets, out[1] = packets + 1, out[2] = nullptr;
}
inline const Packet& longer(const Packet& a, const Packet& b) { return a.name.size() > b.name.size() ? a : b; }
