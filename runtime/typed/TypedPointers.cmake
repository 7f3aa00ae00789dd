# Java has no generics over primitives, so the typed pointers come from one template.

# Name | C type | Java type | bytes | value from `bits` | bits from `value` | buffer
set(infobind_element_types
  "Short|short|short|2|(short) bits|value|Short"
  "Char|char16_t|char|2|(char) bits|value|Char"
  "Int|int|int|4|(int) bits|value|Int"
  "Long|long long|long|8|bits|value|Long"
  "Float|float|float|4|Float.intBitsToFloat((int) bits)|Float.floatToRawIntBits(value)|Float"
  "Double|double|double|8|Double.longBitsToDouble(bits)|Double.doubleToRawLongBits(value)|Double"
  "Bool|bool|boolean|1|bits != 0|value ? 1 : 0|none"
  "Boolean|bool|boolean|1|bits != 0|value ? 1 : 0|Byte"
  "CLong|long|long|Platforms.WINDOWS_X86_64 ? 4 : 8|bits|value|none"
  "SizeT|size_t|long|8|bits|value|none"
  "Byte|char|byte|1|(byte) bits|value|Byte")  # Last: it gathers accessors for the types above.

macro(infobind_append_members variable fragment)
  file(READ "${templates}/${fragment}.members" text)
  string(CONFIGURE "${text}" text @ONLY)
  string(APPEND ${variable} "${text}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${templates}/${fragment}.members")
endmacro()

function(infobind_write_typed_pointers folder files_variable)
  set(templates "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(unaligned "")
  set(files "")
  set(primitives boolean byte char short int long float double)
  set(boxes Boolean Byte Character Short Integer Long Float Double)
  foreach(row IN LISTS infobind_element_types)
    string(REPLACE "|" ";" row "${row}")
    list(POP_FRONT row Name c_type type width from_bits to_bits Buffer)
    set(members "")
    set(struct_members "")
    list(FIND primitives ${type} index)
    list(GET boxes ${index} Boxed)
    set(as_buffer ".as${Buffer}Buffer()")
    if(Buffer STREQUAL "Byte")
      set(as_buffer "")
    endif()
    if(NOT Buffer STREQUAL "none")
      infobind_append_members(members buffer)
      infobind_append_members(members as-buffer)
      infobind_append_members(struct_members as-buffer)
    endif()
    if(Name MATCHES "^(Short|Char|Int|Long|Float|Double|Bool)$")
      infobind_append_members(unaligned unaligned)
    endif()
    if(Name STREQUAL "Char")
      set(Units Chars)
      set(to_units "text.toCharArray()")
      infobind_append_members(members wide-string)
    elseif(Name STREQUAL "Int")
      set(Units CodePoints)
      set(to_units "text.codePoints().toArray()")
      infobind_append_members(members wide-string)
    elseif(Name STREQUAL "Byte")
      infobind_append_members(members byte-string)
      string(APPEND members "${unaligned}")
    endif()
    configure_file("${templates}/TypedPointer.java.in" "${folder}/${Name}Pointer.java" @ONLY)
    configure_file("${templates}/TypedStruct.java.in" "${folder}/internal/${Name}Struct.java" @ONLY)
    list(APPEND files "${folder}/${Name}Pointer.java" "${folder}/internal/${Name}Struct.java")
  endforeach()
  set(${files_variable} "${files}" PARENT_SCOPE)
endfunction()
