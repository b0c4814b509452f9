package dev.gatun.faiss.presets;

import dev.gatun.openblas.presets.openblas;
import dev.gatun.runtime.annotation.Borrows;
import dev.gatun.runtime.annotation.OwnedResult;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/** What Gatun needs to be told about Faiss. Programs use {@code dev.gatun.faiss.global.faiss}. */
@Properties(
        target = "dev.gatun.faiss",
        global = "dev.gatun.faiss.global.faiss",
        value =
                @Platform(
                        include = {
                            "<faiss/AutoTune.h>",
                            "<faiss/Clustering.h>",
                            "<faiss/IndexBinaryFlat.h>",
                            "<faiss/IndexFlat.h>",
                            "<faiss/IndexHNSW.h>",
                            "<faiss/IndexIDMap.h>",
                            "<faiss/IndexIVFFlat.h>",
                            "<faiss/IndexIVFPQ.h>",
                            "<faiss/IndexLSH.h>",
                            "<faiss/IndexPQ.h>",
                            "<faiss/IndexPreTransform.h>",
                            "<faiss/IndexRefine.h>",
                            "<faiss/IndexScalarQuantizer.h>",
                            "<faiss/clone_index.h>",
                            "<faiss/impl/AuxIndexStructures.h>",
                            "<faiss/index_factory.h>",
                            "<faiss/index_io.h>",
                            "<faiss/utils/distances.h>"
                        },
                        link = "faiss"))
@Borrows(openblas.class)
@OwnedResult({
    "faiss::clone_binary_index",
    "faiss::clone_index",
    "faiss::index_binary_factory",
    "faiss::index_factory",
    "faiss::read_index",
    "faiss::read_index_binary",
    "faiss::read_ProductQuantizer",
    "faiss::read_VectorTransform"
})
public class faiss {}
