import static libraries.TinyXml.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TinyXmlTest {
  @Test
  void nearlyEverythingIsBound() {
    Coverage.assertNearlyAllMethodsAreBound(280);
  }

  @Test
  void aVisitorWrittenInJavaWalksADocument() {
    List<String> seen = new ArrayList<>();
    try (XMLDocument document = new XMLDocument(); XMLVisitor visitor = new XMLVisitor() {
      @Override
      public boolean VisitEnter(XMLElement element, XMLAttribute first) {
        String name = element.Name().getString();
        seen.add(first == null ? name : name + "=" + first.IntValue());
        return !name.equals("secret");
      }

      @Override
      public boolean Visit(XMLText text) {
        return seen.add(text.Value().getString());
      }
    }) {
      assertEquals(XML_SUCCESS,
          document.Parse("<shop><item id='7'>tea ☕</item><secret><item/></secret></shop>"));
      assertTrue(document.Accept(visitor));
    }
    assertEquals(List.of("shop", "item=7", "tea ☕", "secret"), seen);
  }

  @Test
  void aDocumentIsBuiltAndPrinted() {
    try (XMLDocument document = new XMLDocument();
        XMLPrinter printer = new XMLPrinter(null, true)) {
      XMLElement root = document.NewElement("a");
      root.SetAttribute("n", -1);
      root.SetAttribute_UInt("u", -1);
      document.InsertEndChild(root);
      document.Print(printer);
      assertEquals("<a n=\"-1\" u=\"4294967295\"/>", printer.CStr().getString());
    }
  }
}
