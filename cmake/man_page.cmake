# Writes the man page from the program's own help, so that the two cannot differ.
# Included while installing, with program, version, release_date, template and output set.
cmake_policy(VERSION 3.30)

# Sets `result` to what --help prints after the other arguments, as roff.
function(help_as_roff result)
  # In English, whatever the builder's language and preferences are.
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C LANGUAGE=en XDG_CONFIG_HOME=${output}.none ${program} ${ARGN} --help
    OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")

  # CLI11 indents a name by 2 and its description by 30, on the next line if the name is too long.
  string(REPEAT " " 30 indent)
  string(REPEAT "[^\n]" 27 name)
  string(REGEX REPLACE "\n  ([^\n]*) \n${indent}" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" text "${text}")
  string(REPLACE "\n${indent}" "\n\\&" text "${text}")
  string(REGEX REPLACE "\n  (${name}) " "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" text "${text}")
  string(REGEX REPLACE " +" " " text "${text}")
  string(REPLACE "\\fB " "\\fB" text "${text}")
  string(REPLACE " \\fR" "\\fR" text "${text}")

  string(REGEX REPLACE "\n\n+" "\n.PP\n" text "${text}")
  string(REGEX REPLACE "\n +" "\n" text "${text}")
  string(REPLACE "\nbarrierlab " "\n.br\nbarrierlab " text "${text}")
  string(REPLACE ".PP\n.br\n" ".PP\n" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

help_as_roff(description)
string(REGEX MATCHALL "\\\\fB[a-z][a-z\\-]*\\\\fR" names "${description}")
if(NOT names)
  message(FATAL_ERROR "Found no commands in the output of ${program} --help")
endif()
foreach(name IN LISTS names)
  string(REGEX REPLACE "\\\\(f[BR])?" "" name "${name}")
  help_as_roff(help ${name})
  string(APPEND commands ".SS ${name}\n${help}\n")
endforeach()
string(STRIP "${commands}" commands)
configure_file(${template} ${output} @ONLY)
