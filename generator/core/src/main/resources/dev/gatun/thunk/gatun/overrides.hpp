// Lets a peer stay in C++ for the virtual methods that its Java class does not override. Their arguments are then
// neither copied nor decoded.
#pragma once

#include <atomic>

namespace gatun {

class Overridden {
    // These match VirtualForms. A call that could not enter Java gives zero.
    enum : word { Question = 1 << 24, No = 1, Yes = 2 };
    mutable std::atomic<char> answer_{0};

public:
    bool operator()(word handle, word method) const {
        char answer = answer_.load(std::memory_order_relaxed);
        if (!answer) {
            answer = static_cast<char>(upcall(handle, Question + method, false, nullptr));
            answer_.store(answer, std::memory_order_relaxed);
        }
        return answer != No;
    }
};

}  // namespace gatun
