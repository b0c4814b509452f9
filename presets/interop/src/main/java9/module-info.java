/** Conversions between FFmpeg's frames, OpenCV's matrices and PyTorch's tensors. */
module dev.gatun.interop {
    requires transitive dev.gatun.ffmpeg;
    requires static transitive dev.gatun.opencv;
    requires static transitive dev.gatun.pytorch;

    exports dev.gatun.interop;
}
