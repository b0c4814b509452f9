// Picks one of the arguments that a macro stands for.
#pragma once

namespace gatun {

template <int N, class First, class... Rest> struct Part {
    typedef typename Part<N - 1, Rest...>::type type;
    static constexpr type of(First, Rest... rest) { return Part<N - 1, Rest...>::of(rest...); }
};

template <class First, class... Rest> struct Part<0, First, Rest...> {
    typedef First type;
    static constexpr type of(First first, Rest...) { return first; }
};

template <int N, class... All> constexpr typename Part<N, All...>::type part(All... all) {
    return Part<N, All...>::of(all...);
}

}  // namespace gatun
