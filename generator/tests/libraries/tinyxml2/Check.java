import static tinyxml2.global.tinyxml2.*;

import tinyxml2.*;

public class Check {
    public static void main(String[] args) {
        XMLDocument document = new XMLDocument();
        System.out.println("parsed " + (document.Parse("<canal length='82'><lock/></canal>") == XML_SUCCESS));
        XMLElement canal = document.RootElement();
        int[] length = {0};
        canal.QueryIntAttribute("length", length);
        System.out.println(canal.Name() + " " + length[0] + " " + (XMLElement.cast(canal.FirstChild()) != null));

        canal.InsertNewChildElement("lake").SetAttribute("depth", 26.5);
        XMLPrinter printer = new XMLPrinter(null, true);
        document.Print(printer);
        System.out.println(printer.CStr());

        document.close();
        try {
            canal.Name();
        } catch (IllegalStateException e) {
            System.out.println("the element ended with its document");
        }
    }
}
