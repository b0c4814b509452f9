package app.presets;

import dev.gatun.runtime.annotation.Stubbable;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

@Properties(target = "app", global = "app.global.app", value = @Platform(include = {"app.hpp", "device.h"}, link = "device"))
@Stubbable(library = "device", version = "3", headers = "device.h", returns = "DEVICE_NONE")
public class App {}
