package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avfilter.*;
import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avfilter.AVFilterContext;
import dev.gatun.ffmpeg.avfilter.AVFilterGraph;
import dev.gatun.ffmpeg.avfilter.AVFilterInOut;
import dev.gatun.ffmpeg.avutil.AVFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The filters for pictures, or those for sound, between their sources and their sink. Times are in microseconds. */
final class FilterGraph implements AutoCloseable {
    private final AVFilterGraph graph = avfilter_graph_alloc();
    private final List<AVFilterContext> sources = new ArrayList<>();
    private final AVFilterContext sink = AVFilterContext.nullPointer();
    private final long[] next;
    final AVFrame pulled = av_frame_alloc();

    FilterGraph(int inputs) {
        next = new long[inputs];
    }

    /** Several inputs are named as {@code [0:v]}, and their output as {@code [v]}. */
    void build(String description, boolean sound, String input) {
        String kind = sound ? "a" : "v";
        String prefix = sound ? "a" : "";
        Av.check(
                avfilter_graph_create_filter(
                        sink, avfilter_get_by_name(prefix + "buffersink"), "sink", null, null, graph),
                "make a sink");
        AVFilterInOut ends = end(next.length > 1 ? kind : "out", sink, null);
        AVFilterInOut starts = null;
        try {
            for (int i = next.length - 1; i >= 0; i--) {
                AVFilterContext source = AVFilterContext.nullPointer();
                Av.check(
                        avfilter_graph_create_filter(
                                source,
                                avfilter_get_by_name(prefix + "buffer"),
                                "source" + i,
                                input + ":time_base=1/1000000",
                                null,
                                graph),
                        "filter frames of " + input);
                sources.add(0, source);
                starts = end(next.length > 1 ? i + ":" + kind : "in", source, starts);
            }
            Av.check(
                    avfilter_graph_parse_ptr(graph, description, ends, starts, null),
                    "parse the filters " + description);
            Av.check(avfilter_graph_config(graph, null), "connect the filters " + description);
        } finally {
            Stream.of(ends, starts).filter(Objects::nonNull).forEach(each -> avfilter_inout_free(each));
        }
    }

    private static AVFilterInOut end(String name, AVFilterContext filter, @Nullable AVFilterInOut following) {
        return avfilter_inout_alloc().name(av_strdup(name)).filter_ctx(filter).next(following);
    }

    /** A frame whose time is no later than the last one's follows that. */
    void push(int input, AVFrame frame, long time, long duration) {
        long start = time > next[input] - duration || next[input] == 0 ? time : next[input];
        next[input] = start + duration;
        Av.check(av_buffersrc_write_frame(sources.get(input), frame.pts(start).duration(duration)), "filter a frame");
    }

    void end(int input) {
        if (input < next.length) {
            Av.check(av_buffersrc_close(sources.get(input), next[input], 0), "end the filters' input");
        }
    }

    /** Returns whether there is a frame, and if so gives {@code to} its time. */
    boolean pull(Frame to) {
        av_frame_unref(pulled);
        if (!Av.received(av_buffersink_get_frame(sink, pulled), "filter")) {
            return false;
        }
        to.clear();
        to.timestamp = Av.microseconds(pulled.pts(), av_buffersink_get_time_base(sink));
        return true;
    }

    @Override
    public void close() {
        av_frame_free(pulled);
        avfilter_graph_free(graph);
    }
}
