#pragma once

#ifndef API
#define API __declspec(dllimport)
#endif

namespace other {
API int exported();
struct Guard {
    ~Guard();
    int value = 1;
};
}  // namespace other
