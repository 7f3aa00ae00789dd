import static libraries.JsonCpp.*;
import static org.junit.jupiter.api.Assertions.*;

import org.infobind.BytePointer;
import org.junit.jupiter.api.Test;

class JsonCppTest {
  @Test
  void nearlyEverythingIsBound() {
    Coverage.assertNearlyAllMethodsAreBound(190);
  }

  @Test
  void aDocumentIsBuiltAndParsed() {
    Value built = new Value(objectValue);
    built.get("name").put(new Value("tea"));
    built.get("sizes").append(Value.of_Int(1));
    built.get("sizes").append(new Value(2.5));
    StreamWriterBuilder writer = new StreamWriterBuilder();
    writer.get("indentation").put(new Value(""));
    BytePointer text = writeString(writer, built);
    assertEquals("{\"name\":\"tea\",\"sizes\":[1,2.5]}", text.getString());

    Value parsed = new Value();
    CharReader reader = new CharReaderBuilder().newCharReader();
    BytePointer errors = new BytePointer();
    assertTrue(reader.parse(text, text.getPointer(text.limit()), parsed, errors));
    assertTrue(parsed.equals(built));
    assertEquals("[name, sizes]", parsed.getMemberNames().toString());
    assertEquals(2.5, parsed.get("sizes").get(1).asDouble());
    assertTrue(parsed.get("absent").isNull());
    assertThrows(RuntimeException.class, () -> parsed.get("name").asInt());

    assertFalse(reader.parse(text, text.getPointer(3), parsed, errors));
    assertTrue(errors.getString().contains("Line 1"));
    reader.delete();
  }
}
