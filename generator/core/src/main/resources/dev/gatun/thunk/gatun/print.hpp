// operator<< as toString. Apart from the rest, because <sstream> is slow to compile.
#pragma once

#include <sstream>

namespace gatun {

template <class Print> std::string printed(Print print) {
    std::ostringstream out;
    print(static_cast<std::ostream&>(out));
    return out.str();
}

}  // namespace gatun
