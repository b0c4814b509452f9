package dev.gatun.interop;

import static dev.gatun.ffmpeg.global.avutil.*;
import static dev.gatun.opencv.global.opencv_core.CV_MAKETYPE;
import static dev.gatun.pytorch.global.torch.from_blob;

import dev.gatun.ffmpeg.avutil.AVFrame;
import dev.gatun.opencv.opencv_core.Mat;
import dev.gatun.pytorch.ScalarType;
import dev.gatun.pytorch.Tensor;
import dev.gatun.pytorch.TensorOptions;
import java.nio.Buffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.Pointer;

/** Converts between PyTorch's tensors and pictures. A picture's tensor has rows, columns and channels, and shares its memory. */
public final class Tensors {
    /** By OpenCV's numbers for the depths. */
    private static final List<ScalarType> DEPTHS = List.of(
            ScalarType.Byte,
            ScalarType.Char,
            ScalarType.UInt16,
            ScalarType.Short,
            ScalarType.Int,
            ScalarType.Float,
            ScalarType.Double,
            ScalarType.Half);

    private static final Map<Long, Integer> FORMATS =
            Map.of(1L, AV_PIX_FMT_GRAY8, 3L, AV_PIX_FMT_RGB24, 4L, AV_PIX_FMT_RGBA);

    private Tensors() {}

    /** The channels keep their order. A matrix of more dimensions gives a tensor of those, and of its channels if it has several. */
    public static Tensor toTensor(Mat mat) {
        int rank = mat.dims() == 2 || mat.channels() > 1 ? mat.dims() + 1 : mat.dims();
        return from_blob(
                new Pointer(mat.<Buffer>createBuffer()),
                IntStream.range(0, rank)
                        .mapToLong(i -> i < mat.dims() ? mat.size(i) : mat.channels())
                        .toArray(),
                IntStream.range(0, rank)
                        .mapToLong(i -> i < mat.dims() ? mat.step1(i) : 1)
                        .toArray(),
                new TensorOptions(DEPTHS.get(mat.depth())));
    }

    /** Gives the bytes of RGB. A frame of another format is converted, and so copied. The frame may then be freed or used again. */
    public static Tensor toTensor(AVFrame frame) {
        Pixels pixels = Pixels.of(frame, AV_PIX_FMT_RGB24);
        return from_blob(
                pixels,
                new long[] {frame.height(), frame.width(), 3},
                new long[] {pixels.stride, 3, 1},
                new TensorOptions(ScalarType.Byte));
    }

    /** Copies only a tensor that is not contiguous, or not on the CPU. */
    public static Mat toMat(Tensor tensor) {
        int depth = DEPTHS.indexOf(tensor.scalar_type());
        if (depth < 0) {
            throw new IllegalArgumentException(
                    "No Mat has the type " + tensor.scalar_type() + ". Convert the tensor with to().");
        }
        int channels = Math.toIntExact(channelsOf(tensor));
        return new Mat(
                Math.toIntExact(tensor.size(0)),
                Math.toIntExact(tensor.size(1)),
                CV_MAKETYPE(depth, channels),
                new Pointer(bytesOf(tensor)));
    }

    /** Likewise for the bytes of grey, RGB or RGBA. Free the frame with {@code av_frame_free}. */
    public static AVFrame toAVFrame(Tensor tensor) {
        Integer format = FORMATS.get(channelsOf(tensor));
        if (format == null || tensor.scalar_type() != ScalarType.Byte) {
            throw new IllegalArgumentException("A frame takes 1, 3 or 4 channels of bytes, and this tensor has "
                    + channelsOf(tensor) + " of " + tensor.scalar_type());
        }
        return Pixels.lend(
                bytesOf(tensor),
                format,
                Math.toIntExact(tensor.size(1)),
                Math.toIntExact(tensor.size(0)),
                Math.toIntExact(tensor.size(1) * channelsOf(tensor)));
    }

    private static long channelsOf(Tensor tensor) {
        if (tensor.dim() != 2 && tensor.dim() != 3) {
            throw new IllegalArgumentException("A picture has rows, columns and perhaps channels, and this tensor has "
                    + tensor.dim() + " dimensions");
        }
        return tensor.dim() == 2 ? 1 : tensor.size(2);
    }

    private static Buffer bytesOf(Tensor tensor) {
        return tensor.detach().cpu().contiguous().view(ScalarType.Byte).createBuffer();
    }
}
