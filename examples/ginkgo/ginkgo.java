package gko.presets;

import dev.gatun.runtime.annotation.Instantiate;
import dev.gatun.runtime.annotation.Internal;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

// ginkgo/ginkgo.hpp would bring every solver, for every value type that the library exports.
@Properties(
        target = "gko",
        global = "gko.global.ginkgo",
        value =
                @Platform(
                        include = {
                            "ginkgo/core/base/executor.hpp",
                            "ginkgo/core/matrix/csr.hpp",
                            "ginkgo/core/solver/cg.hpp",
                            "ginkgo/core/stop/iteration.hpp",
                            "ginkgo/core/stop/residual_norm.hpp"
                        },
                        link = {
                            "ginkgo",
                            "ginkgo_device",
                            "ginkgo_reference",
                            "ginkgo_omp",
                            "ginkgo_cuda",
                            "ginkgo_hip",
                            "ginkgo_dpcpp"
                        }))
@Internal("detail")
@Instantiate({
    "gko::dim<2>(gko::size_type, gko::size_type)",
    "gko::stop::Iteration::parameters_type::with_max_iters(gko::size_type)",
    "gko::stop::ResidualNorm<>::parameters_type::with_reduction_factor(double)"
})
public class ginkgo {}
