package dev.gatun.benchmarks;

import by_gatun.Counter;
import by_gatun.Gauge;
import by_gatun.Point;
import by_gatun.Visitor;
import by_gatun.global.workloads;
import org.openjdk.jmh.annotations.Benchmark;

/** Gatun's generated code, with no preset. */
public class GatunCalls extends Calls {
    private final Counter counter = new Counter(1);
    private final Gauge gauge = new Gauge(1);
    private final Visitor visitor = new Visitor() {
        @Override
        public int visit(int i) {
            return 2 * i;
        }
    };

    @Benchmark
    @Override
    public int call() {
        return workloads.add(two, three);
    }

    @Benchmark
    @Override
    public int method() {
        return counter.increase(three);
    }

    @Benchmark
    @Override
    public int inlineCall() {
        return workloads.add_inline(two, three);
    }

    @Benchmark
    @Override
    public int inlineMethod() {
        return gauge.raise(three);
    }

    @Benchmark
    @Override
    public int field() {
        return counter.value();
    }

    @Benchmark
    @Override
    public int getter() {
        return gauge.level();
    }

    @Benchmark
    @Override
    public int construct() {
        new Counter(three).close();
        return three;
    }

    @Benchmark
    @Override
    public double byValue() {
        try (Point point = workloads.make_point(two, three)) {
            return point.y();
        }
    }

    @Benchmark
    @Override
    public String echo() {
        return workloads.echo(text);
    }

    @Benchmark
    @Override
    public long view() {
        return workloads.sum_view(four);
    }

    @Benchmark
    @Override
    public long vector() {
        return workloads.sum(thousand);
    }

    @Benchmark
    @Override
    public long callbacks() {
        return workloads.visit_all(visitor, visits);
    }

    @Benchmark
    @Override
    public String exception() {
        try {
            return "returned " + workloads.fail(three);
        } catch (RuntimeException e) {
            return messageOf(e);
        }
    }
}
