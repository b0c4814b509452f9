package dev.gatun.leptonica.presets;

import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/** What Gatun needs to be told about Leptonica. Programs use {@code dev.gatun.leptonica.global.leptonica}. */
@Properties(
        target = "dev.gatun.leptonica",
        global = "dev.gatun.leptonica.global.leptonica",
        value = {
            @Platform(
                    include = {"<leptonica/allheaders.h>", "<leptonica/pix_internal.h>", "<leptonica/array_internal.h>"
                    },
                    link = "leptonica"),
            @Platform(value = "windows", link = "leptonica-6")
        })
public class leptonica {}
