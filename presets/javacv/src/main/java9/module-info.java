/** Reads, filters and writes video and sound. */
module dev.gatun.javacv {
    requires transitive dev.gatun.ffmpeg;
    requires static transitive dev.gatun.opencv;
    requires static transitive java.desktop;

    exports dev.gatun.javacv;
}
