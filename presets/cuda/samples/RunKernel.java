import static dev.gatun.cuda.global.cuda.*;
import static dev.gatun.cuda.global.nvrtc.*;

import dev.gatun.cuda.*;
import dev.gatun.cuda.global.cuda;
import dev.gatun.cuda.global.nvrtc;
import dev.gatun.runtime.NativeStatus;
import org.bytedeco.javacpp.*;

/** Compiles a kernel to PTX, which needs no GPU, and launches it if there is one. */
public class RunKernel {
    static final String SOURCE = "extern \"C\" __global__ void square(float* x) { x[threadIdx.x] *= x[threadIdx.x]; }";

    public static void main(String[] args) {
        if (NativeStatus.of(nvrtc.class).state() == NativeStatus.State.STUBBED) {
            System.out.println("This needs NVRTC. " + NativeStatus.of(nvrtc.class));
            return;
        }
        BytePointer ptx = compile();
        System.out.println("PTX with the kernel: " + ptx.getString().contains(".entry square"));
        System.out.println(NativeStatus.of(cuda.class).hasGpu() ? launch(ptx) : "No GPU to launch it on.");
    }

    static BytePointer compile() {
        _nvrtcProgram program = new _nvrtcProgram();
        check(nvrtcCreateProgram(program, SOURCE, "square.cu", 0, null, null));
        check(nvrtcCompileProgram(program, 0, null));
        long[] size = {0};
        check(nvrtcGetPTXSize(program, size));
        BytePointer ptx = new BytePointer(size[0]);
        check(nvrtcGetPTX(program, ptx));
        check(nvrtcDestroyProgram(program));
        return ptx;
    }

    static String launch(BytePointer ptx) {
        CUctx_st context = new CUctx_st();
        CUmod_st module = new CUmod_st();
        CUfunc_st square = new CUfunc_st();
        LongPointer onDevice = new LongPointer(1);
        FloatPointer values = new FloatPointer(1, 2, 3);
        check(cuInit(0));
        check(cuDevicePrimaryCtxRetain(context, 0));
        check(cuCtxSetCurrent(context));
        check(cuModuleLoadData(module, ptx));
        check(cuModuleGetFunction(square, module, "square"));
        check(cuMemAlloc(onDevice, 12));
        check(cuMemcpyHtoD(onDevice.get(), values, 12));
        check(cuLaunchKernel(square, 1, 1, 1, 3, 1, 1, 0, null, new PointerPointer<>(new Pointer[] {onDevice}), null));
        check(cuMemcpyDtoH(values, onDevice.get(), 12));
        check(cuMemFree(onDevice.get()));
        check(cuModuleUnload(module));
        return "Squares: " + values.get(0) + " " + values.get(1) + " " + values.get(2);
    }

    static void check(int status) {
        if (status != 0) {
            throw new IllegalStateException("CUDA failed with " + status);
        }
    }
}
