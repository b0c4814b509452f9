import demo.*;
import java.util.List;
import java.util.stream.Stream;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerScope;

import static checks.Checks.attempt;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        sharedFromThis();
        anyOwnedObjectCanBeShared();
        anyOwnedObjectCanBeGivenAway();
        refusedTransfers();
        scopesAndRaces();
    }

    static void sharedFromThis() throws Exception {
        for (Session session : List.of(new Session(), new SecureSession(), session_by_value())) {
            Session share = session.share();
            session.close();
            share.id(share.id() + 1);
            share.close();
        }
        show("each shared and freed", () -> Counted.alive());
    }

    static void anyOwnedObjectCanBeShared() throws Exception {
        Queue queue = new Queue();
        for (Job job : List.of(new Job(), new BigJob(), job_by_value(), unique_job(), frozen_job())) {
            queue.share(job);
            queue.share(job);
            job.close();
        }
        show("the last one is held", () -> Counted.alive() + " " + queue.users());
        queue.share(null);
        show("null is empty", () -> Counted.alive() + " " + queue.shared());
        Job job = new Job();
        queue.watch(job);
        show("Java holds a share", () -> queue.expired());
        job.close();
        show("and drops it", () -> queue.expired());
        IntPointer returns = new IntPointer(1).put(0);
        pooled_job(returns).close();
        show("own deleter", () -> returns.get());
    }

    static void anyOwnedObjectCanBeGivenAway() throws Exception {
        Queue queue = new Queue();
        Job byValue = job_by_value(), derived = new BigJob();
        queue.take(byValue);
        queue.take_moved(derived);
        show("closed", () -> byValue.cost());
        show("rvalue reference", () -> derived.cost());
        derived.close();
        show("held", () -> Counted.alive() + " " + queue.peek().cost() + " " + queue.owned().cost());
        attempt("a borrowed one", () -> queue.take(queue.peek()));
        queue.take(null);
        show("null is empty", () -> Counted.alive() + " " + queue.peek());
    }

    static void refusedTransfers() throws Exception {
        Queue queue = new Queue();
        Job shared = new Job(), kept = new Job();
        queue.share(shared);
        attempt("already shared", () -> queue.take(shared));
        show("still usable", () -> shared.cost());
        show("const reference lends", () -> queue.inspect(kept) + " " + kept.cost());
        attempt("a later argument is null", () -> queue.take_for(kept, null));
        show("nothing was taken", () -> kept.cost());
        attempt("twice in one call", () -> queue.take_two(kept, kept));
        Job lost = new Job();
        attempt("callee throws", () -> queue.take_or_throw(lost));
        for (Pointer object : List.of(lost, kept, shared, queue)) {
            object.close();
        }
        show("each freed once", () -> Counted.alive());
    }

    static void scopesAndRaces() throws Exception {
        Job kept;
        try (PointerScope outer = new PointerScope()) {
            try (PointerScope inner = new PointerScope()) {
                frozen_job();
                unique_job();
                new Job().close();
                kept = new Job().retainReference();
            }
            show("inner scope", () -> Counted.alive() + " " + kept.cost());
        }
        kept.close();
        List<Job> jobs = Stream.generate(Job::new).limit(2000).toList();
        List<Thread> closers = Stream.generate(() -> new Thread(() -> jobs.forEach(Job::close))).limit(4).toList();
        closers.forEach(Thread::start);
        for (Thread closer : closers) {
            closer.join();
        }
        show("racing closes", () -> Counted.alive());
    }
}
