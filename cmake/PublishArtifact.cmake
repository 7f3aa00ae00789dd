# The script behind infobind_publish(). It fills FOLDER, and uses WORK meanwhile.
cmake_minimum_required(VERSION 3.25)

file(REMOVE_RECURSE "${FOLDER}" "${WORK}")
file(MAKE_DIRECTORY "${FOLDER}/${VERSION}")
set(stem "${FOLDER}/${VERSION}/${ARTIFACT}-${VERSION}")
file(COPY_FILE "${POM}" "${stem}.pom")

if(JAR)
  file(COPY_FILE "${JAR}" "${stem}.jar")
  foreach(source IN LISTS SOURCES)
    file(STRINGS "${source}" package REGEX "^package .*;" LIMIT_COUNT 1)
    string(REGEX MATCH "org[a-z0-9.]*" package "${package}")
    string(REPLACE . / package "${package}")
    file(COPY "${source}" DESTINATION "${WORK}/sources/${package}")
  endforeach()
  file(GLOB_RECURSE documented RELATIVE "${WORK}/sources" "${WORK}/sources/org/*.java")
  list(FILTER documented EXCLUDE REGEX "/internal/")
  if(CLASS_PATH)
    set(class_path -cp "${CLASS_PATH}")
  endif()
  execute_process(COMMAND "${JAVADOC_TOOL}" -quiet -notimestamp -Xdoclint:none -encoding UTF-8
    ${class_path} -sourcepath . -d "${WORK}/javadoc" ${documented}
    WORKING_DIRECTORY "${WORK}/sources" COMMAND_ERROR_IS_FATAL ANY)
  foreach(kind sources javadoc)
    execute_process(COMMAND "${JAR_TOOL}" --create --file "${stem}-${kind}.jar"
      --date 2000-01-01T00:00:00Z -C "${WORK}/${kind}" . COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
endif()

# With this, a project may leave out a plugin's version.
file(WRITE "${FOLDER}/maven-metadata.xml" "<?xml version=\"1.0\" encoding=\"UTF-8\"?>
<metadata>
  <groupId>org.infobind</groupId>
  <artifactId>${ARTIFACT}</artifactId>
  <versioning>
    <latest>${VERSION}</latest>
    <release>${VERSION}</release>
    <versions><version>${VERSION}</version></versions>
  </versioning>
</metadata>
")

file(GLOB_RECURSE files "${FOLDER}/*")
foreach(file IN LISTS files)
  foreach(kind MD5 SHA1)
    file(${kind} "${file}" sum)
    string(TOLOWER ${kind} ending)
    file(WRITE "${file}.${ending}" "${sum}")
  endforeach()
endforeach()
