import static gitjava.global.gitjava.*;

import dev.gatun.runtime.StatusException;
import gitjava.Blob;
import gitjava.Commit;
import gitjava.Filemode;
import gitjava.Oid;
import gitjava.Repository;
import gitjava.Signature;
import gitjava.Tree;
import gitjava.Treebuilder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;

public class Check {
    public static void main(String[] args) throws Exception {
        libgit2Init();
        Path folder = Files.createTempDirectory("locks");
        try (Repository repository = Repository.init(folder.toString(), 1);
                Treebuilder builder = Treebuilder.create(repository, null);
                Signature author = Signature.create("Gatún", "locks@example.org", 1_000_000_000, 0)) {
            Oid blob = repository.blobCreateFromBuffer("hello\n".getBytes(StandardCharsets.UTF_8));
            System.out.println(blob.tostrS().getString());
            builder.insert("hello.txt", blob, Filemode.BLOB);
            try (Tree tree = Tree.lookup(repository, builder.write());
                    Commit first = Commit.lookup(repository, repository.commitCreate("HEAD", author, author, null, "First", tree, new Commit[0]));
                    Commit second = Commit.lookup(repository, repository.commitCreate("HEAD", author, author, null, "Second", tree, new Commit[] {first}));
                    Blob found = Blob.lookup(repository, tree.entryByname("hello.txt").id())) {
                System.out.println(second.message() + " by " + second.author().name().getString() + ", " + second.parentcount() + " parent");
                System.out.println(found.rawsize() + " bytes, empty " + repository.isEmpty());
                Commit.lookup(repository, blob);
            }
        } catch (StatusException e) {
            System.out.println(e.getMessage());
        }
        try (var files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
    }
}
