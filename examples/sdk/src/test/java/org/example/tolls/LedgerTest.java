package org.example.tolls;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class LedgerTest {
    @Test
    void addsUpTheTolls() {
        try (Ledger ledger = new Ledger()) {
            ledger.charge("Ancon", 2);
            assertEquals(1050, ledger.total());
        }
    }
}
