package app;

import dev.gatun.runtime.NativeException;
import org.example.tolls.Ledger;

public class Main {
    public static void main(String[] args) {
        try (Ledger ledger = new Ledger()) {
            ledger.charge("Ancon", 10);
            System.out.println(ledger.total() + " " + ledger.last_ship());
            ledger.charge("Ghost", -1);
        } catch (NativeException e) {
            System.out.println(e.getMessage());
        }
    }
}
