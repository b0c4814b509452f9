import static pugixml.global.pugixml.*;

import java.nio.charset.StandardCharsets;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import pugixml.*;

public class Check {
    public static void main(String[] args) throws InterruptedException {
        // Only the node keeps its document alive.
        xml_node shelf = parse("<shelf><book year='1968'>Ægis</book><book year='2001'>Tide</book></shelf>");
        System.gc();
        Thread.sleep(100);
        for (xml_node book = shelf.child("book"); !book.empty(); book = book.next_sibling("book")) {
            System.out.println(book.attribute("year").as_int() + " " + book.text().get());
        }
        shelf.append_child("book").append_attribute("year").set_value(2020);
        System.out.println("recent " + shelf.select_nodes("book[@year > 2000]").size());

        StringBuilder printed = new StringBuilder();
        shelf.last_child().print(new xml_writer() {
            @Override
            public void write(Pointer data, long size) {
                byte[] bytes = new byte[(int) size];
                new BytePointer(data).get(bytes);
                printed.append(new String(bytes, StandardCharsets.UTF_8));
            }
        }, "", format_raw);
        System.out.println(printed);

        int[] visited = {0};
        shelf.traverse(new xml_tree_walker() {
            @Override
            public boolean for_each(xml_node node) {
                visited[0] += node.type() == node_element ? depth() + 1 : 0;
                return true;
            }
        });
        System.out.println("elements " + visited[0]);

        System.out.println(new xml_document().load_string("<a><b></a>").description());
        try {
            shelf.select_nodes("book[");
        } catch (dev.gatun.runtime.NativeException e) {
            System.out.println(e.nativeType());
        }
    }

    static xml_node parse(String text) {
        xml_document document = new xml_document();
        document.load_string(text);
        return document.document_element();
    }
}
