import static sqlitecpp.global.sqlitecpp.*;

import sqlitecpp.*;

/** The program keeps a statement and a column, and never their database. */
public class Check {
    public static void main(String[] args) throws Exception {
        Statement query = new Statement(locks(), "select name, lift from locks order by name");
        Column count = locks().execAndGet("select count(*) from locks");
        while (query.executeStep()) {
            collect();
            System.out.println(query.getColumn(0).getString() + " " + query.getColumn(1).getInt());
        }
        System.out.println("locks " + count.getInt());
        for (int i = 0; i < 200; i++) new Transaction(locks());
        collect();
    }

    static Database locks() {
        Database db = new Database(":memory:", OPEN_READWRITE());
        db.exec("create table locks(name, lift); insert into locks values ('Gatun', 26), ('Miraflores', 16)");
        return db;
    }

    static void collect() throws InterruptedException {
        for (int i = 0; i < 4; i++) {
            System.gc();
            Thread.sleep(30);
        }
    }
}
