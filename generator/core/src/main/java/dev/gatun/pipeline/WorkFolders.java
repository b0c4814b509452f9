package dev.gatun.pipeline;

import dev.gatun.request.BindRequest;
import java.io.IOException;
import java.nio.file.Path;

/** Where the intermediate files of each library go. */
public interface WorkFolders {
    Path workFolder(BindRequest request) throws IOException;

    /** Returns a folder that the next run finds again. It may be the work folder. */
    default Path keptFolder(BindRequest request) throws IOException {
        return workFolder(request);
    }

    /** Returns where that folder is if an earlier run made it, and need not make it. */
    default Path earlierFolder(BindRequest request) throws IOException {
        return workFolder(request);
    }
}
