package dev.gatun.benchmarks;

import by_swig.Counter;
import by_swig.Gauge;
import by_swig.Point;
import by_swig.Visitor;
import by_swig.workloads;
import org.openjdk.jmh.annotations.Benchmark;

/** SWIG, with directors and type maps for the arrays. */
public class SwigCalls extends Calls {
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
        return counter.getValue();
    }

    @Benchmark
    @Override
    public int getter() {
        return gauge.level();
    }

    @Benchmark
    @Override
    public int construct() {
        new Counter(three).delete();
        return three;
    }

    @Benchmark
    @Override
    public double byValue() {
        Point point = workloads.make_point(two, three);
        try {
            return point.getY();
        } finally {
            point.delete();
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
