package dev.gatun.runtime.internal.access;

import org.bytedeco.javacpp.Loader;

/** The platform that this process runs on. */
public final class Host {
    public static final String PLATFORM = Loader.Detector.getPlatform();

    public static final boolean ON_WINDOWS = PLATFORM.startsWith("windows");

    private Host() {}
}
