# Makes one set of Java sources from those of several platforms. It is built into the program.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS java/*.java)
infobind_add_tool_jar(infobind_unifier "${infobind_unifier_jar}" ${sources})
