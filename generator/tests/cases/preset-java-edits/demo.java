package demo.presets;

import dev.gatun.runtime.annotation.*;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

@Properties(target = "demo", global = "demo.global.demo", value = @Platform(include = "demo.hpp"))
@Mixin(into = "Part", value = "extra.Weighed")
@Mixin(into = "demo", value = "extra.Helpers")
@Omits("demo.volume(LongVector)")
@Varargs("*long[])")
@ReturnsArgument("Cart.add(Part)")
@AfterCall(methods = "demo.make(int, String)", value = "extra.Helpers.made")
@Deprecates(value = {"Old*", "demo.make(int, byte[])"}, because = "It ends a comment: */ \\u000a")
public class demo {}
