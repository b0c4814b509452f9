import static base.global.base.listen;
import static heir.global.heir.next;

import base.Node;
import heir.Loud;

public class CheckHeir {
    public static void main(String[] args) {
        try (Node node = next(new Node(1))) {
            System.out.println(node.id() + " " + listen(new Loud()));
        }
    }
}
