// For users' own headers to include.
#pragma once

namespace gatun {

// While one lives, the exception of a Java callback on this thread unwinds, though no Java code called it. The C++ around it
// must catch that, and may hand it to another thread as a std::exception_ptr.
class Catching {
    bool outer_;

public:
    Catching();
    Catching(const Catching&) = delete;
    ~Catching();
};

}  // namespace gatun
