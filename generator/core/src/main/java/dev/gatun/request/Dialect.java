package dev.gatun.request;

/** What the headers are written in, which decides how the C++ of the shim includes them. */
public enum Dialect {
    /** C++, or C that says so itself. */
    CPP,
    /** C++ with templates that clang rejects even though nothing instantiates them. It gets copies without those. */
    CPP_MENDED,
    /** C that is valid C++ once it is inside {@code extern "C"}. */
    C,
    /** Any other C. C++ gets declarations that Gatun prints, and the headers are compiled as C. */
    C_TRANSLATED
}
