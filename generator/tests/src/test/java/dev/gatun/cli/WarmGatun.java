package dev.gatun.cli;

import dev.gatun.pipeline.Binder;
import dev.gatun.request.BindRequest;
import dev.gatun.tests.Run;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code gatun bind} in the tests' own JVM, where libclang and javac are loaded and warm: that is half the cost of a
 * small binding. It takes neither {@code --run} nor an environment, which need {@link dev.gatun.tests.Gatun}.
 */
public final class WarmGatun {
    private WarmGatun() {}

    /** Runs the tool with each argument's {@code toString}. */
    public static Run run(List<?> arguments) {
        return run(arguments, new BindCommand(Binder::bind));
    }

    /** Returns what these arguments ask for, and binds nothing. */
    public static BindRequest request(List<?> arguments) {
        List<BindRequest> asked = new ArrayList<>();
        run(arguments, new BindCommand((job, _, _, _, _) -> asked.add(job.request())))
                .output();
        return asked.getFirst();
    }

    private static Run run(List<?> arguments, BindCommand command) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.commandLine(new PrintWriter(out), new PrintWriter(err), command, new UpdateCommand())
                .execute(arguments.stream().map(Object::toString).toArray(String[]::new));
        return new Run(
                status, out.toString().replace("\r\n", "\n"), err.toString().replace("\r\n", "\n"));
    }
}
