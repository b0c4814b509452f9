#pragma once
#include <vector>

extern "C" {
typedef struct Parcel { long stamp; unsigned char* data; } Parcel;
inline Parcel* parcel_shared(void) { static Parcel p; return &p; }
}

inline int count(const std::vector<double>& v) { return (int) v.size(); }

struct Pair { Pair(float first) : first(first) {} float first; };
struct Spot { Spot(const Pair& pair) : x(pair.first) {} float x; };

// It goes on writing to the caller's memory, so the copy of an array will not do.
class Canvas {
    float* data;

public:
    Canvas(int, float* data) : data(data) {}
    void setTo(float value) { *data = value; }
};

struct Gauge {
    virtual ~Gauge() = default;
    virtual int read(int* samples, int channel = 0) { return 0; }
    virtual void close() {}
};
