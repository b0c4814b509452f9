package by_javacpp.presets;

import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

@Properties(
        target = "by_javacpp",
        global = "by_javacpp.global.wide",
        value = @Platform(include = "wide.hpp", compiler = "cpp17"))
public class wide {}
