# The Java half of `infobind import`. It is built into the program.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS java/*.java standins/*.java)
infobind_add_tool_jar(infobind_importer "${infobind_importer_jar}" ${sources})
