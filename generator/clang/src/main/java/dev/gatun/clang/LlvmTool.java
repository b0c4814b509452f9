package dev.gatun.clang;

import java.io.File;
import java.util.Locale;

/** The binary utilities that are unpacked beside libclang. Each serves every target on any host. */
public enum LlvmTool {
    NM,
    OBJCOPY,
    OBJDUMP,
    CXXFILT,
    UNDNAME;

    String fileName() {
        return "llvm-" + name().toLowerCase(Locale.ROOT) + (File.separatorChar == '\\' ? ".exe" : "");
    }
}
