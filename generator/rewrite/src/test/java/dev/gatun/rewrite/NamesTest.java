package dev.gatun.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** Packages, imports and subclasses. */
class NamesTest {
    @Test
    void importsFollowTheirTypesAndMembers() {
        String moved = Run.source("""
                import org.bytedeco.javacv.FrameGrabber.Exception;
                import org.bytedeco.opencv.opencv_core.IplImage;
                import org.bytedeco.opencv.opencv_core.Mat;

                import static org.bytedeco.cuda.global.cudart.*;

                class A {
                    int f(Mat m, org.bytedeco.opencv.opencv_core.Point p) throws Exception {
                        return cuInit(m.rows());
                    }
                }
                """);
        assertThat(moved).isEqualTo("""
                import dev.gatun.javacv.FrameGrabber.Exception;
                import dev.gatun.opencv.opencv_core.Mat;

                import static dev.gatun.cuda.global.cudart.*;
                import static dev.gatun.cuda.global.cuda.cuInit;

                class A {
                    int f(Mat m, dev.gatun.opencv.opencv_core.Point p) throws Exception {
                        return cuInit(m.rows());
                    }
                }
                """);
    }

    @Test
    void aCallbackImplementsTheInterfaceThatItsFunctionTakes() {
        String moved = Run.source("""
                import org.bytedeco.ffmpeg.avformat.AVIOInterruptCB;
                import org.bytedeco.javacpp.Pointer;

                class A extends AVIOInterruptCB.Callback_Pointer {
                    public int call(Pointer opaque) {
                        return 0;
                    }

                    static void install(AVIOInterruptCB hook) {
                        hook.callback(new A().retainReference());
                    }
                }
                """);
        assertThat(moved).isEqualTo("""
                import dev.gatun.ffmpeg.avformat.AVIOInterruptCB;
                import dev.gatun.ffmpeg.avutil.PointerToIntCallback;
                import org.bytedeco.javacpp.Pointer;

                class A implements PointerToIntCallback {
                    public int call(Pointer opaque) {
                        return 0;
                    }

                    static void install(AVIOInterruptCB hook) {
                        hook.callback(new A());
                    }
                }
                """);
    }

    @Test
    void aClassIsFoundByItsCppNameAndALostOverrideStopsCompiling() {
        String moved = Run.source("""
                import org.bytedeco.pytorch.Module;

                class A extends Module {
                    A() {}
                    public void train(boolean on) {}
                    public void zero_grad(int mode) {}
                }
                """);
        assertThat(moved)
                .startsWith(
                        "import dev.gatun.pytorch.NnModule;\n\nclass A extends NnModule {\n    A() {}\n    public void train")
                .containsPattern("// TODO\\(gatun\\): To override it .*\n    @Override public void zero_grad");
    }

    @Test
    void whatGatunLacksGetsACommentAndALineInTheSummary() {
        Map<String, String> after = Run.on(Map.of("src/A.java", """
                import static org.bytedeco.opencv.global.opencv_imgcodecs.cvLoadImage;

                class A {
                    Object image = cvLoadImage("a.png");
                }
                """));
        assertThat(after.get("src/A.java"))
                .startsWith("import static org.bytedeco.")
                .contains("    // TODO(gatun): OpenCV's old C API is not bound.");
        assertThat(after.get("gatun-todo.txt"))
                .startsWith("src/A.java:4: OpenCV's old C API")
                .hasLineCount(1);
    }

    @Test
    void aFileWithoutItsTypesIsNotMoved() {
        String source = "import org.bytedeco.opencv.opencv_core.Unheard;\nclass A { Object many = new Unheard(3); }";
        String moved = Run.source(source);
        assertThat(moved).startsWith("// TODO(gatun): This file is unchanged").endsWith(source);
        assertThat(Run.source(moved)).isEqualTo(moved);
    }

    @Test
    void aProgramsOwnPackageUnderJavaCvsIsLeftAlone() {
        Map<String, String> files =
                Map.of("A.java", "package org.bytedeco.javacv.mine;\nclass A { A next = new A(); }");
        assertThat(Run.on(files)).isEqualTo(files);
    }
}
