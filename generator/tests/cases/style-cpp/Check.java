import static demo.global.demo.*;

import demo.LockChamber;
import demo.LockState;
import demo.TideKind;

public class Check {
    public static void main(String[] args) {
        try (LockChamber chamber = new LockChamber("Gatun")) {
            System.out.println(chamber.displayName() + " " + chamber.currentState() + " " + LockChamber.gateCount());
            chamber.waterLevel(9);
            System.out.println((chamber.currentState() == LockState.FULL) + " " + chamber.fillTime(TideKind.NEAP));
            System.out.println(totalTime(chamber, new int[] {1, 2}) + " " + MAX_SHIPS);
        }
    }
}
