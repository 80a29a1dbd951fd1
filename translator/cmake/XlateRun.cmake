# Runs in every build, as `cmake -Dwork=<folder> -P XlateRun.cmake`, and starts xlate only if one
# of its inputs has changed. xlate leaves alone each output that stays the same.

cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/XlateFiles.cmake")
include("${work}/settings.cmake")

_xlate_with_included("${root}" "${sources}" "${folders}" files)
_xlate_write_if_changed("${work}/files.txt" "${files}")

# Installing another release rewrites the program. Options may name files, such as mappings.
list(GET command 0 program)
file(TIMESTAMP "${program}" installed "%s")
set(inputs "${command} ${installed}\n")
foreach(file IN LISTS files command)
  if(IS_ABSOLUTE "${file}" AND EXISTS "${file}" AND NOT IS_DIRECTORY "${file}")
    file(SHA256 "${file}" digest)
    string(APPEND inputs "${digest} ${file}\n")
  endif()
endforeach()
if(EXISTS "${work}/done.txt")
  file(READ "${work}/done.txt" done)
  if(done STREQUAL inputs)
    return()
  endif()
endif()

# xlate gets a copy of just these files, so that a fault in any other cannot stop this target.
file(REMOVE_RECURSE "${work}/cuda" "${work}/done.txt")
foreach(file IN LISTS files)
  file(RELATIVE_PATH name "${root}" "${file}")
  get_filename_component(folder "${work}/cuda/${name}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  file(COPY_FILE "${file}" "${work}/cuda/${name}")
endforeach()
execute_process(COMMAND ${command} WORKING_DIRECTORY "${work}/cuda" RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "xlate could not translate everything. Its paths start from ${root}.")
endif()
file(WRITE "${work}/done.txt" "${inputs}")
