import static sqlitejava.global.sqlitejava.*;

import dev.gatun.runtime.StatusException;
import sqlitejava.Sqlite3;
import sqlitejava.Stmt;

public class Check {
    public static void main(String[] args) {
        try (Sqlite3 db = Sqlite3.open(":memory:")) {
            try (Stmt create = db.prepareV2("create table locks(name text unique, lift real)", null)) {
                create.step();
            }
            try (Stmt insert = db.prepareV2("insert into locks values (?, ?)", null)) {
                for (String name : new String[] {"Gatún", "Miraflores", "Gatún"}) {
                    insert.reset();
                    insert.bindText(1, name, TRANSIENT());
                    insert.bindDouble(2, 8.5);
                    insert.step();
                }
            } catch (StatusException e) {
                System.out.println(e.code() == CONSTRAINT ? e.getMessage() : "another error");
            }
            try (Stmt select = db.prepareV2("select name, lift * 2 from locks where name <> 'é'", null)) {
                while (select.step() == ROW) {
                    System.out.println(select.columnText(0) + " " + select.columnDouble(1));
                }
            }
            db.prepareV2("select nothing_here", null);
        } catch (StatusException e) {
            System.out.println(e.getMessage());
        }
        try {
            Sqlite3.open("/no/such/folder/locks.db");
        } catch (StatusException e) {
            System.out.println(e.getMessage());
        }
        System.out.println("bytes left " + memoryUsed());
    }
}
