package org.example.saxpy.presets;

import dev.gatun.runtime.annotation.Stubbable;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

@Properties(
        target = "org.example.saxpy",
        global = "org.example.saxpy.global.saxpy",
        value = {
            @Platform(
                    includepath = "src/main/cpp",
                    include = {"executor.hpp", "cuda_executor.hpp", "executor.cpp", "cuda_executor.cu"}),
            @Platform(extension = "-cuda", link = "cudart")
        })
@Stubbable(headers = "cuda_executor.hpp")
public class saxpy {}
