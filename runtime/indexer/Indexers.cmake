# Each element type has an abstract indexer, and one each over an array, a buffer and a pointer.

# Name | description | Java type | stored as | bytes | value from `bits` | bits from `value`
set(infobind_indexer_types
  "Short|16-bit integers|short|Short|2|bits|value"
  "Char|UTF-16 code units|char|Char|2|bits|value"
  "Int|32-bit integers|int|Int|4|bits|value"
  "Long|64-bit integers|long|Long|8|bits|value"
  "Float|floats|float|Float|4|bits|value"
  "Double|doubles|double|Double|8|bits|value"
  "Boolean|booleans of one byte|boolean|Boolean|1|bits|value"
  "UByte|unsigned bytes|int|Byte|1|Byte.toUnsignedInt(bits)|(byte) value"
  "UShort|unsigned 16-bit integers|int|Short|2|Short.toUnsignedInt(bits)|(short) value"
  "UInt|unsigned 32-bit integers|long|Int|4|Integer.toUnsignedLong(bits)|(int) value"
  "ULong|unsigned 64-bit integers|BigInteger|Long|8|ULongIndexer.toBigInteger(bits)|value.longValue()"
  "Half|half-precision floats|float|Short|2|HalfIndexer.toFloat(bits)|(short) HalfIndexer.fromFloat(value)"
  "Bfloat16|bfloat16 numbers|float|Short|2|Bfloat16Indexer.toFloat(bits)|(short) Bfloat16Indexer.fromFloat(value)"
  "Byte|bytes|byte|Byte|1|bits|value")

# ByteIndexer also reads and writes every other type, at any byte.
function(infobind_append_wide_members variable Kind)
  set(wide_members "${${variable}}")
  foreach(row IN LISTS infobind_indexer_types)
    string(REPLACE "|" ";" row "${row}")
    list(POP_FRONT row Other unused other_type OtherStored bytes other_from_bits other_to_bits)
    string(TOLOWER "${OtherStored}" other_stored)
    set(Wide "${Other}")
    set(wide "${other_type}")
    string(TOUPPER "Storage.${Wide}S" view)
    string(REPLACE STORAGE Storage view "${view}")
    if(Kind STREQUAL "Array")
      set(place "Storage.unreleased(array), Storage.narrow(i)")
      set(get_wide "(${wide}) ${view}.get(${place})")
      set(put_wide "${view}.set(${place}, value)")
    elseif(Kind STREQUAL "Buffer")
      set(get_wide "Storage.unreleased(buffer).get${Wide}(Storage.narrow(i))")
      set(put_wide "Storage.unreleased(buffer).put${Wide}(Storage.narrow(i), value)")
    else()
      set(get_wide "start.get${Wide}(checked(i, ${bytes}))")
      set(put_wide "start.put${Wide}(checked(i, ${bytes}), value)")
    endif()
    if(NOT Other STREQUAL OtherStored)
      if(Kind STREQUAL "Abstract")
        infobind_append_members(wide_members converted)
      endif()
    elseif(bytes GREATER 1 AND Kind STREQUAL "Abstract")
      infobind_append_members(wide_members wide)
    elseif(bytes GREATER 1)
      infobind_append_members(wide_members wide-stored)
    endif()
  endforeach()
  set(${variable} "${wide_members}" PARENT_SCOPE)
endfunction()

function(infobind_write_indexers folder files_variable)
  set(templates "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(files "")
  foreach(row IN LISTS infobind_indexer_types)
    string(REPLACE "|" ";" row "${row}")
    list(POP_FRONT row Name description type Stored width from_bits to_bits)
    string(TOLOWER "${Stored}" stored)
    set(buffer_class "${Stored}Buffer")
    set(from_buffer "")
    set(to_buffer bits)
    set(to_double value)
    set(from_double "(${type}) value")
    if(Name STREQUAL "Boolean")
      set(buffer_class ByteBuffer)
      set(from_buffer " != 0")
      set(to_buffer "(byte) (bits ? 1 : 0)")
      set(to_double "value ? 1 : 0")
      set(from_double "value != 0")
    elseif(Name STREQUAL "ULong")
      set(to_double "value.doubleValue()")
      set(from_double "new java.math.BigDecimal(value).toBigInteger()")
    elseif(Name STREQUAL "Double")
      set(from_double value)
    endif()

    # The typed pointer's own conversions.
    set(element ${infobind_element_types})
    list(FILTER element INCLUDE REGEX "^${Stored}\\|")
    string(REPLACE "|" ";" element "${element}")
    list(GET element 4 from_memory)
    list(GET element 5 to_memory)

    set(factories "")
    foreach(storage "Array|${stored}[]|array|array.length" "Buffer|${buffer_class}|buffer|buffer.limit()"
        "Raw|${Stored}Pointer|pointer|Storage.remaining(pointer)")
      string(REPLACE "|" ";" storage "${storage}")
      list(POP_FRONT storage Kind Data data length)
      infobind_append_members(factories factories)
      set(kind_members "")
      infobind_append_members(kind_members ${Kind})
      if(Name STREQUAL "Byte")
        infobind_append_wide_members(kind_members ${Kind})
      endif()
      configure_file("${templates}/StoredIndexer.java.in" "${folder}/${Name}${Kind}Indexer.java" @ONLY)
      list(APPEND files "${folder}/${Name}${Kind}Indexer.java")
    endforeach()

    set(members "")
    foreach(parameters "long i" "long i, long j" "long[] indices")
      string(REGEX REPLACE "long[^ ]* " "" arguments "${parameters}")
      infobind_append_members(members coordinates)
    endforeach()
    if(EXISTS "${templates}/${Name}.members")
      infobind_append_members(members ${Name})
    endif()
    if(Name STREQUAL "Byte")
      infobind_append_wide_members(members Abstract)
    endif()
    configure_file("${templates}/TypedIndexer.java.in" "${folder}/${Name}Indexer.java" @ONLY)
    list(APPEND files "${folder}/${Name}Indexer.java")
  endforeach()
  set(${files_variable} "${files}" PARENT_SCOPE)
endfunction()
