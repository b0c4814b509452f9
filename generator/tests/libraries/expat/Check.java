import static expat.global.expat.*;

import expat.*;

public class Check {
    public static void main(String[] args) throws Exception {
        var parser = XML_ParserCreate((String) null);
        XML_SetElementHandler(parser, (user, name, attributes) -> System.out.println("<" + name + " " + attributes.getString(0)), (user, name) -> System.out.println(name + ">"));
        XML_SetCharacterDataHandler(parser, (user, text, length) -> System.out.println("[" + text + "]"));
        String xml = "<lock name='Gatun'>three steps</lock>";
        System.out.println(XML_Parse(parser, xml, xml.length(), 1) == XML_STATUS_OK);
        XML_ParserFree(parser);
    }
}
