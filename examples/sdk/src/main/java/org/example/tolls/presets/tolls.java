package org.example.tolls.presets;

import dev.gatun.runtime.annotation.CMake;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

@CMake(value = "tolls", project = "native")
@Properties(
        target = "org.example.tolls",
        global = "org.example.tolls.global.tolls",
        value = @Platform(include = "tolls.hpp"))
public class tolls {}
