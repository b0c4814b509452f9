package dev.gatun.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Calls that must change to keep their meaning. */
class CallsTest {
    private static final String OPENCV = """
                import org.bytedeco.opencv.opencv_core.*;
                import static org.bytedeco.opencv.global.opencv_core.*;
                import static org.bytedeco.opencv.global.opencv_imgcodecs.*;
                """;
    private static final String FFMPEG = """
                import org.bytedeco.ffmpeg.avcodec.*;
                import org.bytedeco.ffmpeg.avformat.*;
                import static org.bytedeco.ffmpeg.global.avformat.*;
                """;
    private static final String TORCH = "import org.bytedeco.pytorch.*; import org.bytedeco.pytorch.global.torch;";

    @Test
    void arraysAndCastsBecomeFactories() {
        String moved = Run.statements(OPENCV, "Pointer p", """
                Point many = new Point(3);
                Point one = new Point(3, 4);
                Point view = new Point(p);
                Point other = p.getPointer(Point.class);
                """);
        assertThat(moved).isEqualTo("""
                Point many = Point.array(3);
                Point one = new Point(3, 4);
                Point view = Point.wrap(p);
                Point other = Point.wrap(p);
                """);
    }

    @Test
    void aCastKeepsThePositionAsAnIndex() {
        String moved = Run.statements(OPENCV, "BytePointer p", """
                Point third = new Point(p.position(2));
                """);
        assertThat(moved).isEqualTo("""
                Point third = Point.wrap(p.position(2).getPointer(-p.position())).position(p.position());
                """);
    }

    @Test
    void varargsDoNotStrayIntoAnotherConstructor() {
        String moved = Run.statements(OPENCV, "BytePointer b", """
                Mat column = new Mat(3, 4, 0, 5);
                Mat sized = new Mat(3, 4, 0);
                Mat colour = new Mat(new Scalar(1));
                Mat bytes = new Mat(b);
                """);
        assertThat(moved).isEqualTo("""
                Mat column = new Mat(new int[] {3, 4, 0, 5});
                Mat sized = new Mat(3, 4, 0);
                Mat colour = new Mat(new Scalar[] {new Scalar(1)}, true);
                Mat bytes = new Mat((int) Math.max(1, b.limit() - b.position()), 1, CV_8U, b);
                """);
    }

    @Test
    void aPointerThatStoodForAVectorBecomesOne() {
        String moved = Run.statements(OPENCV, "Mat m", """
                imwrite("a.jpg", m, new IntPointer(IMWRITE_JPEG_QUALITY, 80));
                BytePointer png = new BytePointer();
                imencode(".png", m, png);
                byte[] bytes = new byte[(int) png.limit()];
                png.get(bytes);
                mean(m, null);
                """);
        assertThat(moved).isEqualTo("""
                imwrite("a.jpg", m, new int[] {IMWRITE_JPEG_QUALITY, 80});
                UByteVector png = new UByteVector();
                imencode(".png", m, png);
                byte[] bytes = new byte[(int) png.size()];
                png.data().get(bytes);
                mean(m, noArray());
                """);
    }

    @Test
    void aPointerThatEscapesKeepsItsTypeAndGetsANote() {
        String moved = Run.statements(OPENCV, "Mat m", """
                BytePointer png = new BytePointer();
                imencode(".png", m, png);
                System.out.println(png);
                """);
        assertThat(moved)
                .startsWith(
                        "BytePointer png = new BytePointer();\n// TODO(gatun): imencode does not take these arguments")
                .contains("(String, _InputArray, UByteVector)");
    }

    @Test
    void pointersMethodsKeepTheirMeaning() {
        String moved = Run.statements(OPENCV, "Point a, Point b, Scalar s", """
                a.put(b.position(0).<Pointer>limit(2));
                s.put(2.0);
                double first = s.get(0);
                Loader.offsetof(Point.class, "x");
                """);
        assertThat(moved).isEqualTo("""
                a.getPointer(BytePointer.class).put(b.position(0).<Pointer>limit(2));
                new DoublePointer(s).put(2.0);
                double first = s.get(0);
                // TODO(gatun): Gatun keeps no offsets. Use the field's accessor.
                Loader.javacpp_offsetof(Point.class, "x");
                """);
    }

    @Test
    void stringsAreStringsUnlessThePointerIsUsed() {
        String moved = Run.statements(FFMPEG, "AVCodec codec", """
                String direct = codec.name().getString();
                BytePointer held = codec.name();
                System.out.println(held.getString());
                held.close();
                byte initial = codec.name().get(0);
                """);
        assertThat(moved).isEqualTo("""
                String direct = codec.name();
                String held = codec.name();
                System.out.println(held);
                byte initial = codec.name_bytes().get(0);
                """);
    }

    @Test
    void nullLosesACastThatNoLongerFits() {
        String moved = Run.statements(FFMPEG, "", """
                AVFormatContext input = new AVFormatContext(null);
                avformat_find_stream_info(input, (PointerPointer) null);
                """);
        assertThat(moved).isEqualTo("""
                AVFormatContext input = new AVFormatContext(null);
                avformat_find_stream_info(input, null);
                """);
    }

    @Test
    void anIntegerStaysOne() {
        assertThat(Run.statements(TORCH, "", "Scalar two = new Scalar(2);")).isEqualTo("Scalar two = new Scalar(2);");
    }

    @Test
    void aNameThatGatunGivesToAnotherClassIsNotKept() {
        assertThat(Run.statements(TORCH, "", "StringTensorDict named;")).isEqualTo("StringTensorOrderedDict named;");
    }

    @Test
    void aSizeIsNotAnElement() {
        String moved = Run.statements(TORCH, "", """
                LongVector ten = new LongVector(10);
                LongVector two = new LongVector(10, 20);
                """);
        assertThat(moved).isEqualTo("""
                LongVector ten = LongVector.ofSize(10);
                LongVector two = LongVector.of(10, 20);
                """);
    }

    @Test
    void optionalsBecomeJavas() {
        String moved = Run.statements(TORCH, "Tensor t", """
                LongOptional end = new LongOptional(5);
                t.slice(0, new LongOptional(1), end, 1);
                long last = end.has_value() ? end.get() : 0;
                """);
        assertThat(moved).isEqualTo("""
                Optional<Long> end = Optional.of((long) 5);
                t.slice(0, (long) 1, end.orElse(null), 1);
                long last = end.isPresent() ? end.get().longValue() : 0;
                """);
    }

    @Test
    void torchsHelpersAndEnums() {
        String moved = Run.statements(TORCH, "AdamOptions options", """
                options.eps().put(options.eps().get() * 2);
                Tensor t = Tensor.create(1f, 2f);
                boolean same = t.scalar_type().intern() == torch.ScalarType.Float;
                """);
        assertThat(moved).isEqualTo("""
                options.eps(options.eps() * 2);
                Tensor t = tensor(new float[] {1f, 2f});
                boolean same = t.scalar_type() == ScalarType.Float;
                """);
    }

    @Test
    void aLoadersLoopBecomesForEach() {
        String moved = Run.statements(TORCH, "JavaRandomDataLoader loader", """
                for (ExampleIterator it = loader.begin(); !it.equals(loader.end()); it = it.increment()) {
                    System.out.println(it.access());
                }
                """);
        assertThat(moved).isEqualTo("""
                for (Example it : loader) {
                    System.out.println(it);
                }
                """);
    }
}
