package dev.gatun.cli;

import dev.gatun.project.ProjectBuild;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What a build tool's plugin forks. It takes a {@link RequestFile}, and answers through an {@link EventReporter}. */
@Command(name = "build-project", hidden = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BuildProjectCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "REQUEST.json")
    private Path request;

    @Override
    public Integer call() throws IOException {
        EventReporter events = new EventReporter(spec.commandLine().getOut());
        events.started();
        try {
            new ProjectBuild(RequestFile.read(request).toProject(), events).run();
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            Optional<String> message = Failure.describe(e);
            if (message.isEmpty()) {
                throw e;
            }
            events.failed(message.get());
            return Main.INPUT_AT_FAULT;
        }
        events.finished();
        return 0;
    }
}
