package org.example.greeter.presets;

import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

@Properties(
        target = "org.example.greeter",
        global = "org.example.greeter.global.greeter",
        value = @Platform(includepath = "src/main/cpp", include = "greeter.hpp"))
public class greeter {}
