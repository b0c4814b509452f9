package dev.gatun.zlib.presets;

import dev.gatun.runtime.annotation.CallScoped;
import dev.gatun.runtime.annotation.Keeps;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/** What Gatun needs to be told about zlib. Programs use {@code dev.gatun.zlib.global.zlib}. */
@Properties(
        target = "dev.gatun.zlib",
        global = "dev.gatun.zlib.global.zlib",
        value = {
            @Platform(include = "<zlib.h>", link = "z"),
            // A distribution's JVM has loaded its own libz.so.1, so a bundled one would have to load as a renamed copy.
            @Platform(value = "linux", link = ":libz.a"),
            @Platform(value = "windows", link = "zlib")
        })
@Keeps(
        functions = {"deflateSetHeader", "inflateGetHeader"},
        parameters = "head")
@Keeps(
        functions = {"inflateBackInit", "inflateBackInit_"},
        parameters = "window")
@CallScoped("inflateBack")
public class zlib implements InfoMapper {
    @Override
    public void map(InfoMap infoMap) {
        infoMap.put(new Info("deflateInit").cppTypes("int", "z_streamp", "int"))
                .put(new Info("deflateInit2").cppTypes("int", "z_streamp", "int", "int", "int", "int", "int"))
                .put(new Info("inflateInit").cppTypes("int", "z_streamp"))
                .put(new Info("inflateInit2").cppTypes("int", "z_streamp", "int"))
                .put(new Info("inflateBackInit").cppTypes("int", "z_streamp", "int", "unsigned char*"))
                .put(new Info("gzprintf").cppTypes("int", "gzFile", "const char*", "const char*"));
    }
}
