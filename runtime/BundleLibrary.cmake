# Copies LIBRARY to FOLDER with the index that org.infobind.internal.Bundle reads.
file(COPY "${LIBRARY}" DESTINATION "${FOLDER}")
file(SHA256 "${LIBRARY}" hash)
string(SUBSTRING "${hash}" 0 32 hash)
file(SIZE "${LIBRARY}" size)
cmake_path(GET LIBRARY FILENAME name)
file(WRITE "${FOLDER}/index" "${hash}\n${size} ${hash} ${name}\n")
