import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import leveldb.DB;
import leveldb.Iterator;
import leveldb.Options;
import leveldb.ReadOptions;
import leveldb.Slice;
import leveldb.WriteBatch;
import leveldb.WriteOptions;
import org.bytedeco.javacpp.PointerPointer;

/** LevelDB aborts if a database is deleted before one of its iterators. */
public class Check {
    public static void main(String[] args) throws Exception {
        WriteBatch batch = new WriteBatch();
        Slice key = new Slice("a key that is too long for a small string");
        collect();
        batch.Put(key, new Slice("one"));
        batch.Iterate(new WriteBatch.Handler() {
            @Override
            public void Put(Slice name, Slice value) {
                System.out.println(name.ToString() + " = " + value.ToString());
            }

            @Override
            public void Delete(Slice name) {}
        });

        Path folder = Files.createTempDirectory("leveldb");
        Slice first = firstValue(folder, batch);
        collect();
        System.out.println(first.ToString());
        first = null;
        collect();
        try (var files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
    }

    static Slice firstValue(Path folder, WriteBatch batch) {
        PointerPointer<DB> opened = new PointerPointer<>(1);
        System.out.println(DB.Open(new Options().create_if_missing(true), folder.toString(), opened).ToString());
        DB db = DB.adopt(opened.get());
        db.Write(new WriteOptions(), batch);
        Iterator iterator = Iterator.adopt(db.NewIterator(new ReadOptions()));
        iterator.SeekToFirst();
        return iterator.value();
    }

    static void collect() throws InterruptedException {
        for (int i = 0; i < 4; i++) {
            System.gc();
            Thread.sleep(30);
        }
    }
}
